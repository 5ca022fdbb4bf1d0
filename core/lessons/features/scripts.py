"""What "Show the code" shows: each topic's example, with the learner's settings filled in."""

from typing import NamedTuple

from ...examples.cells import fill_example
from ...examples.reading import DataFile, dataset_lines, preprocessor_lines
from ...examples.splitting import folds_lines, groups_lines
from ...ml.folds import FOLDS
from ...tables import Dataset
from .axis.experiment import FIRST, AxisSettings, ThinSettings
from .components.experiment import PcaSettings
from .digits.experiment import DigitsSettings
from .engineering.experiment import MadeSettings
from .scaling.experiment import ScalingSettings
from .selection.leakage import LeakSettings
from .selection.noise import FOREST, SelectionSettings

_FOREST = """\
from sklearn.ensemble import RandomForestClassifier
# A forest grows its trees at random. A fixed random_state gives the same trees in every run.
classifier = RandomForestClassifier(n_estimators=20, random_state=0)"""


class OwnData(NamedTuple):
    file: DataFile
    dataset: Dataset


def _own_cells(own: OwnData | None, *, scale: bool) -> dict[str, str]:
    """The cells that read a learner's file and prepare its columns. The wines need no swap."""
    if own is None:
        return {}
    file, dataset = own
    cells = {
        "Data": "\n".join([file.lines, dataset_lines(dataset)]),
        "Prepare the columns": preprocessor_lines(dataset, scale=scale),
    }
    if dataset.splitter.groups is not None:
        count = len(dataset.splitter.folds(dataset.y.to_numpy(), FOLDS))
        cells["Folds"] = f"{groups_lines(dataset)}\n{folds_lines(dataset.splitter, count)}"
    return cells


def scaling_script(settings: ScalingSettings, own: OwnData | None = None) -> str:
    return fill_example(
        "features/scaling",
        _own_cells(own, scale=settings.scale_on),
        scale=settings.scale_on,
        proline_divisor=settings.scale_divisor,
    )


def made_script(settings: MadeSettings) -> str:
    return fill_example(
        "features/made_feature",
        made_feature=settings.made_feature,
        shape=settings.made_shape,
        noise=round(settings.made_noise, 6),  # a slider can send 0.30000000000000004
        seed=settings.made_seed,
    )


def selection_script(settings: SelectionSettings) -> str:
    return fill_example(
        "features/selection",
        {"Classifier": _FOREST} if settings.select_model == FOREST else {},
        noise_columns=settings.noise_columns,
        select=settings.select_on,
        columns_to_keep=settings.select_keep,
        seed=settings.select_seed,
    )


def leak_script(settings: LeakSettings) -> str:
    return fill_example(
        "features/leakage",
        columns=settings.leak_columns,
        rows=settings.leak_rows,
        seed=settings.leak_seed,
    )


def axis_script(settings: AxisSettings) -> str:
    return fill_example("features/turn_an_axis", angle=settings.axis_angle, seed=settings.axis_seed)


def thin_script(settings: ThinSettings) -> str:
    return fill_example(
        "features/what_pca_misses",
        component=0 if settings.thin_component == FIRST else 1,
        stretch=round(settings.thin_length, 6),
        seed=settings.thin_seed,
    )


def pca_script(settings: PcaSettings, own: OwnData | None = None) -> str:
    swap = _own_cells(own, scale=settings.pca_scale)
    return fill_example("features/two_components", swap, scale=settings.pca_scale)


def digits_script(settings: DigitsSettings) -> str:
    return fill_example(
        "features/digits", components=settings.digit_components, seed=settings.digit_seed
    )
