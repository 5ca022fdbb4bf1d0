"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from ....examples.cells import fill_example
from ..scripts import OwnData, own_cells
from .experiment import ScalingSettings


def scaling_script(settings: ScalingSettings, own: OwnData | None = None) -> str:
    return fill_example(
        "features/scaling",
        own_cells(own, scale=settings.scale_on),
        scale=settings.scale_on,
        proline_divisor=settings.scale_divisor,
    )
