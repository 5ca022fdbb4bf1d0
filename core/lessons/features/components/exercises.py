"""Exercises and quiz questions on two principal components."""

from itertools import accumulate
from random import Random

from ....course.exercise import Compute, Exercises, Predict
from ....course.quiz import Problem, Question
from ....wording import percent
from ..words import ACCURACY, BARS, KEPT, POINTS
from .experiment import PcaResult, PcaSettings

_BUDGET = 0.7


def _add_up_shares(result: PcaResult) -> str:
    shares = result.shares[: result.components_for(_BUDGET)]
    return (
        f"It takes **{len(shares)}** components, because {' + '.join(map(percent, shares))} is "
        f"about {percent(sum(shares), 0)}.\n\nIn scikit-learn, `PCA(n_components={_BUDGET})` "
        "finds this number for you."
    )


def _count_from_the_bars(result: PcaResult) -> int:
    running_totals = accumulate(round(share, 3) for share in result.shares)
    return sum(total < _BUDGET for total in running_totals) + 1


PCA_EXERCISES: Exercises[PcaSettings, PcaResult] = (
    Predict(
        id="pca-scaled",
        title="Scale before PCA",
        setup=PcaSettings(),
        then=PcaSettings(pca_scale=True),
        shows=(POINTS, KEPT.label, ACCURACY.label),
        watch=(KEPT, ACCURACY),
        question="We scale the wines' features before PCA. What happens to the variance that two "
        "components keep, and to the accuracy?",
        hint="Without scaling, the first component is almost a copy of one feature. Why?",
        right="Less is kept, and the accuracy rises",
        wrong={
            "Less is kept, and the accuracy falls": "A large variance does not always mean useful "
            "information. Before scaling, nearly all of it came from proline.",
            "More is kept, and the accuracy rises": "After scaling, all 13 features have the same "
            "variance, and two components can no longer keep nearly all of it.",
            "Both figures stay the same": "PCA looks for the largest spread, and scaling changes "
            "every feature's spread. So PCA finds other components.",
        },
        claim=lambda before, after: after.kept < before.kept and after.accuracy > before.accuracy,
        explanation="Before scaling, PCA mostly found proline, the feature with the widest spread. "
        "Now the components mix many features. They keep a smaller share, but they separate the "
        "grapes much better.",
    ),
    Compute(
        id="pca-how-many",
        title="Count the components you need",
        setup=PcaSettings(pca_scale=True),
        shows=(BARS,),
        question="These are the principal components of the scaled wines. How many do you need to "
        f"keep at least {percent(_BUDGET, 0)} of the variance?",
        hint="Each bar shows the share of one component. Add up the bars, starting at the top.",
        answer=lambda result: result.components_for(_BUDGET),
        from_screen=_count_from_the_bars,
        tolerance=0.1,
        slips={
            f"Add up those bars again. Their sum is a little below {percent(_BUDGET, 0)}.": (
                lambda result: result.components_for(_BUDGET) - 1
            )
        },
        explanation=_add_up_shares,
    ),
)


def _variance_lost(chance: Random) -> Problem:
    first, second = chance.choice((45, 50, 55, 60)), chance.choice((20, 22, 24))
    third = chance.choice((8, 9, 10))
    lost = 100 - first - second
    return Compute(
        facts="A school uses PCA on marks in 10 subjects. These are the first three principal "
        "components.\n\nComponent | Variance kept\n--- | ---:\n"
        f"First | {first}%\nSecond | {second}%\nThird | {third}%",
        question="The school draws a chart with only the first two components. What percentage of "
        "the variance is lost?",
        answer=lost / 100,
        tolerance=0.004,
        share=True,
        slips={
            "That is the share that is kept. How much is not kept?": (first + second) / 100,
            "The third component is not in the chart, so it is lost too.": (lost - third) / 100,
        },
        explanation=f"The first two components keep {first}% + {second}% = {first + second}% of "
        f"the variance. All the others are dropped, so **{lost}%** is lost.",
    )


PCA_QUIZ = (Question("quiz-variance-lost", "Count the loss", _variance_lost),)
