"""What several exercises on the views say and check in the same way."""

from dataclasses import dataclass, replace

from .....course.exercise import Judgement
from .....wording import counted, decimal
from ...playground import Playground
from ...settings import PlaygroundSettings
from ...stops import usual_stops


def both_areas(before: Playground, after: Playground) -> str:
    def change(old: float, new: float) -> str:
        was, now = decimal(old), decimal(new)
        return f"stays at {now}" if was == now else f"goes from {was} to {now}"

    return (
        f"The AUC {change(before.sweep.roc_auc, after.sweep.roc_auc)}, and average precision "
        f"{change(before.sweep.average_precision, after.sweep.average_precision)}."
    )


def area_changes(before: Playground, after: Playground) -> tuple[float, float]:
    """How much the AUC and the average precision rise."""
    return (
        after.sweep.roc_auc - before.sweep.roc_auc,
        after.sweep.average_precision - before.sweep.average_precision,
    )


@dataclass(frozen=True)
class Limits:
    """A goal: at most this many of each mistake. They leave room for a finger on the slider."""

    missed: int
    alarms: int

    def judge(self, result: Playground) -> Judgement:
        counts = result.counts
        now = f"Your threshold misses {counts.fn:,} and gives {counted(counts.fp, 'false alarm')}."
        if counts.fn > self.missed:
            return Judgement(False, f"{now} Lower it to miss fewer.")
        if counts.fp > self.alarms:
            return Judgement(False, f"{now} Raise it to get fewer false alarms.")
        return Judgement(True, now)

    def solve(self, result: Playground) -> PlaygroundSettings:
        """The highest threshold that misses few enough."""
        stops = usual_stops(result.cases)
        few_missed = result.sweep.counts_along(stops).fn <= self.missed
        return replace(result.settings, threshold=float(stops[few_missed].max()))
