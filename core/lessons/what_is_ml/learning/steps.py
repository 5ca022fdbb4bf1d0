"""The steps on the first models, all about the same penguins, and the terms that they teach."""

from ....course.beats import Beat, Beats
from ....course.lesson import Step
from .exercises import THREE_TASKS_QUIZ
from .models import LearningSettings, NewPenguin
from .words import BY_CLUSTER, BY_MASS, BY_SPECIES, CLUSTER, MASS, PREDICTION, REGIONS, STAR

_LEARNING: Beats[None] = (
    Beat(
        "Each mark in this chart is a real penguin. Its place shows two measurements: the length "
        "of its flipper, and the length of its bill. A measurement that a model uses is called "
        "a [[feature]].",
        shows=(BY_SPECIES,),
        sets={"learn_examples": 2},
    ),
    Beat(
        "A mark's colour and shape show the penguin's species. With more examples, each species "
        "forms a cloud. The species is what the model should tell us, so it is called the "
        "[[target]].",
        sets={"learn_examples": 20},
    ),
    Beat(
        "The three coloured regions show the model's rule, with one region for each species. "
        "Nobody drew them by hand. The computer worked them out from the examples, which is "
        "called [[training]], or fitting.",
        shows=(BY_SPECIES, REGIONS),
    ),
    Beat(
        "The star is a new penguin. The model names the species of the region that the star is "
        "in. That answer is its [[prediction]]. **Click or tap the chart to move the star.**",
        shows=(BY_SPECIES, REGIONS, STAR, PREDICTION),
    ),
)

_THREE_TASKS: Beats[None] = (
    Beat(
        "Which species is the new penguin, shown as a star? The answer is one of a few "
        "categories. Predicting a category is called [[classification]]. **Make the flipper "
        "longer**, and watch the answer change.",
        shows=(BY_SPECIES, PREDICTION, "new_flipper"),
    ),
    Beat(
        "How heavy is it? This model is a line, and its height at the star is the predicted "
        "mass. Predicting a quantity is called [[regression]]. **Change the flipper's length**, "
        "and watch the mass.",
        shows=(BY_MASS, MASS, "new_flipper"),
    ),
    Beat(
        "Both of those models learned from examples that came with the right answer: each "
        "penguin's species, or its mass. That is called [[supervised]] learning.",
        shows=(BY_MASS,),
    ),
    Beat(
        "Which penguins is it similar to? A third model puts similar penguins into groups, which "
        "is called [[clustering]]. Each group is a cluster. It has a number, but no name.",
        shows=(BY_CLUSTER, CLUSTER, "new_flipper"),
    ),
    Beat(
        "The third model saw only the measurements, with no right answers. That is called "
        "[[unsupervised]] learning. Its clusters are much like the species, although it was "
        "never told them.",
        shows=(BY_CLUSTER,),
    ),
)

LEARNING_STEP = Step(
    "Learning",
    LearningSettings,
    beats=_LEARNING,
    keeps=("new_flipper", "new_bill"),  # a tap on the chart moves both
    terms={
        "feature": "A fact about each example that a model uses to make its prediction, such as "
        "the length of a penguin's flipper.",
        "target": "The thing that a model should predict, such as a penguin's species.",
        "training": "Working out a model's rule from examples. Training is also called fitting.",
        "prediction": "The answer that a model gives for one example, such as “this penguin is a "
        "Gentoo”. A prediction can be wrong.",
    },
    minutes=3,
)

THREE_TASKS_STEP = Step(
    "Three tasks",
    NewPenguin,
    beats=_THREE_TASKS,
    recap=(
        Beat(
            "A [[model]] is a rule that is learned from examples. [[Classification]] predicts a "
            "category, [[regression]] predicts a quantity, and [[clustering]] finds groups of "
            "similar examples.",
            shows=(BY_SPECIES,),
        ),
    ),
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
