"""The steps on feature selection and leakage, and the terms that they teach."""

from ....course.beats import Beat
from ....course.lesson import Step
from ..words import ACCURACY, BARS
from .exercises import LEAKAGE_EXERCISES, LEAKAGE_QUIZ, SELECTION_EXERCISES
from .leakage import BEFORE, KEEP, REPEATS, LeakSettings, run_leak
from .noise import SelectionSettings, run_selection
from .words import CODE, F_SCORES

SELECTION_STEP = Step(
    "Selection",
    SelectionSettings,
    run_selection,
    SELECTION_EXERCISES,
    beats=(
        Beat(
            "A real table may have columns that say nothing about the target, such as the number "
            "on a bottle. To imitate that, we add columns of random numbers, called [[noise]], to "
            "the wines. Each bar shows how well one model predicts the grapes.",
            shows=(BARS,),
        ),
        Beat(
            "How can we find the useful columns? Each mark here is one column, placed at its "
            "[[F-score]]. That score is high when the three grapes have clearly different averages "
            "in the column.",
            shows=(F_SCORES,),
        ),
        Beat(
            "[[Feature selection]] keeps some columns and drops the others. Here it keeps those "
            "with the highest F-scores. **Change how many columns to keep**, and watch the "
            "accuracy.",
            shows=(F_SCORES, ACCURACY.label, "select_keep"),
            sets={"select_on": True},
        ),
    ),
    recap=(
        Beat(
            "Useless columns can make a model worse, and [[feature selection]] removes them.",
            shows=(BARS,),
            sets={"noise_columns": 200, "select_on": True},
        ),
    ),
    terms={
        "feature selection": "Keeping only the most useful features, and dropping the others.",
        "f-score": "A number that says how well one column separates the classes. It is high when "
        "the averages of the classes are far apart, compared with the spread inside each class. A "
        "column of noise scores about 1 on average. It is not the same thing as F1.",
    },
    minutes=2,
)

LEAKAGE_STEP = Step(
    "Leakage",
    LeakSettings,
    run_leak,
    LEAKAGE_EXERCISES,
    beats=(
        Beat(
            f"Each dot is a model's accuracy on one of {REPEATS} tables of random numbers. Each "
            "table has two classes of rows, but there is no pattern to learn. So a fair test gives "
            "about 50% on average, as guessing does.",
            shows=(BARS,),
        ),
        Beat(
            f"In each table, we select the {KEEP} columns with the highest F-scores, and "
            "cross-validate the model. If we select inside the [[pipeline]], the selection sees "
            "only each fold's training rows.",
            shows=(CODE,),
        ),
        Beat(
            "If we select before splitting the rows into folds, the selection sees all the rows. "
            "That includes the [[held-out]] rows, which will later test the model.",
            sets={"leak_when": BEFORE},
        ),
        Beat(
            "A student who has seen the exam answers gets a mark that means little. In machine "
            "learning, this is called [[leakage]]: information from the held-out rows gets into "
            "training."
        ),
    ),
    recap=(
        Beat(
            "Select inside a [[pipeline]]. If you select before you split the rows, even noise can "
            "seem to predict well.",
            shows=(BARS,),
            sets={"leak_when": BEFORE},
        ),
    ),
    quiz=LEAKAGE_QUIZ,
    terms={
        "leakage": "A mistake in which training uses information that it should not have, such as "
        "the labels of the held-out rows. The model then seems better than it really is.",
    },
)
