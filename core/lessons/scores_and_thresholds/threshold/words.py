"""The figures and remarks, worded so that they are true of the result in hand."""

from ....course.exercise import Watch
from ....wording import counted, decimal
from ..cuts import Cut, NewTumour
from ..tumours import PER_CLASS

# The names of the pictures, and of what the rows of tumours can gain.
S_CURVE, ROWS, RADII, SCORES = "S-curve", "rows", "the radius of its nuclei", "its score"
ALARMS, MISSES, HITS = CELLS = "false alarms", "misses", "right predictions"
FOR_PRECISION, FOR_RECALL = FRAMES = "frame for precision", "frame for recall"

NEW_SCORE = Watch[NewTumour]("Score of the new tumour", lambda it: decimal(it.score))


def on_shares(cut: Cut) -> str:
    counts = cut.counts
    recall = f"Recall is {counts.tp} / {PER_CLASS}."
    if not cut.passed:
        return f"No tumour is predicted malignant, so precision is 0 / 0: undefined. {recall}"
    return (
        f"With {counted(counts.tp, 'true positive')} among {counted(cut.passed, 'tumour')} "
        f"predicted malignant, precision is {counts.tp} / {cut.passed}. {recall}"
    )


ABOUT_THE_DRAW = f"""
    In this data, the tumours with the smallest cell nuclei are all benign, and those with the
    largest are all malignant. We drew {PER_CLASS} tumours of each class at random from the
    range in between, where the classes overlap. We repeated the draw until no two scores were
    equal, the top score was malignant, and one of the next four was benign. So these are hard
    cases, chosen for teaching. On the data as a whole, the radius separates the classes
    better. The scores come from a [[logistic regression]], and are rounded to two decimals.
    """
