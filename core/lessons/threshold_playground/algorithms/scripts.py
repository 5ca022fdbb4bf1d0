"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from ..scripts import fill
from .experiment import RivalSettings


def contest_script(settings: RivalSettings) -> str:
    votes = settings.rival_smoothing
    return fill("better_algorithm", settings, rival_name=settings.rival, cases_per_vote=votes)
