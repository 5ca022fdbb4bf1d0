"""Compare: the current curves beside pinned ones, or beside a second model's."""

from dataclasses import dataclass
from urllib.parse import parse_qsl, urlencode

from ....ml.curves import Curves, curves_of
from ....ml.folds import FOLDS
from ....ml.own_cases import OwnCases
from ....settings import choice, controls_of, differences, text
from ....tables import YOUR_FILE, Dataset, preprocessor
from ....threshold_playground.sweep import sweep
from ..holding.experiment import CannotTell
from ..playground import built_in_cases
from ..real import load_features, neighbour_scores
from ..settings import SIMULATED, DataSettings, PlaygroundSettings, data_part
from ..simulated import draw_sample

PINNED, SECOND = "Pinned curves", "Second model"


@dataclass(frozen=True)
class CompareSettings(PlaygroundSettings):
    compare_with: str = choice(
        PINNED,
        (PINNED, SECOND),
        label="Compare with",
        help="Curves that you pinned earlier, or other scores for the same cases.",
    )
    pinned: str = text("", label="Pinned curves", help="The settings of the pinned curves.")


@dataclass(frozen=True)
class Comparison:
    now: Curves
    other: Curves


def pin(settings: DataSettings) -> str:
    """Data settings as text, so that a link can carry the pinned curves too."""
    data = data_part(settings)
    return urlencode({name: getattr(data, name) for name in differences(data, DataSettings())})


def unpin(pinned: str) -> DataSettings:
    """The data settings that `pin` wrote. A missing or bad one gets its default."""
    controls = controls_of(DataSettings)
    values = {
        name: controls[name].parse(raw) for name, raw in parse_qsl(pinned) if name in controls
    }
    return DataSettings(**{name: value for name, value in values.items() if value is not None})


def built_in_curves(settings: DataSettings) -> Curves:
    """A link can't carry a file, so pinned curves of a file that isn't here become the default."""
    usable = DataSettings() if settings.data == YOUR_FILE else settings
    return curves_of(built_in_cases(usable).sweep)


def second_model_curves(settings: DataSettings) -> Curves:
    """The curves of nearest neighbours on built-in data, scored out of fold."""
    from sklearn.preprocessing import StandardScaler

    if settings.data == SIMULATED:
        x, y_true = draw_sample(settings)
        features = x.reshape(-1, 1)
    else:
        features, y_true = load_features(settings.data)
    if min(y_true.sum(), (~y_true).sum()) < FOLDS:
        raise CannotTell(f"A second model needs at least {FOLDS} cases of each class.")
    return curves_of(sweep(y_true, neighbour_scores(StandardScaler(), features, y_true)))


def own_second_model_curves(own: OwnCases, dataset: Dataset) -> Curves:
    """The curves of nearest neighbours on a learner's features, scored out of fold."""
    y_true = (dataset.y == own.columns.positive).to_numpy()
    scores = neighbour_scores(preprocessor(dataset), dataset.X, y_true, own.folds)
    return curves_of(sweep(own.cases.y_true, scores))


def run(settings: CompareSettings) -> Comparison:
    """The curves of the built-in data, and those to compare them with."""
    if settings.compare_with == PINNED:
        return Comparison(built_in_curves(settings), built_in_curves(unpin(settings.pinned)))
    return Comparison(built_in_curves(settings), second_model_curves(settings))
