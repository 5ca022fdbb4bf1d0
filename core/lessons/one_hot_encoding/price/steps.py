"""The steps on the price of one-hot encoding in columns, and the terms that they teach."""

from ....course.lesson import Step
from . import exercises
from .experiment import PriceSettings, count_price

THE_PRICE_STEP = Step("The price", PriceSettings, count_price, exercises.PRICE)
