"""Exercises and quiz questions on two principal components."""

from itertools import accumulate
from random import Random

from ....course.exercise import Compute, Exercises, Predict, Watch
from ....course.quiz import Problem, Question
from ....wording import percent
from ..words import written_share
from .experiment import PcaResult, PcaSettings

_BUDGET = 0.7


def _add_up_shares(result: PcaResult) -> str:
    shares = result.shares[: result.components_for(_BUDGET)]
    return (
        f"It takes **{len(shares)}** components, because {' + '.join(map(percent, shares))} is "
        f"about {percent(sum(shares), 0)}. In scikit-learn, `PCA(n_components={_BUDGET})` finds "
        "this number for you."
    )


def _count_from_the_bars(result: PcaResult) -> int:
    running_totals = accumulate(round(share, 3) for share in result.shares)
    return sum(total < _BUDGET for total in running_totals) + 1


COMPONENTS: Exercises[PcaSettings, PcaResult] = (
    Predict(
        id="pca-scaled",
        title="Scale before PCA",
        setup=PcaSettings(),
        then=PcaSettings(pca_scale=True),
        question="We scale the features before PCA. What happens to the share of the variance in "
        "two components, and what happens to the accuracy?",
        hint="Without scaling, the first component is almost a copy of one feature. Why?",
        right="The share falls, and the accuracy rises",
        wrong={
            "The share falls, and the accuracy falls": (
                "A large variance does not always mean useful information. Before scaling, nearly "
                "all the variance came from proline. Look at how the grapes are separated now."
            ),
            "The share rises, and the accuracy rises": (
                "Two components already kept nearly all the variance. After scaling, every feature "
                "has the same variance, and two components cannot keep it all. Look at the bars."
            ),
            "Both figures stay the same": (
                "PCA looks for the largest spread, and scaling changes the spread of every "
                "feature. So PCA finds different components. Look at the bars."
            ),
        },
        claim=lambda before, after: after.kept < before.kept and after.accuracy > before.accuracy,
        watch=(
            Watch("Variance in two components", lambda result: written_share(result.kept)),
            Watch("Accuracy with two components", lambda result: percent(result.accuracy)),
        ),
        explanation="Before scaling, PCA mostly found proline, the feature with the largest "
        "numbers. Now the components mix many features. They keep a smaller share of the "
        "variance, but the chart of points shows that they separate the grapes much better.",
    ),
    Compute(
        id="pca-how-many",
        title="Count the components you need",
        setup=PcaSettings(pca_scale=True),
        question=f"How many components do you need to keep at least {percent(_BUDGET, 0)} of the "
        "variance?",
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
        question="A school uses PCA on marks in 10 subjects. The first three principal components "
        f"keep {first}%, {second}% and {third}% of the variance. The school draws a chart with "
        "only the first two components. What percentage of the variance is lost?",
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
