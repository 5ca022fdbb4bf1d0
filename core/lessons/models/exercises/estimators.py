"""Exercises on swapping estimators, on trees, and on choosing a method."""

from dataclasses import replace

import numpy as np

from ....course.exercise import Compute, Exercises, Goal, Judgement, Predict
from ....models.data import BLOBS, MOONS, RINGS, SPIRALS
from ....models.depth import DEPTHS, DepthSettings, Tree
from ....models.estimators import FOREST, LOGISTIC, SVM, TREE
from ....models.methods import CLUSTERING, MANY, Method, MethodSettings
from ....models.swap import Swap, SwapSettings, a_line_separates, edited_split
from ....own_points import ADD_B, Change, Edits
from ....wording import percent, percentage_points
from .figures import ACCURACIES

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
        watch=ACCURACIES,
        look_at="Decision regions",
        question="Here one class surrounds the other. Logistic regression can only draw a straight "
        "boundary. If it replaces the SVM, what will happen to held-out accuracy?",
        right="It will fall to about 50%.",
        wrong={
            "It will fall only a little.": (
                "A small fall would need a boundary that still goes around the inner class. In the "
                "chart, the straight boundary leaves both classes on each side."
            ),
            "It will fall to almost 0%.": (
                "Even a coin toss is right about half of the time. In the chart, many points still "
                "lie in the region of their own colour."
            ),
            "It will stay the same.": (
                "The points are the same, but the boundary is not. In the chart, it no longer goes "
                "around the inner class."
            ),
        },
        hint="Imagine one straight line across the chart. Can it separate the two classes?",
        claim=lambda before, after: (
            before.fit.held_out_score > 0.85 and abs(after.fit.held_out_score - 0.5) < 0.06
        ),
        explanation=lambda before, after: (
            f"Held-out accuracy fell from {percent(before.fit.held_out_score)} to "
            f"{percent(after.fit.held_out_score)}, which is no better than guessing. No straight "
            "line has the inner class on one side and the whole ring on the other. This pattern "
            "needs a model whose boundary can bend."
        ),
    ),
    Predict(
        id="models-overlap",
        title="Try a more complex model",
        setup=_ON_BLOBS,
        then=replace(_ON_BLOBS, estimator=FOREST),
        watch=ACCURACIES,
        look_at="Decision regions",
        question="These two classes overlap. A random forest can draw a very detailed boundary. If "
        "it replaces the straight boundary, which accuracy will rise?",
        right="Only training accuracy will rise.",
        wrong={
            "Only held-out accuracy will rise.": (
                "The forest bends its boundary around single training points, the filled marks. "
                "That helps on those points, but not on new ones. Compare the two accuracies."
            ),
            "Both accuracies will rise.": (
                "Where the classes overlap, a point's class is a matter of chance, so the extra "
                "detail does not help on new points. Look at held-out accuracy."
            ),
            "Neither accuracy will rise.": (
                "The forest can memorise its training points. In the chart, almost every filled "
                "mark now lies in the region of its own colour."
            ),
        },
        hint="Look at the middle of the chart. Is there a pattern there, or only noise?",
        claim=lambda before, after: (
            after.fit.training_score > before.fit.training_score + 0.05
            and after.fit.held_out_score <= before.fit.held_out_score
        ),
        explanation=lambda before, after: (
            f"Training accuracy rose to {percent(after.fit.training_score)}, but held-out "
            f"accuracy went from {percent(before.fit.held_out_score)} to "
            f"{percent(after.fit.held_out_score)}. The extra detail in the boundary only follows "
            "noise. Even a complex model cannot separate classes where they overlap."
        ),
    ),
    Goal(
        id="models-no-line",
        title="Defeat the straight line",
        setup=_on_an_empty_plane(*_TWO_SIDES),
        free=("model_points", "estimator", "model_noise", "model_seed"),
        look_at="Decision regions",
        question="Click or tap the chart to add points, until no straight line can separate the "
        "two classes. Then choose an estimator that still gets a training accuracy of 100%.",
        hint="Put points of class A on both sides of class B. Which estimators can draw more than "
        "one boundary?",
        judge=_judge_no_line,
        solve=lambda _: _on_an_empty_plane(*_TWO_SIDES, Change(2.3, 0.2), estimator=TREE),
        explanation="When class B lies between points of class A, for example, every straight "
        "line gets some point wrong. So logistic regression cannot reach 100%, however long it "
        "trains. A decision tree can, because it keeps cutting the chart into smaller boxes.",
    ),
)


