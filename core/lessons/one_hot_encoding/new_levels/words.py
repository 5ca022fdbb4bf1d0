"""The figures and remarks, worded so that they are true of the result in hand."""

from ....course.exercise import Watch
from ....wording import counted
from . import experiment
from .experiment import Arrival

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
    if settings.arrival_tool == experiment.DUMMIES:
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
