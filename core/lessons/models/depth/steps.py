"""The steps on a tree's depth, and the terms that they teach."""

from ....course.lesson import Step
from . import exercises
from .exercises import TREE_DEPTH_QUIZ
from .experiment import DepthSettings, grow_tree

TREE_DEPTH_STEP = Step(
    "Tree depth",
    DepthSettings,
    grow_tree,
    exercises.TREES,
    quiz=TREE_DEPTH_QUIZ,
    terms={
        "decision tree": "A model that asks a chain of yes-or-no questions, each about one "
        "feature. It predicts the most common class among the training rows that gave the same "
        "answers.",
    },
)
