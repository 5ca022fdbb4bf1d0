"""An exercise on digits rebuilt from components."""

from dataclasses import replace

from ....course.exercise import Exercises, Goal, Judgement
from ....wording import counted, percent
from ..words import HELD_OUT
from .experiment import PIXELS, DigitsResult, DigitsSettings, fewest_components
from .words import REBUILT

_READS_WELL = 0.95


def _judge_digits(result: DigitsResult) -> Judgement:
    count = result.settings.digit_components
    now = f"The accuracy is {percent(result.accuracy)} with {counted(count, 'component')}."
    if result.accuracy < _READS_WELL:
        return Judgement(False, f"{now} You need {percent(_READS_WELL, 0)}.")
    if count > fewest_components(_READS_WELL):
        return Judgement(False, f"{now} You can reach {percent(_READS_WELL, 0)} with fewer.")
    return Judgement(True, now)


DIGITS_EXERCISES: Exercises[DigitsSettings, DigitsResult] = (
    Goal(
        id="pca-digits",
        title="Read digits with PCA",
        setup=DigitsSettings(),
        shows=(REBUILT, HELD_OUT.label, "digit_components"),
        question="The model reads each digit from its principal components. **Find the fewest "
        f"components** that give an accuracy of at least {percent(_READS_WELL, 0)}.",
        hint="Fewer than a quarter of them are enough. When you are close, move by one at a time.",
        judge=_judge_digits,
        solve=lambda result: replace(
            result.settings, digit_components=fewest_components(_READS_WELL)
        ),
        explanation=lambda result: (
            f"The model reaches {percent(_READS_WELL, 0)} with {result.settings.digit_components} "
            f"numbers instead of {PIXELS}. Most digits can be read without their small details.\n\n"
            f"These components keep only {percent(result.kept, 0)} of the variance, so the rebuilt "
            "pictures are blurred."
        ),
    ),
)
