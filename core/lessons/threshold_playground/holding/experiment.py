"""Will it hold? Choose a threshold on some cases, and report it on others."""

from dataclasses import dataclass

import numpy as np

from ....ml.bootstrap import Interval, bootstrap, resample_units
from ....ml.cases import Cases
from ....ml.counts import Counts
from ....settings import seed
from ....tables import TableError
from ....tables.splitting import Parts
from ....tables.table import Positions
from ....threshold_playground.sweep import Sweep, sweep
from ....wording import decimal, literal
from .. import simulated
from ..playground import built_in_cases
from ..purpose.experiment import PurposeSettings, choose
from ..settings import SIMULATED

FEWEST = 10  # a bootstrap over fewer cases than this mostly repeats their accidents
_MOST_TO_REPORT_ON = 10_000


@dataclass(frozen=True)
class HoldSettings(PurposeSettings):
    hold_seed: int = seed(
        label="Other cases", help="Test the threshold on a different set of new cases."
    )


@dataclass(frozen=True)
class Figure:
    name: str
    when_chosen: float
    when_reported: float
    interval: Interval | None  # None with too few cases

    @property
    def written_interval(self) -> str:
        """0.71 to 0.86, or with more places if it is narrow: 0.996 to 0.999."""
        if self.interval is None:
            return "no interval"
        low, high, places = self.interval.low, self.interval.high, 2
        while 0 < high - low < 2 * 10**-places:
            places += 1
        return f"{decimal(low, places)} to {decimal(high, places)}"


@dataclass(frozen=True, eq=False)
class Holding:
    settings: HoldSettings
    threshold: float
    chosen_on: Sweep
    reported_on: Sweep
    figures: tuple[Figure, ...]

    def figure(self, name: str) -> Figure:
        """The figure "ROC AUC", "Precision" or "Recall"."""
        return next(each for each in self.figures if each.name == name)


class CannotTell(Exception):
    """Why there is nothing to report, in words for the learner."""


def study_holding(cases: Cases, settings: HoldSettings) -> Holding:
    """The figures where the threshold was chosen and on new cases. May raise `CannotTell`."""
    is_simulated = settings.data == SIMULATED
    needed = FEWEST if is_simulated else 2 * FEWEST
    if (fewest := min(cases.sweep.positives, cases.sweep.negatives)) < needed:
        raise CannotTell(
            f"There are too few cases to tell. One class has only {fewest}, and this step needs "
            f"at least {needed} cases of each class."
        )
    if is_simulated:
        (first, second), units = _fresh(cases, settings), None
    else:
        halves = _halves(cases, settings.hold_seed)
        first, second = (_sweep_of(cases, rows) for rows in halves)
        units = cases.splitter.of(halves[1]).units if cases.splitter else None
    if (chosen := choose(first, settings)) is None:
        raise CannotTell("No threshold meets the requirement on the cases used to choose it.")

    reported = second.counts_at(chosen.threshold)
    if units is None:
        intervals = bootstrap(second, chosen.threshold, seed=settings.hold_seed)
    else:
        intervals = _intervals_by_unit(
            cases, halves[1], units, chosen.threshold, settings.hold_seed
        )
    if reported.predicted_positive < FEWEST:
        intervals["Precision"] = None
    before, after = _figures(first, chosen.counts), _figures(second, reported)
    figures = tuple(Figure(name, before[name], after[name], intervals[name]) for name in before)
    return Holding(settings, chosen.threshold, first, second, figures)


def _figures(part: Sweep, counts: Counts) -> dict[str, float]:
    return {"ROC AUC": part.roc_auc, "Precision": counts.precision, "Recall": counts.recall}


def _fresh(cases: Cases, settings: HoldSettings) -> tuple[Sweep, Sweep]:
    """The playground's cases, and as many new ones scored by the same model."""
    model = simulated.fit_model(settings)
    x, y_true = simulated.draw_fresh(
        settings,
        positives=cases.sweep.positives,
        negatives=cases.sweep.negatives,
        seed=settings.hold_seed,
    )
    return cases.sweep, sweep(y_true, simulated.score_with(model, x, flip=settings.flip_scores))


def _halves(cases: Cases, seed: int) -> Parts:
    from sklearn.model_selection import train_test_split

    if cases.splitter:
        try:
            return cases.splitter.split(cases.y_true, 0.5, seed)
        except TableError as error:
            raise CannotTell(literal(error)) from None
    rows, count = np.arange(len(cases.y_true)), _cases_to_report_on(cases)
    return tuple(train_test_split(rows, test_size=count, stratify=cases.y_true, random_state=seed))


def _sweep_of(cases: Cases, rows: Positions) -> Sweep:
    return sweep(cases.y_true[rows], cases.y_score[rows], lower_is_positive=cases.lower_is_positive)


def _intervals_by_unit(
    cases: Cases, rows: Positions, units: Positions, threshold: float, seed: int
) -> dict[str, Interval | None]:
    """Like `bootstrap`, but it draws whole groups or blocks of time."""
    resamples = resample_units(units, cases.y_true[rows], seed)
    y, is_flagged = cases.y_true[rows], cases.y_score[rows] >= threshold
    return {
        "ROC AUC": resamples.interval(lambda it: _sweep_of(cases, rows[it]).roc_auc),
        "Precision": resamples.interval(
            lambda it: (y & is_flagged)[it].sum() / is_flagged[it].sum()
        ),
        "Recall": resamples.interval(lambda it: (y & is_flagged)[it].sum() / y[it].sum()),
    }


def _cases_to_report_on(cases: Cases) -> int:
    """Half of them, or fewer if that still leaves enough of the rarer class."""
    total, fewest = len(cases.y_true), min(cases.sweep.positives, cases.sweep.negatives)
    return min(total // 2, max(_MOST_TO_REPORT_ON, 100 * total // fewest))


def run(settings: HoldSettings) -> Holding:
    """The study on the built-in data that the settings name."""
    return study_holding(built_in_cases(settings), settings)
