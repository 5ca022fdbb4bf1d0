"""The pictures for why the best validation score flatters."""

import numpy as np
import pandas as pd

from ....charts import legends, marks
from ....charts.axes import counting_axis, plot, x_axis, y_axis
from ....charts.picture import Chart, Picture, where
from ....charts.plane import two_lines
from ....charts.style import HELD_OUT, MUTED, Stroke
from ....wording import percent
from ..charts import ROLES, VALIDATION
from .experiment import CANDIDATES, REPEATS, Flattery


def winners_picture(result: Flattery, before: Flattery | None = None) -> Picture:
    """The winner's average scores against the number of candidates, and faintly those `before`."""
    tried = np.arange(len(CANDIDATES)) + 1
    means = pd.concat(
        pd.DataFrame({"tried": tried, "line": rows, "accuracy": mean})
        for rows, mean in (("Validation", result.validation.mean(0)), ("Test", result.test.mean(0)))
    ).reset_index(drop=True)
    current = means[means["tried"] == result.settings.candidates_tried]
    earlier = pd.DataFrame({"tried": tried, "accuracy": (before or result).validation.mean(0)})
    return Picture(
        draw=_draw_winners,
        data={"lines": means, "now": current, "before": earlier if before else earlier[:0]},
        name="The winner's average accuracy against the number of candidates",
        description=f"The winner averages {percent(result.mean_validation)} on the validation "
        f"rows and {percent(result.mean_test)} on the test rows.",
    )


def _draw_winners() -> Chart:
    x = counting_axis("tried", "Candidates tried", len(CANDIDATES), [1, 5, 10, 15, 20])
    y = y_axis("accuracy", "Winner's average accuracy", (0.74, 0.92), {"clamp": True}, format=".0%")
    faint = marks.dashed_line("before", color=VALIDATION, width=Stroke.MEDIUM, opacity=0.4)
    end = where("before", f"datum.tried == {len(CANDIDATES)}")
    label = marks.label(end, "Before", align="right", dy=-10, opacity=0.75)
    return two_lines(x, y, ROLES[1:], (VALIDATION, HELD_OUT), height=260) + faint + label


_OUTCOMES = ("Validation higher", "Not higher")
_BIN = 2.5  # percentage points


def gaps_picture(result: Flattery) -> Picture:
    """A histogram of the searches' gaps. A gap of exactly 0 goes to the left of the line."""
    gaps_in_bins = (100 * result.gaps / _BIN).round(6)  # so that a gap on an edge stays on it
    ends, counts = np.unique(np.ceil(gaps_in_bins) * _BIN, return_counts=True)
    bins = pd.DataFrame({"start": ends - _BIN, "end": ends, "searches": counts})
    bins["outcome"] = np.where(ends > 0, *_OUTCOMES)
    return Picture(
        draw=_draw_gaps,
        data={"bins": bins, "zero": pd.DataFrame({"start": [0]})},
        name="Validation minus test accuracy in each search",
        description=f"The validation score was the higher in {result.flattered} of {REPEATS}.",
    )


def _draw_gaps() -> Chart:
    x = x_axis("start", "Validation minus test (percentage points)", (-35, 35), grid=False)
    y = y_axis("searches", "Number of searches", (0, 40), {"clamp": True})
    color = legends.color("outcome", _OUTCOMES[::-1], (MUTED, VALIDATION))
    bars = marks.box("bins", color, x2="end:Q", y2="height", x2Offset=-1, clip=True)
    return plot((x, y), bars, marks.upright("zero"), height=260)
