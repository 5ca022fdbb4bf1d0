"""The steps on a thousand cases, and the terms that they teach."""

from ....course.lesson import Step
from ..settings import CrowdSettings
from . import exercises
from .experiment import gather

A_THOUSAND_CASES_STEP = Step(
    "A thousand cases",
    CrowdSettings,
    gather,
    exercises.CROWD,
    terms={
        "histogram": "A chart that groups cases with similar values into bars. The more cases a "
        "bar holds, the longer it is.",
    },
)
