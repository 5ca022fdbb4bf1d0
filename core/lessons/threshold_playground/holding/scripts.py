"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from ..scripts import Source, fill, is_simulated, purpose_settings, signed
from .experiment import Holding

_SPLIT = """\
from sklearn.model_selection import train_test_split
# Put some cases aside as the new ones. They play no part in choosing the threshold.
# stratify gives both parts the same share of positives.
y_true, new_true, y_score, new_score = train_test_split(
    y_true, y_score, test_size=new_count, stratify=y_true, random_state=hold_seed
)"""


def _split_lines(new_count: int) -> str:
    """The cell "New cases" for real cases, of which no more can be made up."""
    return f"new_count = {new_count}\n{_SPLIT}"


def holding_script(source: Source, result: Holding) -> str:
    new_count = result.reported_on.positives + result.reported_on.negatives
    return fill(
        "will_it_hold",
        source,
        {} if is_simulated(source) else {"New cases": _split_lines(new_count)},
        lesson_threshold=signed(source, result.threshold),
        hold_seed=result.settings.hold_seed,
        **purpose_settings(result.settings),
    )
