"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from ...examples.cells import fill_example
from .crowd.experiment import Crowd
from .cuts import Cut, NewTumour


def scores_script(new: NewTumour) -> str:
    return fill_example("scores_and_thresholds/scores", new_radius=new.radius)


def threshold_script(cut: Cut) -> str:
    return fill_example("scores_and_thresholds/threshold", threshold=cut.threshold)


def curve_script(name: str) -> str:
    return fill_example(f"scores_and_thresholds/{name}")


def crowd_script(crowd: Crowd) -> str:
    return fill_example(
        "scores_and_thresholds/many_cases", cases=crowd.size, threshold=crowd.threshold
    )
