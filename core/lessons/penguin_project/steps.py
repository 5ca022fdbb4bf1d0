"""The project's steps, and the terms that they teach."""

from ...course.lesson import Step
from . import exercises
from .analysis.looking import look
from .analysis.settings import (
    CompareSettings,
    FeatureSettings,
    LookSettings,
    ModelSettings,
    RecallSettings,
    ReportSettings,
    SplitSettings,
)
from .analysis.stages import compare, decide, encode, fit, report
from .quiz import ENCODE_QUIZ, REPORT_QUIZ, SPLIT_QUIZ, THRESHOLD_QUIZ

SPLIT_STEP = Step(
    "Split",
    SplitSettings,
    quiz=SPLIT_QUIZ,
    terms={
        "stratified split": "A split that gives each part about the same share of each class. If "
        "10% of all the emails are spam, then 10% of the test emails are spam too.",
    },
)

LOOK_STEP = Step("Look", LookSettings, look, exercises.LOOK)

ENCODE_STEP = Step("Encode", FeatureSettings, encode, exercises.ENCODE, quiz=ENCODE_QUIZ)

FIT_STEP = Step("Fit", CompareSettings, compare, exercises.FIT)

COMPARE_STEP = Step("Compare", ModelSettings, fit, exercises.COMPARE)

THRESHOLD_STEP = Step("Threshold", RecallSettings, decide, exercises.THRESHOLD, quiz=THRESHOLD_QUIZ)

REPORT_STEP = Step("Report", ReportSettings, report, exercises.REPORT, quiz=REPORT_QUIZ)

TAKE_IT_AWAY_STEP = Step("Take it away", ReportSettings, minutes=1.5)

WHERE_NEXT_STEP = Step("Where next", minutes=1.5)
