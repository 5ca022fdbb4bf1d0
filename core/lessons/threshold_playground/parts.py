"""Released pieces for putting together a script of one's own. Each is cut from an example."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from textwrap import dedent

from ...examples.assembly import assemble
from ...examples.cells import as_code, example_path, split_cells
from ...threshold_playground.algorithms import RivalSettings
from ...threshold_playground.objectives import PurposeSettings
from ...threshold_playground.own_file import OwnCases
from ...threshold_playground.real import neighbour_count
from ...threshold_playground.settings import SIMULATED, DataSettings
from ...threshold_playground.validation import HoldSettings
from .scripts import Source, fill, is_simulated, purpose_settings, split_lines

_SCORES = ("Data", "Model", "Score")
_ANY_CASES = DataSettings()


@dataclass(frozen=True)
class Part:
    """Some lines of a script, and the imports that they need."""

    imports: tuple[str, ...]
    lines: str


def script(*parts: Part) -> str:
    imports = [line for part in parts for line in part.imports]
    return assemble(imports, *(dedent(part.lines).strip() for part in parts))


def _cut(
    example: str,
    titles: Sequence[str],
    source: Source = _ANY_CASES,
    swap: Mapping[str, str] | None = None,
    /,
    **settings: object,
) -> Part:
    """These cells of an example, under the settings that they use."""
    text = example_path(f"threshold_playground/{example}").read_text(encoding="utf-8")
    kept = ("Imports", "Settings", *titles)
    left_out = {title: "" for title, _ in split_cells(text)[1] if title not in kept}
    cells = dict(split_cells(fill(example, source, {**left_out, **(swap or {})}, **settings))[1])
    imports = cells.pop("Imports").strip().splitlines()
    return Part(tuple(imports), "".join(cells.values()))


def built_in_scores(settings: DataSettings) -> Part:
    """Defines `y_true` and `y_score`."""
    return _cut("threshold", _SCORES, settings)


def own_scores(own: OwnCases) -> Part:
    """Defines `y_true` and `y_score` from the learner's file."""
    return _cut("threshold", _SCORES, own)


def placed(settings: DataSettings, labels: str) -> str:
    """An expression that moves `noise` to each case's class, as a column."""
    as_positive = f"{settings.positive_center} + {settings.positive_spread} * noise"
    return f"np.where({labels}, {as_positive}, {settings.negative_center} + noise).reshape(-1, 1)"


def scored(settings: DataSettings, features: str) -> str:
    """An expression for the scores that `model` gives to these features."""
    scores = f"model.predict_proba({features})[:, 1]"
    return f"(1 - {scores}).round(15)" if settings.flip_scores else scores


def at_threshold(threshold: float) -> Part:
    """Prints the playground's figures. If the scores changed sign, so must this threshold."""
    return _cut("threshold", ("At the threshold", "Over all thresholds"), threshold=threshold)


def choosing(settings: PurposeSettings) -> Part:
    """Defines `threshold`. There must be one that meets the requirement."""
    return _cut("will_it_hold", ("Try every threshold", "Choose"), **purpose_settings(settings))


def new_cases(settings: HoldSettings, reported: int) -> Part:
    """Defines `new_true` and `new_score`, which play no part in choosing."""
    swap = {} if is_simulated(settings) else {"New cases": split_lines(reported)}
    simulation = replace(settings, data=SIMULATED)
    return _cut("will_it_hold", ("New cases",), simulation, swap, hold_seed=settings.hold_seed)


def reporting(threshold: float, resamples: int) -> Part:
    """Prints the figures on the new cases, with their intervals."""
    swap = {"Round": f"threshold = {as_code(threshold)}"}
    titles = ("Report on the new cases",)
    return _cut("will_it_hold", titles, _ANY_CASES, swap, resamples=resamples)


def drawing_pairs(count: int, seed: int) -> Part:
    return _cut("auc_pairs", ("Draw pairs",), pairs=count, pairs_seed=seed)


def areas(name: str) -> Part:
    return _cut("compare", ("Keep the scores", "Areas"), first_name=name)


def second_model(cases: int, *, is_simulated: bool) -> Part:
    """Replaces `y_score` by the scores of nearest neighbours."""
    titles = ("Prepare", "Second model") if is_simulated else ("Second model",)
    return _cut("compare", titles, neighbours=neighbour_count(cases))


def contest(settings: RivalSettings) -> Part:
    return _cut(
        "better_algorithm",
        ("A flexible model", "New cases", "Compare"),
        replace(settings, data=SIMULATED),
        rival_name=settings.rival,
        cases_per_vote=settings.rival_smoothing,
    )


def calibrating(power: float) -> Part:
    return _cut("calibration", ("Calibration",), power=power)
