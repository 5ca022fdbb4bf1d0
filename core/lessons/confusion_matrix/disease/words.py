"""The picture, figures and remarks, worded so that they are true of the result in hand."""

from ....charts.picture import Picture
from ....course.exercise import Watch
from ....ml.matrix import OUTCOMES
from ....wording import counted, percent
from ..charts import cases_picture
from ..words import why_undefined
from .experiment import ILL, Screening

USELESS = "always healthy"  # the second picture
MISSES, ALARMS = OUTCOMES["FN"], OUTCOMES["FP"]  # the names that the first picture can gain
USELESS_ACCURACY = Watch[Screening](
    "Accuracy of always “healthy”", lambda it: percent(it.always_healthy.accuracy)
)
_CELLS = {"TN": (0, 0), "FP": (0, 1), "FN": (1, 0), "TP": (1, 1)}
_FATES = {"TN": "", "FP": "alarmed", "FN": "missed", "TP": "found"}


def people_picture(
    result: Screening, name: str, outlined: tuple[str, ...], terms: tuple[str, ...]
) -> Picture:
    """The people as marks. A cell says what became of them, and may have one of these `terms`."""
    is_test = name != USELESS
    captions = {
        cell: _FATES[outcome] + f"\n({OUTCOMES[outcome]}s)" * (OUTCOMES[outcome] in terms)
        for outcome, cell in _CELLS.items()
    }
    titles = "The person is", "The test says" if is_test else "The useless model says"
    matrix = result.matrix if is_test else result.always_healthy
    return cases_picture(matrix, titles, [_CELLS[outcome] for outcome in outlined], captions)


def on_screening(result: Screening) -> str:
    if not result.ill:
        reason = why_undefined(result.matrix, "Recall", ILL)
        return f"Nobody is ill, so always saying “healthy” is always right. {reason}"
    comparison = "the same"
    if result.lead:
        comparison = "higher" if result.lead > 0 else "lower"
    ill = counted(result.ill, "ill person", "ill people")
    return (
        f"The test makes {counted(result.matrix.wrong, 'mistake')}, and always saying “healthy” "
        f"makes {result.always_healthy.wrong}, so the test's [[accuracy]] is {comparison}. The "
        f"test finds {result.settings.disease_found} of {ill}, and that share is its [[recall]]. "
        "The useless model finds nobody."
    )
