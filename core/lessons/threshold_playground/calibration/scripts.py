"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from ..scripts import Source, fill


def calibration_script(source: Source, power: float) -> str:
    return fill("calibration", source, power=power)
