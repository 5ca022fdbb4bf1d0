"""The pictures for why the best validation score flatters."""

from typing import Any

import altair as alt
import numpy as np
import pandas as pd

from ....charts.picture import Picture, source
from ....charts.style import DASHED, HELD_OUT, INK, MUTED
from ....charts.two_lines import two_lines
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


def _draw_winners() -> Any:
    x = alt.X("tried:Q", title="Candidates tried").axis(values=[1, 5, 10, 15, 20], grid=False)
    x = x.scale(domain=[0.5, len(CANDIDATES) + 0.5], nice=False)
    y = alt.Y("accuracy:Q", title="Winner's average accuracy").axis(format=".0%")
    y = y.scale(domain=[0.74, 0.92], nice=False, clamp=True)
    before = source("before").encode(x, y)
    faint = before.mark_line(color=VALIDATION, strokeDash=DASHED, opacity=0.4)
    label = before.transform_filter(f"datum.tried == {len(CANDIDATES)}")
    label = label.mark_text(text="Before", align="right", dy=-10, opacity=0.75)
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


def _draw_gaps() -> Any:
    x = alt.X("start:Q", title="Validation minus test (percentage points)").axis(grid=False)
    x = x.scale(domain=[-35, 35], nice=False)
    y = alt.Y("searches:Q", title="Number of searches").scale(domain=[0, 40], clamp=True)
    color = alt.Color("outcome:N", title=None)
    color = color.scale(domain=_OUTCOMES[::-1], range=[MUTED, VALIDATION])
    bars = source("bins").mark_rect(x2Offset=-1, clip=True)
    bars = bars.encode(x, y, color, x2="end", y2=alt.datum(0))
    zero = source("zero").mark_rule(color=INK).encode(x)
    return alt.layer(bars, zero).properties(height=260)
