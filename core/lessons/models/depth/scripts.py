"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from ..scripts import fill, made_up
from .experiment import DepthSettings


def depth_script(settings: DepthSettings) -> str:
    opening = made_up(settings.sample(settings.tree_data))
    return fill("tree_depth", opening, {}, depth=settings.tree_depth)
