"""Exercises and quiz questions on digits rebuilt from components."""

from dataclasses import replace

from ....course.exercise import Exercises, Goal, Judgement
from ....wording import counted, percent
from .experiment import PIXELS, DigitsResult, DigitsSettings, fewest_components

_READS_WELL = 0.95


def _judge_digits(result: DigitsResult) -> Judgement:
    count = result.settings.digit_components
    now = f"The accuracy is {percent(result.accuracy)} with {counted(count, 'component')}."
    if result.accuracy < _READS_WELL:
        return Judgement(False, f"{now} You need {percent(_READS_WELL, 0)}.")
    if count > fewest_components(_READS_WELL):
        return Judgement(False, f"{now} You can reach {percent(_READS_WELL, 0)} with fewer.")
    return Judgement(True, now)


DIGITS: Exercises[DigitsSettings, DigitsResult] = (
    Goal(
        id="pca-digits",
        title="Read digits with PCA",
        setup=DigitsSettings(),
        free=("digit_components", "digit_seed"),
        question=f"Reach a held-out accuracy of at least {percent(_READS_WELL, 0)}. Use as few "
        "components as you can.",
        hint="Find the place where the solid line becomes flat. Then change **Components** by one "
        "at a time.",
        judge=_judge_digits,
        solve=lambda result: replace(
            result.settings, digit_components=fewest_components(_READS_WELL)
        ),
        explanation=lambda result: (
            f"The model reaches {percent(_READS_WELL, 0)} with {result.settings.digit_components} "
            f"numbers instead of {PIXELS}. They keep {percent(result.kept, 0)} of the variance, so "
            "the rebuilt pictures are blurred. But most digits can be read without small details."
        ),
    ),
)
