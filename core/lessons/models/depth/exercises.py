"""Exercises and quiz questions on a tree's depth."""

from dataclasses import replace
from random import Random

from ....course.beats import Beat
from ....course.exercise import Choose, Compute, Exercises, Goal, Judgement
from ....course.quiz import Problem, Question
from ....wording import percent, percentage_points
from ..data import SPIRALS
from ..words import BOTH_SCORES, HELD_OUT
from .experiment import DEPTHS, DepthSettings, Tree
from .words import BOXES, CURVE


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
        shows=(BOXES, *BOTH_SCORES),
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
            f"held-out points, which is **{_mistakes(tree)}** points.\n\nIts perfect "
            "training accuracy only shows that it is deep enough to memorise the training points."
        ),
    ),
    Goal(
        id="tree-prune",
        title="Find the best tree depth",
        setup=DepthSettings(tree_data=SPIRALS, tree_depth=1),
        shows=(CURVE, "tree_depth", HELD_OUT.label),
        lead=(Beat("Now the two classes form spirals. One question is not enough.", (BOXES,)),),
        question="These trees learn from two spirals. **Set the smallest depth** whose held-out "
        "accuracy is within 1 percentage point of the best.",
        hint="Find where the solid line first comes close to its highest value.",
        judge=_judge_depth,
        solve=lambda tree: replace(tree.settings, tree_depth=_shallowest_good_depth(tree)),
        explanation=lambda tree: (
            f"The spirals need depth {tree.settings.tree_depth}, because a winding boundary takes "
            "many boxes. A simpler pattern needs less, so no depth is right for all data.\n\nWhen "
            "two models are equally good, choose the simpler one."
        ),
    ),
)


def _best_tree(chance: Random) -> Problem:
    depths = sorted(chance.sample(range(2, 13), 3))
    training = [chance.randint(82, 86), chance.randint(90, 94), chance.randint(97, 100)]
    best = chance.randrange(2)  # never the deepest, which has the best training accuracy
    best_score = training[best] - chance.randint(1, 2)
    held_out = [best_score - chance.randint(4, 9) for _ in depths]
    held_out[best] = best_score
    if best == 1:  # a shallow tree does about as well on new rows as on its own
        held_out[0] = training[0] - 2
    trees = list(zip(depths, training, held_out, strict=True))
    rows = "\n".join(f"{depth} | {seen}% | {unseen}%" for depth, seen, unseen in trees)
    return Choose(
        facts="A company trains three decision trees to find spam emails.\n\nDepth | Training "
        f"accuracy | Held-out accuracy\n--- | ---: | ---:\n{rows}",
        question="Which tree should the company use for new emails?",
        right=f"The tree of depth {depths[best]}",
        wrong={
            f"The tree of depth {depth}": (
                f"That tree gets only {unseen}% of the held-out emails right. Held-out accuracy "
                "shows how well a model does on new emails."
            )
            for depth, _, unseen in trees
            if depth != depths[best]
        },
        explanation=f"The tree of depth {depths[best]} has the highest held-out accuracy, "
        f"{best_score}%. The deepest tree has the highest training accuracy, but it overfits.",
    )


TREE_DEPTH_QUIZ = (Question("quiz-best-tree", "Choose a tree", _best_tree),)
