"""The steps on a tree's depth, and the terms that they teach."""

from ....course.beats import Beat
from ....course.lesson import Step
from ..words import BOTH_SCORES
from .exercises import TREE_DEPTH_QUIZ, TREES
from .experiment import DepthSettings, grow_tree
from .words import BOXES, CURVE, DIAGRAM, says

TREE_DEPTH_STEP = Step(
    "Tree depth",
    DepthSettings,
    grow_tree,
    TREES,
    beats=(
        Beat(
            lambda tree: (
                f"A [[decision tree]] starts with one question, such as “{says(tree.nodes[0])}” "
                "The answer cuts the chart into two boxes."
            ),
            shows=(BOXES,),
            sets={"tree_depth": 1},
        ),
        Beat(
            "The next question cuts one of those boxes in two, and so on. A box that is not cut "
            "again is called a leaf. There the tree predicts the most common class of the "
            "training points.",
            sets={"tree_depth": 2},
        ),
        Beat(
            "The same model can be drawn as a tree, with its first question at the top. The "
            "questions and the leaves are called nodes. **Tap a node, or point at it**, to see "
            "which training points reach it.",
            shows=(DIAGRAM,),
        ),
        Beat(
            "The tree's depth is the largest number of questions that it may ask about one point. "
            "**Raise the depth**, and watch thin boxes appear for single points.",
            shows=(BOXES, "tree_depth", *BOTH_SCORES),
        ),
        Beat(
            lambda tree: (
                "A deep tree gets every training point right. But on the points that this step "
                f"starts with, held-out accuracy stops rising at depth {tree.curve.best_depth}, "
                "and later falls. The extra boxes of a deeper tree follow noise, which is "
                "[[overfitting]]."
            ),
            shows=(CURVE,),
            sets={"tree_depth": 4},
        ),
    ),
    quiz=TREE_DEPTH_QUIZ,
    terms={
        "decision tree": "A model that asks a chain of yes-or-no questions, each about one "
        "feature. It predicts the most common class among the training rows that gave the same "
        "answers.",
    },
)
