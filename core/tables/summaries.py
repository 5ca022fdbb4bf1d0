"""Rows that sum up other rows. Their numbers give them away, in any language."""

from typing import Any

import numpy as np
import pandas as pd

from .table import Column

_MOST_ROWS, _MOST_COLUMNS = 100_000, 12
_MOST_AT_AN_END = 4
_LONGEST_RUN = 1_000  # of rows with one subtotal


def summary_rows(columns: list[Column]) -> list[int]:
    """The places of the rows that hold the sum, the mean or the maximum of other rows."""
    numeric = [each for each in columns if each.numbers is not None][:_MOST_COLUMNS]
    if not numeric or len(numeric[0].codes) > _MOST_ROWS:
        return []
    rows = pd.concat([each.values(slice(None)) for each in numeric], axis="columns")
    found: list[int] = []
    for find in (_subtotals, _at_the_end):
        for direction in (1, -1):  # a summary can also stand above its rows
            with np.errstate(all="ignore"):
                found += find(rows.drop(index=found).iloc[::direction])
    return sorted(found)


def _subtotals(rows: pd.DataFrame) -> list[int]:
    """Rows that each add up those since the last one, if that goes on to the end of the table."""
    values, start = rows.to_numpy(), 0
    found: list[int] = []
    while start < len(values):
        run = values[start : start + _LONGEST_RUN]
        above = np.nancumsum(run, axis=0) - np.nan_to_num(run)
        is_sum = (_is_near(run, above) & (run != 0)).sum(axis=1) > np.isfinite(run).sum(axis=1) / 2
        is_sum[: 1 if found else 2] = False  # or a row that is there twice would be its own sum
        if not is_sum.any():
            break
        start += int(is_sum.argmax()) + 1
        found.append(int(rows.index[start - 1]))
    reaches_the_end = start >= len(values) - _MOST_AT_AN_END
    if not reaches_the_end or not 2 <= len(found) <= start / 4:
        return []
    # Small whole numbers often add up by chance, but their sums are then no larger than the rest.
    stands_out = rows.loc[found].abs().max() > 1.5 * rows.iloc[:start].drop(index=found).abs().max()
    return found if stands_out.mean() > 0.5 else []


def _at_the_end(rows: pd.DataFrame) -> list[int]:
    """The last rows, from the first one that sums up all those above it."""
    for place in range(max(4, len(rows) - _MOST_AT_AN_END), len(rows)):
        row = rows.iloc[place].dropna()
        above = rows.iloc[:place][row.index]
        if _is_sum_or_mean(row, above) or (place == len(rows) - 1 and _is_maximum(row, above)):
            return rows.index[place:].tolist()
    return []


def _is_sum_or_mean(row: pd.Series, above: pd.DataFrame) -> bool:
    is_sum = _is_near(row.to_numpy(), above.sum().to_numpy()) & (row.abs() > 2 * above.abs().mean())
    is_mean = (row - above.mean()).abs() < above.std() / 100
    is_new = ~above.eq(row).any()  # among small whole numbers, some would fit by chance
    fits = is_sum | is_mean
    is_enough = fits.sum() >= 2 or (is_sum.any() and len(above) >= 8)
    return bool(is_enough and fits.mean() > 0.5 and (fits & is_new).any())


def _is_maximum(row: pd.Series, above: pd.DataFrame) -> bool:
    """It has each column's highest value, or round numbers over them, such as the full marks."""
    is_highest = (row == above.max()).all() or ((row >= above.max()) & (row % 5 == 0)).all()
    # In a table that is sorted by size, the last row is the highest too, and so is the next.
    has_a_rival = above.eq(above.max()).all(axis="columns").any()
    return bool(is_highest and not has_a_rival and (above.nunique() > 5).sum() >= 2)


def _is_near(values: Any, sums: Any) -> Any:
    return np.abs(values - sums) <= np.abs(sums) / 1_000  # the parts may have been rounded
