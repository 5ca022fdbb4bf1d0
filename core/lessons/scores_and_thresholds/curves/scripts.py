"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from ....examples.cells import fill_example


def roc_script() -> str:
    return fill_example("scores_and_thresholds/roc_curve")


def precision_recall_script() -> str:
    return fill_example("scores_and_thresholds/precision_recall_curve")
