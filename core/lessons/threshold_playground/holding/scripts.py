"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from ....examples import splitting
from ..scripts import FromFile, Source, fill, is_simulated, purpose_settings, signed
from .experiment import Holding

_SPLIT = """\
from sklearn.model_selection import train_test_split
# Put some cases aside as the new ones. They play no part in choosing the threshold.
# stratify gives both parts the same share of positives.
y_true, new_true, y_score, new_score = train_test_split(
    y_true, y_score, test_size=new_count, stratify=y_true, random_state=hold_seed
)"""
_TAKE_HALVES = """\
new_true, new_score = y_true[~is_first], y_score[~is_first]
y_true, y_score = y_true[is_first], y_score[is_first]"""


def _split_lines(new_count: int) -> str:
    """The cell "New cases" for real cases, of which no more can be made up."""
    return f"new_count = {new_count}\n{_SPLIT}"


def _cells_apart(source: Source, result: Holding) -> dict[str, str]:
    """The cells for cases that must stay together or in order. Other cases need none."""
    if not isinstance(source, FromFile) or not (splitter := source.own.cases.splitter):
        return {}
    y_true = source.own.cases.y_true
    halves = splitting.halves_lines(splitter, y_true, 0.5, ("y_true", "0.5", "hold_seed"))
    cells = {"New cases": f"{halves}\n{_TAKE_HALVES}"}
    if splitter.of(splitter.split(y_true, 0.5, result.settings.hold_seed)[1]).units is not None:
        lines = splitting.resamples_lines(splitter, "new_true", "groups[~is_first]", "hold_seed")
        cells["Resample"] = f"{lines}\ndraws = resamples"
    return cells


def holding_script(source: Source, result: Holding) -> str:
    new_count = result.reported_on.positives + result.reported_on.negatives
    return fill(
        "will_it_hold",
        source,
        {}
        if is_simulated(source)
        else {"New cases": _split_lines(new_count)} | _cells_apart(source, result),
        lesson_threshold=signed(source, result.threshold),
        hold_seed=result.settings.hold_seed,
        **purpose_settings(result.settings),
    )
