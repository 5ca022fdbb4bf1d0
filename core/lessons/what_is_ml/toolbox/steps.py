"""The steps on the tools of the trade, and the terms that they teach."""

from ....course.lesson import Step

TOOLBOX_STEP = Step(
    "Toolbox",
    terms={
        "estimator": "The word that scikit-learn uses for anything that learns from data when you "
        "call its fit method. Every model in scikit-learn is an estimator.",
    },
    minutes=2,
)
