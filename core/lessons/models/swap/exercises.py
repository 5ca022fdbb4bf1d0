"""Exercises and quiz questions on swapping estimators."""

from dataclasses import replace

import numpy as np

from ....course.beats import Beat
from ....course.exercise import Exercises, Goal, Judgement, Predict
from ....ml.estimators import FOREST, LOGISTIC, SVM, TREE
from ....ml.own_points import ADD_B, Change, Edits
from ....wording import percent
from ..data import BLOBS, MOONS, RINGS
from ..words import HELD_OUT, REGIONS, TRAINING
from .experiment import Swap, SwapSettings, a_line_separates, edited_split
from .words import HOW_IT_CLASSIFIES, MODEL

_ON_RINGS = SwapSettings(model_data=RINGS, estimator=SVM)
_ON_BLOBS = SwapSettings(model_data=BLOBS, estimator=LOGISTIC)
_TWO_SIDES = (
    *(Change(x, y) for x, y in [(-1, 1), (-0.5, 0.2), (-1.2, -0.5)]),
    *(Change(x, y, ADD_B) for x, y in [(0.8, 1), (0.5, 0), (1, -0.6)]),
)


def _on_an_empty_plane(*points: Change, estimator: str = LOGISTIC) -> SwapSettings:
    return SwapSettings(estimator=estimator, model_points=Edits(points, True, MOONS).text)


def _judge_no_line(result: Swap) -> Judgement:
    plane, split = edited_split(result.settings)
    if a_line_separates(split):
        return Judgement(
            False, "A straight line can still have all of class A on one side, and B on the other."
        )
    if len(np.unique(plane.own, axis=0)) < len({*plane.added}):
        return Judgement(
            False, "Two points of different classes share one spot, so no model can get both right."
        )
    score = f"training accuracy is {percent(result.fit.training_score)}"
    if result.fit.training_score < 1:
        return Judgement(
            False, f"No straight line separates your classes, but {score}. Try another estimator."
        )
    return Judgement(True, f"No straight line separates your classes, and yet {score}.")


SWAPPING: Exercises[SwapSettings, Swap] = (
    Predict(
        id="models-rings",
        title="Try a straight line on rings",
        setup=_ON_RINGS,
        then=replace(_ON_RINGS, estimator=LOGISTIC),
        shows=(REGIONS, MODEL, HELD_OUT.label),
        watch=(HELD_OUT,),
        lead=(Beat(f"Now one class surrounds the other. {HOW_IT_CLASSIFIES[SVM]}"),),
        question="Logistic regression can only draw a straight boundary. If it replaces this SVM, "
        "what will happen to held-out accuracy?",
        right="It will fall to about 50%.",
        wrong={
            "It will fall only a little.": (
                "The straight boundary cannot go around the inner class, so it leaves both classes "
                "on each side."
            ),
            "It will fall to almost 0%.": (
                "Even a coin toss is right about half of the time. Many points still "
                "lie in the region of their own colour."
            ),
            "It will stay the same.": (
                "The points are the same, but the boundary is not. It no longer goes around "
                "the inner class."
            ),
        },
        hint="Imagine one straight line across the chart. Can it separate the two classes?",
        claim=lambda before, after: (
            before.fit.held_out_score > 0.85 and abs(after.fit.held_out_score - 0.5) < 0.06
        ),
        explanation="No straight line has the inner class on one side and the whole ring on the "
        "other. So the model is no better than guessing.\n\nThis pattern needs a model whose "
        "boundary can bend.",
    ),
    Predict(
        id="models-overlap",
        title="Try a more complex model",
        setup=_ON_BLOBS,
        then=replace(_ON_BLOBS, estimator=FOREST),
        shows=(REGIONS, MODEL),
        watch=(TRAINING, HELD_OUT),
        lead=(Beat(HOW_IT_CLASSIFIES[FOREST], sets={"estimator": FOREST, "model_data": MOONS}),),
        question="These two classes overlap. A random forest can draw a very detailed boundary. If "
        "it replaces this straight boundary, which accuracy will rise?",
        right="Only training accuracy will rise.",
        wrong={
            "Only held-out accuracy will rise.": (
                "The forest bends its boundary around single training points, the filled marks. "
                "That helps on those points, but not on new ones."
            ),
            "Both accuracies will rise.": (
                "Where the classes overlap, a point's class is a matter of chance, so the extra "
                "detail does not help on new points."
            ),
            "Neither accuracy will rise.": (
                "The forest can memorise its training points. Almost every filled mark "
                "now lies in the region of its own colour."
            ),
        },
        hint="Look at the middle of the chart. Is there a pattern there, or only noise?",
        claim=lambda before, after: (
            after.fit.training_score > before.fit.training_score + 0.05
            and after.fit.held_out_score <= before.fit.held_out_score
        ),
        explanation="The extra detail in the boundary only follows noise in the training points. "
        "Even a complex model cannot separate classes where they overlap.",
    ),
    Goal(
        id="models-no-line",
        title="Defeat the straight line",
        setup=_on_an_empty_plane(*_TWO_SIDES),
        shows=(REGIONS, MODEL, "model_points", "estimator"),
        question="Click or tap the chart to add points of class A, until no straight line can "
        "separate the classes. Then choose an estimator that gets every point right.",
        hint="Put points of class A on both sides of class B. Which estimators can draw more than "
        "one boundary?",
        judge=_judge_no_line,
        solve=lambda _: _on_an_empty_plane(*_TWO_SIDES, Change(2.3, 0.2), estimator=TREE),
        explanation="When class B lies between points of class A, every straight line gets some "
        "point wrong.\n\nSo logistic regression cannot reach 100%, however long it trains. A "
        "decision tree can, because it keeps cutting the chart into smaller boxes.",
    ),
)
