"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from ....examples.cells import fill_example
from . import experiment


def price_script(settings: experiment.PriceSettings) -> str:
    return fill_example(
        "one_hot_encoding/rare_levels", towns=settings.price_towns, min_rows=settings.price_min_rows
    )
