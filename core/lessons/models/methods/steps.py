"""The steps on choosing a method, and the terms that they teach."""

from ....course.beats import Beat
from ....course.lesson import Step
from .exercises import METHODS, WHICH_METHOD_QUIZ
from .experiment import MethodSettings, try_method
from .words import PENGUINS, ROUTE

WHICH_METHOD_STEP = Step(
    "Which method?",
    MethodSettings,
    try_method,
    METHODS,
    beats=(
        Beat(
            "No method is best for every job, but three questions tell you where to start. First, "
            "do you have [[labels|label]]? They are right answers that a model can learn from, "
            "such as the species of each penguin in a table.",
            shows=(ROUTE, "method_labels"),
        ),
        Beat(
            "Second, what do you want? With labels, you can predict a category, such as a "
            "penguin's species, or a quantity, such as its mass. **Try both** on these real "
            "penguins.",
            shows=(PENGUINS, "method_target"),
        ),
        Beat(
            "Without labels, you can still find groups of similar penguins. This method sorts "
            "them by the size of their bills, and it is never told their species.",
            shows=(PENGUINS,),
            sets={"method_labels": "No"},
        ),
        Beat(
            "You can also replace many columns with a few, which is called [[dimensionality "
            "reduction]]. Four body measurements can become two new columns, in which similar "
            "penguins still lie close together.",
            sets={"method_aim": "Fewer columns"},
        ),
        Beat(
            "Third, how many rows do you have? With very few, more rows usually help more than "
            "another estimator. With millions, you need an estimator that can learn from a few "
            "rows at a time. **Choose “More”** to see one.",
            shows=(ROUTE, "method_rows"),
        ),
    ),
    quiz=WHICH_METHOD_QUIZ,
    terms={
        "dimensionality reduction": "Replacing many features with a few new features that keep "
        "most of the differences between the rows.",
        "variance": "A number that says how spread out some values are. It is the average squared "
        "distance of the values from their mean.",
    },
    minutes=3,
)
