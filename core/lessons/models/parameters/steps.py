"""The steps on parameters and hyperparameters, and the terms that they teach."""

from ....course.beats import Beat
from ....course.lesson import Step
from ....ml.estimators import TREE
from ..words import BOTH_SCORES, REGIONS
from .exercises import PARAMETERS, PARAMETERS_QUIZ
from .experiment import ParameterSettings, inspect_model
from .words import CHOSEN, TABLE

PARAMETERS_STEP = Step(
    "Parameters",
    ParameterSettings,
    inspect_model,
    PARAMETERS,
    beats=(
        Beat(
            "You can choose a limit for the depth of a tree, but the tree finds its questions by "
            "itself. The values that a model learns from the training rows are its "
            "[[parameters|parameter]].",
            shows=(TABLE,),
            sets={"inspected_estimator": TREE},
        ),
        Beat(
            "The settings that you choose before training are its "
            "[[hyperparameters|hyperparameter]]. Each has a default value. A tree's "
            "`min_samples_leaf` is the smallest number of training points that a box may hold. "
            "**Raise it**, and see what the tree learns.",
            shows=(TABLE, CHOSEN, "leaf_size"),
        ),
        Beat(
            "A hyperparameter changes what the model can learn from the same points. When a tree's "
            "boxes must hold many points, it cannot make a box for just one. **Change "
            "`min_samples_leaf`**, and compare the two accuracies.",
            shows=(REGIONS, "leaf_size", *BOTH_SCORES),
        ),
    ),
    recap=(
        Beat(
            "A model learns its [[parameters|parameter]], such as weights, from the training rows. "
            "You choose its [[hyperparameters|hyperparameter]], such as a tree's depth, before "
            "training starts.",
            shows=(TABLE, CHOSEN),
        ),
    ),
    quiz=PARAMETERS_QUIZ,
    terms={
        "hyperparameter": "A setting that you choose before training, such as a tree's depth.",
    },
    minutes=2,
)
