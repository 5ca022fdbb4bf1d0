"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from ....examples.cells import fill_example
from .experiment import DigitsSettings


def digits_script(settings: DigitsSettings) -> str:
    return fill_example(
        "features/digits", components=settings.digit_components, seed=settings.digit_seed
    )
