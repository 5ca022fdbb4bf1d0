"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from ..scripts import Source, fill, signed


def threshold_script(source: Source, threshold: float) -> str:
    return fill("threshold", source, threshold=signed(source, threshold))
