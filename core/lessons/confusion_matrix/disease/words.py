"""The figures and remarks, worded so that they are true of the result in hand."""

from ....wording import counted
from ..words import why_undefined
from .experiment import ILL, Screening

BASELINE_ACCURACY = "Accuracy of always “healthy”"


def on_screening(result: Screening) -> str:
    if not result.ill:
        reason = why_undefined(result.test, "Recall", ILL)
        return f"Nobody is ill, so always saying “healthy” is always right. {reason}"
    comparison = "the same"
    if result.lead:
        comparison = "higher" if result.lead > 0 else "lower"
    ill = counted(result.ill, "ill person", "ill people")
    return (
        f"The test makes {counted(result.test.wrong, 'mistake')}, and always saying “healthy” "
        f"makes {result.always_healthy.wrong}, so the test's accuracy is {comparison}. The test "
        f"finds {result.settings.disease_found} of {ill}, and the other model finds nobody."
    )
