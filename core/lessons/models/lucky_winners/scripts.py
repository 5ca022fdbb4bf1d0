"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from ....examples.cells import fill_example
from .experiment import FlatterySettings


def flattery_script(settings: FlatterySettings) -> str:
    return fill_example(
        "models/lucky_winners",
        candidates=settings.candidates_tried,
        validation_rows=settings.validation_rows,
        seed=settings.searches_seed,
    )
