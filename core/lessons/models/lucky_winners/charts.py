"""The pictures for why the best validation score flatters."""

import numpy as np
import pandas as pd

from ....charts import legends, marks
from ....charts.axes import counting_axis, plot, x_axis, y_axis
from ....charts.picture import Chart, Picture, column, expr, slot, where
from ....charts.plane import two_lines
from ....charts.style import HELD_OUT, MUTED, Stroke
from ....wording import percent
from ..charts import VALIDATION
from .experiment import CANDIDATES, REPEATS, Flattery

_ROWS = ("Validation", "Test")
_TICKS = (1, 5, 10, 15, 20)


def search_picture(result: Flattery, is_tested: bool = True) -> Picture:
    """One search: every candidate's validation score, and then the winner's test score."""
    scores = result.first_search[: result.settings.candidates_tried]
    every_score = [*result.first_search, *result.test[0]]  # so that the axis stays put
    best, test = scores.max(), result.test[0, len(scores) - 1]
    winner = pd.DataFrame({"tried": [scores.argmax() + 1], "accuracy": best, "test": test})
    winner["won"], winner["tested"] = f"Winner: {percent(best)}", f"Its test score: {percent(test)}"
    return Picture(
        draw=_draw_search,
        data={
            "candidates": {"tried": np.arange(len(scores)) + 1, "accuracy": scores},
            "winner": winner,
            "tested": winner if is_tested else winner[:0],
        },
        slots={"span": [min(every_score) - 0.04, max(every_score) + 0.04]},
        name="The candidates of one search",
        description=f"The winner's validation accuracy is {percent(best)}."
        + f" Its test accuracy is {percent(test)}." * is_tested,
    )


def _draw_search() -> Chart:
    x = counting_axis("tried", "Candidate", len(CANDIDATES), _TICKS)
    y = y_axis("accuracy", "Accuracy", slot("span"), format=".0%", tickMinStep=0.05)
    align = expr("datum.tried < 5 ? 'left' : datum.tried > 16 ? 'right' : 'center'")
    return plot(
        (x, y),
        marks.dots("candidates", color=VALIDATION, size=110),
        marks.rule("tested", y2="test:Q", color=HELD_OUT, width=Stroke.MEDIUM),
        marks.dots("tested", y="test:Q", color=HELD_OUT, size=150, shape="square"),
        marks.star("winner", size=420),
        marks.label("winner", column("won"), dy=-20, bold=True, align=align),
        marks.label("tested", column("tested"), y="test:Q", dy=22, bold=True, align=align),
    )


def winners_picture(result: Flattery, before: Flattery | None = None) -> Picture:
    """The winner's average scores against the number of candidates, and faintly those `before`."""
    tried = np.arange(len(CANDIDATES)) + 1
    means = pd.concat(
        pd.DataFrame({"tried": tried, "line": rows, "accuracy": mean})
        for rows, mean in zip(_ROWS, (result.validation.mean(0), result.test.mean(0)), strict=True)
    ).reset_index(drop=True)
    current = means[means["tried"] == result.settings.candidates_tried]
    earlier = pd.DataFrame({"tried": tried, "accuracy": (before or result).validation.mean(0)})
    earlier["text"] = f"Before: {(before or result).settings.validation_rows} validation rows"
    return Picture(
        draw=_draw_winners,
        data={"lines": means, "now": current, "before": earlier if before else earlier[:0]},
        name="The winner's average accuracy against the number of candidates",
        description=f"The winner averages {percent(result.mean_validation)} on the validation "
        f"rows and {percent(result.mean_test)} on the test rows.",
    )


def _draw_winners() -> Chart:
    x = counting_axis("tried", "Candidates tried", len(CANDIDATES), _TICKS)
    y = y_axis("accuracy", "Average accuracy", (0.74, 0.92), {"clamp": True}, format=".0%")
    faint = marks.dashed_line("before", color=VALIDATION, width=Stroke.MEDIUM, opacity=0.4)
    end = where("before", f"datum.tried == {len(CANDIDATES)}")
    label = marks.label(end, column("text"), align="right", dy=-10, opacity=0.75)
    return two_lines(x, y, _ROWS, (VALIDATION, HELD_OUT)) + faint + label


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
    return plot((x, y), bars, marks.upright("zero"))
