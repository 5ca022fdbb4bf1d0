"""The step on the tools of the trade, and the term that it teaches."""

from ....course.beats import Beat
from ....course.lesson import Step
from .words import CREATE, DATA, OTHERS, TRAIN, USE

TOOLBOX_STEP = Step(
    "Toolbox",
    beats=(
        Beat(
            "You don't have to program these models yourself. This course uses **scikit-learn**, "
            "a free Python library for machine learning on tables of data. This program starts "
            "with the flippers and the masses of four penguins.",
            shows=(DATA,),
        ),
        Beat(
            "In scikit-learn, each kind of model is called an [[estimator]], and you use them all "
            "in the same way. First you create one. This one will be a straight line.",
            shows=(DATA, CREATE),
        ),
        Beat(
            "Then you train it with `fit`, which takes the features and the target of the "
            "examples.",
            shows=(DATA, CREATE, TRAIN),
        ),
        Beat(
            "Then you use it, most often with `predict`. This predicts the mass of a new penguin "
            "whose flipper is 203 mm long. To run the program on your computer, first install "
            "the library with `pip install scikit-learn`.",
            shows=(DATA, CREATE, TRAIN, USE),
        ),
        Beat(
            "You don't need any other tools yet, but you may hear their names. Each of them "
            "suits a certain kind of work.",
            shows=(OTHERS,),
        ),
    ),
    terms={
        "estimator": "The word that scikit-learn uses for anything that learns from data when you "
        "call its fit method. Every model in scikit-learn is an estimator.",
    },
)
