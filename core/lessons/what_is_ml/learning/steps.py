"""The steps on the first models, all about the same penguins, and the terms that they teach."""

from ....course.lesson import Step
from .exercises import THREE_TASKS_QUIZ
from .models import LearningSettings, NewPenguin

LEARNING_STEP = Step(
    "Learning",
    LearningSettings,
    terms={
        "model": "A rule that a computer has learned from examples. For instance, a model can take "
        "a penguin's measurements and predict its species.",
        "feature": "A fact about each example that a model uses to make its prediction, such as "
        "the length of a penguin's flipper.",
        "target": "The thing that a model should predict, such as a penguin's species.",
        "training": "Working out a model's rule from examples. Training is also called fitting.",
        "prediction": "The answer that a model gives for one example, such as “this penguin is a "
        "Gentoo”. A prediction can be wrong.",
    },
)

THREE_TASKS_STEP = Step(
    "Three tasks",
    NewPenguin,
    quiz=THREE_TASKS_QUIZ,
    terms={
        "classification": "Predicting a category, such as which of three species a penguin is.",
        "regression": "Predicting a quantity, such as a penguin's mass or the price of a house.",
        "clustering": "Putting similar examples into groups, when nobody has said what the right "
        "groups are. Each group is called a cluster.",
        "supervised": "Learning is supervised when each training example comes with the right "
        "answer. Classification and regression are supervised.",
        "unsupervised": "Learning is unsupervised when the examples come with no right answers. "
        "Clustering is unsupervised.",
    },
)
