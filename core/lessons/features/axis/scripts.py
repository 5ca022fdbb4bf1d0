"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from ....examples.cells import fill_example
from .experiment import FIRST, AxisSettings, ThinSettings


def axis_script(settings: AxisSettings) -> str:
    return fill_example("features/turn_an_axis", angle=settings.axis_angle, seed=settings.axis_seed)


def thin_script(settings: ThinSettings) -> str:
    return fill_example(
        "features/what_pca_misses",
        component=0 if settings.thin_component == FIRST else 1,
        stretch=round(settings.thin_length, 6),
        seed=settings.thin_seed,
    )
