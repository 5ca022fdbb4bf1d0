"""The steps on the worst mistakes and the downloads, and the terms that they teach."""

from ....course.lesson import Step
from .. import playground
from ..settings import PlaygroundSettings
from . import exercises

TAKE_IT_AWAY_STEP = Step("Take it away", PlaygroundSettings, playground.run, exercises.TAKEAWAY)
