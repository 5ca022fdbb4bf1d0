"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from ....examples.cells import fill_example
from .experiment import MadeSettings


def made_script(settings: MadeSettings) -> str:
    return fill_example(
        "features/made_feature",
        made_feature=settings.made_feature,
        shape=settings.made_shape,
        noise=round(settings.made_noise, 6),  # a slider can send 0.30000000000000004
        seed=settings.made_seed,
    )
