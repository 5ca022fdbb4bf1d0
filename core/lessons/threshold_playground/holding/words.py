"""The figures and the remark on whether a chosen threshold holds."""

from ....course.exercise import Watch
from ....wording import counted, exact
from ..settings import SIMULATED
from .experiment import FEWEST, Holding

FIGURES, NEW_CASES, INTERVALS = "figures", "new cases", "intervals"  # the picture, and its gains
RECALL_INTERVAL = Watch[Holding](
    "Interval for recall", lambda it: it.figure("Recall").written_interval
)
_WIDE = 0.15  # an interval that is worth a remark


def how_sure(result: Holding) -> str:
    first, second = result.chosen_on, result.reported_on
    others = "new cases" if result.settings.data == SIMULATED else "other cases from the same data"
    text = (
        f"The threshold {exact(result.threshold)} was chosen on "
        f"{counted(first.positives + first.negatives, 'case')}, and tested on "
        f"{second.positives + second.negatives:,} {others}."
    )
    recall = result.figure("Recall").interval
    if recall and recall.high - recall.low > _WIDE:
        text += (
            f" Recall is measured on only {counted(second.positives, 'positive')}. With ten times "
            "as many, its interval would be about a third as wide."
        )
    at_threshold = (result.figure("Precision"), result.figure("Recall"))
    if all(round(each.when_reported, 3) > round(each.when_chosen, 3) for each in at_threshold):
        text += " This time, by luck, precision and recall are both higher on the new cases."
    if result.figure("Precision").interval is None:
        text += (
            f" Fewer than {FEWEST} cases are predicted positive, which is too few to give "
            "precision an interval."
        )
    if any(each.interval and each.interval.low == each.interval.high for each in result.figures):
        text += (
            " An interval with no width is not a guarantee, because the bootstrap can only repeat "
            "the cases that it has."
        )
    return text
