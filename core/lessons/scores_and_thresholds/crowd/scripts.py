"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from ....examples.cells import fill_example
from ..scripts import tidy
from ..settings import CrowdSettings


def crowd_script(settings: CrowdSettings) -> str:
    return fill_example(
        "scores_and_thresholds/many_cases",
        cases=settings.crowd_size,
        threshold=tidy(settings.crowd_threshold),
    )
