"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from ..scripts import fill
from .experiment import DepthSettings


def depth_script(settings: DepthSettings) -> str:
    return fill("tree_depth", settings.sample(settings.tree_data), {}, depth=settings.tree_depth)
