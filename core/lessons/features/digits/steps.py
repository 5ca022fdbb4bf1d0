"""The steps on digits rebuilt from components, and the terms that they teach."""

from ....course.lesson import Step
from . import exercises
from .experiment import DigitsSettings, run_digits

DIGITS_STEP = Step("Digits", DigitsSettings, run_digits, exercises.DIGITS, minutes=2)
