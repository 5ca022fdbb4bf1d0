"""The step on levels that arrive after training: its words, script and exercises."""

from random import Random

from ....course.beats import REMARK, Beat
from ....course.exercise import Compute, Exercises, Predict, Watch
from ....course.lesson import Step
from ....course.quiz import Problem, Question
from ....examples.cells import fill_example
from ....wording import counted
from .experiment import DUMMIES, LENIENT, STRICT, Arrival, ArrivalSettings, encode_arrival

TABLE, NEW_ROW = "table", "new row"  # the picture, and what it gains


def _new_row_in_words(result: Arrival) -> str:
    if result.row is None:
        return "an error"
    return " ".join(str(cell) for cell in result.row.iloc[0]) or "no columns"


ENCODED_ROW = Watch("The new row becomes", _new_row_in_words)


def on_arrival(result: Arrival) -> str:
    settings = result.settings
    stranger = "an empty cell" if settings.species is None else f"a {settings.species}"
    if result.row is None:
        return (
            f"The encoder never saw {stranger} in training, so it stops with an error. This is its "
            "default, and it makes sure that you notice the problem."
        )
    if settings.arrival_tool == DUMMIES:
        return (
            "`pd.get_dummies` does not remember the training rows. It made "
            f"{counted(result.row.shape[1], 'column')} from the new row, but the model needs the "
            f"{result.training.shape[1]} columns that it was trained on."
        )
    if result.looks_like == settings.species and settings.species:
        return (
            "The encoder remembers the levels from training, so the new row gets the same columns."
        )
    if result.looks_like:
        return (
            f"The encoder turns {stranger} into a row of 0s. With the first level dropped, that "
            f"row already means **{result.looks_like}**, so the model cannot tell the two apart."
        )
    return (
        f"The encoder turns {stranger} into a row of 0s. That row means “none of the known "
        "species”."
    )


def arrival_script(settings: ArrivalSettings) -> str:
    is_lenient = settings.arrival_tool == LENIENT
    return fill_example(
        "one_hot_encoding/new_levels",
        new_species=settings.species,
        tool=STRICT if is_lenient else settings.arrival_tool,
        handle_unknown="ignore" if is_lenient else "error",
        drop_first=settings.arrival_drop,
    )


ARRIVALS: Exercises[ArrivalSettings, Arrival] = (
    Predict(
        id="encoding-strict-encoder",
        title="Encode a new level",
        setup=ArrivalSettings(),
        then=ArrivalSettings("robot"),
        shows=(TABLE, NEW_ROW),
        watch=(ENCODED_ROW,),
        question="The next row is a robot, and there was no robot in the training rows. What does "
        "`OneHotEncoder` do with its default options?",
        hint="The columns cannot change after training. Would you want to be told about a row that "
        "fits none of them?",
        right="It stops with an error.",
        wrong={
            "It adds a robot column.": "The model has learned nothing about a robot column, so it "
            "could not use one.",
            "It gives a row of all 0s.": "It does that only if you ask for it with "
            '`handle_unknown="ignore"`.',
            "It skips the row silently.": "An encoder changes columns, but never removes a row.",
        },
        claim=lambda before, after: before.fits and after.row is None,
        explanation="The encoder refuses the row, so you will notice a new level or a typing "
        'mistake. With `handle_unknown="ignore"`, it gives a row of 0s instead.',
    ),
    Predict(
        id="encoding-unknown-level",
        title="Ignore an unknown level",
        setup=ArrivalSettings("penguin", LENIENT, arrival_drop=True),
        then=ArrivalSettings("robot", LENIENT, arrival_drop=True),
        shows=(TABLE, NEW_ROW),
        watch=(ENCODED_ROW,),
        question="This encoder drops the first level, and it ignores levels that it does not know. "
        "The next row is a robot. What does the model get?",
        hint="Could any of these columns hold a 1 for a robot?",
        right="The same row as for an alien",
        wrong={
            "A row with a new column": "The columns were fixed in training, so the new row has "
            "the same columns as the training rows.",
            "The same row as for a human": "The encoder does not look for a similar species. "
            "Compare the new row with each training row.",
            "A row unlike all the others": "The new row has only 0s. Look for a training row "
            "that also has only 0s.",
        },
        claim=lambda _, after: after.looks_like == "alien",
        explanation="An unknown level becomes a row of 0s, and so does the dropped level. So the "
        "model treats the robot as an alien.\n\nIf new levels can appear, keep every column.",
    ),
)


def _new_level(chance: Random) -> Problem:
    known, new = chance.randint(5, 12), chance.randint(2, 4)
    return Compute(
        facts=f"A model was trained on a one-hot encoded column with {known} car brands.\n\nNext "
        f"month the data has those brands and {new} new ones.",
        question="How many brand columns must the trained model be given?",
        answer=known,
        tolerance=0,
        slips={
            "The model has learned nothing about columns for the new brands.": known + new,
            "The model still needs the columns that it was trained on.": new,
        },
        explanation=f"A trained model needs the same **{known}** columns for every row. An encoder "
        "can refuse a new brand or give it a row of zeros, but it cannot add a column.",
    )


NEW_LEVELS_QUIZ = (Question("quiz-encoding-new-level", "New car brands", _new_level),)


NEW_LEVELS_STEP = Step(
    "New levels",
    ArrivalSettings,
    encode_arrival,
    ARRIVALS,
    beats=(
        Beat(
            "A model was trained on these four species. From now on, it needs those same columns "
            "for every row. The tool that makes the columns is called an *encoder*.",
            shows=(TABLE,),
        ),
        Beat(
            "The two usual encoders are `OneHotEncoder`, from the library scikit-learn, and "
            "`get_dummies`, from the library pandas. A new penguin arrives. **Encode it with "
            "each tool.**",
            shows=(TABLE, NEW_ROW, "arrival_tool", REMARK),
        ),
    ),
    recap=(
        Beat(
            "An encoder learns its columns once, from the training rows. Decide what it should do "
            "with levels that are rare, new or missing.",
            shows=(TABLE, NEW_ROW),
            sets={"arrival_species": "robot", "arrival_tool": LENIENT},
        ),
    ),
    quiz=NEW_LEVELS_QUIZ,
    minutes=1.5,
)