def _judge_depth(tree: Tree) -> Judgement:
    score = f"Held-out accuracy is {percent(tree.fit.held_out_score)}"
    if tree.shortfall > 0.0101:
        return Judgement(
            False, f"{score}, which is {percentage_points(tree.shortfall)} below the best."
        )
    if tree.settings.tree_depth > _shallowest_good_depth(tree):
        return Judgement(False, f"{score}, but a smaller depth is good enough too.")
    return Judgement(True, f"{score}, and the tree makes {tree.leaves} boxes.")


def _shallowest_good_depth(tree: Tree) -> int:
    scores = tree.curve.held_out
    return next(depth for depth in DEPTHS if scores[depth] >= max(scores.values()) - 0.0101)


def _held_out(tree: Tree) -> int:
    return len(tree.fit.split.y_test)


def _mistakes(tree: Tree) -> int:
    return round((1 - tree.fit.held_out_score) * _held_out(tree))


TREES: Exercises[DepthSettings, Tree] = (
    Compute(
        id="tree-gap",
        title="Count a deep tree's mistakes",
        setup=DepthSettings(tree_depth=DEPTHS[-1]),
        question=lambda tree: (
            f"This deep tree gets {percent(tree.fit.training_score)} of its training points "
            f"right. How many of the {_held_out(tree)} held-out points does it get wrong?"
        ),
        hint="Subtract the held-out accuracy from 100% to get the share of mistakes. Then take "
        "that share of the held-out points.",
        answer=_mistakes,
        from_screen=lambda tree: (1 - round(tree.fit.held_out_score, 3)) * _held_out(tree),
        tolerance=0,
        slips={
            "The tree makes no mistakes on its training points. Use the held-out accuracy.": (
                lambda tree: 0
            ),
            "That is the number of held-out points that it gets right. Count the others.": (
                lambda tree: _held_out(tree) - _mistakes(tree)
            ),
            "That is the percentage of mistakes. Now turn it into a number of points.": (
                lambda tree: round(100 * (1 - tree.fit.held_out_score), 1)
            ),
        },
        explanation=lambda tree: (
            f"The tree is wrong on {percent(1 - tree.fit.held_out_score)} of the {_held_out(tree)} "
            f"held-out points, which is **{_mistakes(tree)}** points. Its perfect training "
            "accuracy only shows that it is deep enough to memorise the training points."
        ),
    ),
    Goal(
        id="tree-prune",
        title="Find the best tree depth",
        setup=DepthSettings(tree_data=SPIRALS, tree_depth=1),
        free=("tree_depth",),
        question="The two classes now form spirals. Set the smallest tree depth whose held-out "
        "accuracy is within 1 percentage point of the best.",
        hint="In the line chart, find where the solid line first comes close to its highest value.",
        judge=_judge_depth,
        solve=lambda tree: replace(tree.settings, tree_depth=_shallowest_good_depth(tree)),
        explanation=lambda tree: (
            f"The spirals need depth {tree.settings.tree_depth}, because a winding boundary takes "
            "many boxes. A simpler pattern needs less, so no depth is right for all data. When two "
            "models are equally good, choose the simpler one."
        ),
    ),
)


def _judge_route(method: Method) -> Judgement:
    settings = method.settings
    if settings.method_labels == "Yes":
        return Judgement(False, "Nobody has written down each shopper's type. Are there labels?")
    if settings.family != CLUSTERING:
        return Judgement(False, "The shop wants to sort its customers, not to have fewer columns.")
    if settings.method_rows != MANY:
        return Judgement(False, "Clustering is right. Each customer is a row, so count the rows.")
    return Judgement(True, "The shop has no labels, wants groups, and has very many rows.")


METHODS: Exercises[MethodSettings, Method] = (
    Goal(
        id="method-shoppers",
        title="Choose a method for a shop",
        setup=MethodSettings(),
        free=("method_labels", "method_target", "method_aim", "method_rows"),
        question="A shop knows what each of its 2 million customers buys. It wants to find out "
        "what types of shopper there are. Answer the three questions for this shop.",
        hint="Does the shop already know the type of any customer?",
        judge=_judge_route,
        solve=lambda method: MethodSettings(method_labels="No", method_rows=MANY),
        explanation=lambda method: (
            "“Type” sounds like a class. But the shop has no right answers to learn from, so this "
            f"is clustering. `{method.settings.recipe.name}` is a version of k-means for very "
            "many rows."
        ),
    ),
)
