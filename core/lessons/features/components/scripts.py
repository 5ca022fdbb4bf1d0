"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from ....examples.cells import fill_example
from ..scripts import OwnData, own_cells
from .experiment import PcaSettings


def pca_script(settings: PcaSettings, own: OwnData | None = None) -> str:
    swap = own_cells(own, scale=settings.pca_scale)
    return fill_example("features/two_components", swap, scale=settings.pca_scale)
