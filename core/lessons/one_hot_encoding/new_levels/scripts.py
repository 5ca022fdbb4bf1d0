"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from ....examples.cells import fill_example
from . import experiment


def arrival_script(settings: experiment.ArrivalSettings) -> str:
    is_lenient = settings.arrival_tool == experiment.LENIENT
    return fill_example(
        "one_hot_encoding/new_levels",
        new_species=settings.species,
        tool=experiment.STRICT if is_lenient else settings.arrival_tool,
        handle_unknown="ignore" if is_lenient else "error",
        drop_first=settings.arrival_drop,
    )
