"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from ....examples.cells import fill_example
from . import experiment


def penguins_script(settings: experiment.PenguinSettings) -> str:
    return fill_example(
        "one_hot_encoding/penguin_codes",
        encoding=settings.species_encoding,
        order=experiment.levels_in(settings.species_order),
    )


def sizes_script(settings: experiment.SizeSettings) -> str:
    return fill_example(
        "one_hot_encoding/ordinal_encoding",
        encoding=settings.size_encoding,
        order=experiment.levels_in(settings.size_order),
    )


def kind_script(settings: experiment.KindSettings) -> str:
    return fill_example(
        "one_hot_encoding/kinds_of_column",
        column=settings.kind_column,
        encoding=settings.kind_encoding,
        seed=settings.kind_seed,
    )
