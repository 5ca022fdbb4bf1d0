"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from ....examples.cells import fill_example
from ..scripts import tidy
from ..settings import CutSettings, RadiusSettings


def scores_script(settings: RadiusSettings) -> str:
    return fill_example("scores_and_thresholds/scores", new_radius=settings.tumour_radius)


def threshold_script(settings: CutSettings) -> str:
    threshold = tidy(settings.tumour_threshold)
    return fill_example("scores_and_thresholds/threshold", threshold=threshold)


def precision_and_recall_script(settings: CutSettings) -> str:
    threshold = tidy(settings.tumour_threshold)
    return fill_example("scores_and_thresholds/precision_and_recall", threshold=threshold)
