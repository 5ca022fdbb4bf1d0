"""The steps on integer codes and kinds of column, and the terms that they teach."""

from ....course.beats import Beat
from ....course.lesson import Step
from . import exercises, experiment
from .experiment import AGE, KindSettings, PenguinSettings, SizeSettings
from .words import CHART, ENCODED, HELD_OUT_R2, MISS, PREDICTIONS, TABLE, TRAINING_R2

WHY_NOT_NUMBER_STEP = Step(
    "Why not number?",
    PenguinSettings,
    experiment.fit_penguins,
    exercises.PENGUINS,
    heading="Names into numbers",
    beats=(
        Beat(
            "So far, every feature was a number. Here are six rows of the real penguins' table. "
            "Flipper length and mass are numbers, but species and island are names. A column of "
            "names like these is called [[categorical]].",
            shows=(TABLE,),
        ),
        Beat(
            "Most models can only calculate with numbers. So why not number the species? We give "
            "Adelie the code 0, Chinstrap the code 1 and Gentoo the code 2. Such numbers are "
            "called integer codes.",
            shows=(TABLE, ENCODED),
        ),
        Beat(
            "Now each small mark is one penguin, drawn at the code of its species. Each thick bar "
            "is the average mass of a species. The Gentoos are much heavier than the other two.",
            shows=(CHART,),
        ),
        Beat(
            lambda result: (
                "A straight line learns to predict the mass from the code alone. Each diamond is "
                "its prediction for one species. With Gentoo as code 2, the line misses a "
                f"penguin's mass by {MISS.text(result)} on average."
            ),
            shows=(CHART, PREDICTIONS, MISS.label),
        ),
    ),
    quiz=exercises.WHY_NOT_NUMBER_QUIZ,
    terms={
        "categorical": "A categorical column holds the names of groups that have no order, such as "
        "species or postcodes.",
        "one-hot encoding": "A way to turn names into numbers. Each name gets its own column. A "
        "row has a 1 in the column of its name, and a 0 in the others.",
    },
    minutes=3.5,
)

KINDS_OF_COLUMN_STEP = Step(
    "Kinds of column",
    KindSettings,
    experiment.fit_kind,
    exercises.KINDS,
    beats=(
        Beat(
            "Each dot is a made-up flat, with its postcode and its rent. A postcode is written in "
            "digits, but it is only a name. So the column is [[categorical]].",
            shows=(CHART,),
        ),
        Beat(
            "Here the model gets the postcode as one number. It is a [[linear model]], so its "
            "predictions lie on a straight line. Each diamond is its prediction for one postcode.",
            shows=(CHART, PREDICTIONS),
        ),
        Beat(
            "[[R²]] says how good the predictions for these held-out flats are. 1 is perfect, and "
            "0 is no better than always predicting the average. **Find the encoding with the "
            "higher R².**",
            shows=(CHART, PREDICTIONS, HELD_OUT_R2.label, "kind_encoding"),
        ),
    ),
    recap=(
        Beat(
            "Choose an encoding by what a column means. A postcode is [[categorical]], a T-shirt "
            "size is [[ordinal]], and an age in years is [[continuous]].",
            shows=(CHART, PREDICTIONS),
            sets={"kind_column": AGE},
        ),
    ),
    quiz=exercises.KINDS_OF_COLUMN_QUIZ,
    terms={
        "linear model": "A model that multiplies each column by a number that it has learned, and "
        "adds the results to a constant. With one column, its predictions lie on a straight line.",
        "r²": "A measure of how well a model predicts a quantity, read as “R squared”. 1 is "
        "perfect, 0 is as good as always predicting the average, and below 0 is worse.",
        "ordinal": "An ordinal column holds groups that have an order, but no fixed distance "
        "between them. T-shirt sizes are an example.",
        "continuous": "A continuous column holds measured amounts, such as heights. The difference "
        "between two of its values has a meaning.",
    },
    minutes=2,
)

ORDERED_LEVELS_STEP = Step(
    "Ordered levels",
    SizeSettings,
    experiment.fit_sizes,
    exercises.SIZES,
    beats=(
        Beat(
            "Each mark is a made-up customer, with their T-shirt size and their chest "
            "measurement. Sizes have an order, but no fixed distance between them. Such a column "
            "is called [[ordinal]].",
            shows=(CHART,),
        ),
        Beat(
            "Integer codes can work well for an ordinal column, if they follow the real order. "
            "That is called *ordinal encoding*. In alphabetical order, a straight line fits badly.",
            shows=(CHART, PREDICTIONS, TRAINING_R2.label),
        ),
    ),
    minutes=1,
)
