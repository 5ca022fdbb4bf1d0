"""Signs that a table's rows are not separate cases, but belong to groups or follow in time."""

from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from .classes import read_classes
from .columns import ID_NAME
from .gaps import filled_rows, sample_rows
from .numerals import matches
from .options import Question, quoted
from .splitting import FEWEST_GROUPS, Aim, For
from .table import MAX_LEVELS, Column, Positions, Table

_MOST_ROWS, _MOST_COLUMNS = 5_000, 100
_FEWEST_ROWS = 30
_MANY = 8  # values. A column with fewer holds kinds of case, unless its name says that it is an ID.
# How strongly a sign speaks for its aim. One that is only POSSIBLE comes after "more rows".
_POSSIBLE, _ORDER, _LIKELY, _DATED, _CERTAIN = range(5)


class Sign(NamedTuple):
    aim: Aim
    words: str  # what to say of it
    strength: int
    size: float  # of the likeness, which decides between signs of one strength


def ask_for_aim(table: Table, target: str, classify: bool) -> Question[Aim]:
    """What the model will predict for. It is settled if nothing speaks against a random split."""
    rows, _ = sample_rows(filled_rows(table, (target,))[0], _MOST_ROWS, seed=0)
    columns = [table.column(name) for name in table.columns if name != target][:_MOST_COLUMNS]
    # The target as columns of numbers that no extreme value can rule: its classes, or its ranks.
    if classify:
        y = pd.get_dummies(read_classes(table, target).codes[rows], dtype=float)
    else:
        y = table.values(target, rows).rank().to_frame()
    numbers = set(table.without_ids(table.numeric_columns))
    X = pd.DataFrame({it.name: it.values(rows).rank() for it in columns if it.name in numbers})
    signs: list[Sign] = []
    if len(rows) >= _FEWEST_ROWS and y.std().any():
        signs = [sign for each in columns if (sign := _of_groups(each, rows, X, y))]
        people = [sign.aim.column for sign in signs if sign.strength == _CERTAIN]
        signs += _of_dates(columns, rows, y) or _of_order(table, columns, rows, X, y, people)
    signs.sort(key=lambda sign: (sign.strength, sign.size), reverse=True)
    best = signs[:1] + [it for it in signs if it.aim.kind is not signs[0].aim.kind][:1]
    aims = [sign.aim for sign in best]
    aims.insert(sum(sign.strength > _POSSIBLE for sign in best), Aim())
    ordered = [each.name for each in columns if each.is_date or each.numbers is not None]
    every = [Aim(For.GROUPS, each.name) for each in columns if each.distinct < len(table)]
    every += [Aim(For.LATER, name) for name in (None, *ordered)]
    why = " ".join(sign.words for sign in best)
    return Question(
        "What will you predict for?",
        tuple((aim.label, aim) for aim in aims),
        f"{why} A test is fair only if it is like the real use of the model.".strip(),
        others=tuple((aim.label, aim) for aim in every if aim not in aims),
        is_settled=not signs,
    )


def _of_groups(column: Column, rows: Positions, X: pd.DataFrame, y: pd.DataFrame) -> Sign | None:
    """A column of names or whole numbers whose rows with one value have much the same target."""
    if column.is_date or not (column.numbers is None or column.is_whole):
        return None
    values = column.values(rows)
    sizes, is_in_blocks = values.value_counts(), _is_in_blocks(values)
    is_named = bool(ID_NAME.search(column.name))
    is_id = is_named or _numbers_its_groups(values, is_in_blocks)
    fewest, least_mean_size = (FEWEST_GROUPS, 1.1) if is_id else (_MANY, 1.8)
    if len(sizes) < fewest or sizes.mean() < least_mean_size or sizes.iloc[0] > len(rows) / 3:
        return None
    alike = _share_explained(y, values)
    if len(sizes) < _MANY and alike < 0.3:
        return None  # so few make a poor test, which is worth it only if they matter a lot
    if not is_id and alike <= (0 if is_in_blocks else 0.1):
        return None
    is_like_people = is_id or is_in_blocks or _are_like_people(values, alike, X)
    if not (is_id or column.numbers is None or (is_like_people and _is_jagged(y, values))):
        return None
    is_certain = alike > (0.1 if is_id else 0.5 if len(sizes) >= MAX_LEVELS else 0.9)
    strength = _POSSIBLE if not is_like_people else _CERTAIN if is_certain else _LIKELY
    # Day 17 is like day 18, as patient 17 is not like patient 18.
    counts_days = column.is_whole and not is_named and _drift(y.groupby(values).mean()) > 0.6
    aim = Aim(For.LATER if is_id and counts_days else For.GROUPS, column.name)
    words = f"{quoted(column.name)} puts the rows into {column.distinct:,} groups"
    words += ", and the rows of one group have similar targets." if alike else "."
    return Sign(aim, words, strength, alike + is_id + is_in_blocks / 10)


def _numbers_its_groups(values: "pd.Series[Any]", is_in_blocks: bool) -> bool:
    """Whether it has many codes such as P017, or counts blocks of rows: 1, 1, 1, 2, 2, 2, ..."""
    levels = pd.Series(values.dropna().unique())
    if len(levels) < MAX_LEVELS:
        return False
    if values.dtype != float:
        return bool(matches(levels, r"\D+[0-9]{2,}").mean() > 0.9)
    is_steady = values.value_counts().max() <= 2 * values.value_counts().median()
    return is_in_blocks and is_steady and levels.min() == 1 and levels.max() == len(levels)


def _are_like_people(groups: "pd.Series[Any]", alike: float, X: pd.DataFrame) -> bool:
    """Unlike mere categories, people are measured equally often, or their numbers identify them.

    The hours of a day are equally common too, but they are few, and each has very many rows.
    """
    sizes = groups.value_counts()
    is_even = sizes.iloc[0] <= 2 * sizes.median()
    if is_even and sizes.median() <= 4 * len(sizes):
        return True
    if not is_even and (len(sizes) < MAX_LEVELS or sizes.median() > len(sizes)):
        return False
    others = X.drop(columns=groups.name, errors="ignore").iloc[:, :MAX_LEVELS]
    shares = [_share_explained(others[[it]].fillna(others[it].mean()), groups) for it in others]
    return alike > 0.8 or 2 * sum(share > 0.5 for share in shares) >= max(len(shares), 3)


def _share_explained(y: pd.DataFrame, groups: "pd.Series[Any]") -> float:
    """How much of the target's variance lies between the groups. 0 if that could be luck."""
    from scipy.stats import f

    y = y[groups.notna()]
    count, total = groups.nunique(), ((y - y.mean()) ** 2).sum().sum()
    inside = ((y - y.groupby(groups).transform("mean")) ** 2).sum().sum()
    between, within = (total - inside) / (count - 1), inside / (len(y) - count)
    is_clear = between > within * f.ppf(0.999, count - 1, len(y) - count)
    return float(1 - within / (total / (len(y) - 1))) if is_clear else 0.0


def _is_jagged(y: pd.DataFrame, numbers: "pd.Series[Any]") -> bool:
    """Whether numbers are names. Ages 17 and 18 are alike. Patients 17 and 18 are not."""
    rough = (y - y.groupby(numbers.rank(method="dense") // 3).transform("mean")).fillna(0)
    share_left = _share_explained(rough, numbers) * rough.var().sum() / y.var().sum()
    return bool(share_left > _share_explained(y, numbers) / 4)


def _is_in_blocks(values: "pd.Series[Any]") -> bool:
    """Whether the rows with one value mostly stand together."""
    codes, levels = pd.factorize(values, use_na_sentinel=False)
    changes = int(np.count_nonzero(np.diff(codes)))
    return changes < min(2 * len(levels), (len(levels) + len(codes)) / 2)


def _of_dates(columns: list[Column], rows: Positions, y: pd.DataFrame) -> list[Sign]:
    """Columns of dates. They matter most if the file or the target follows them."""
    signs: list[Sign] = []
    for column in columns:
        if not column.is_date or (dates := column.dates(rows)).dt.date.nunique() < 2:
            continue
        if dates.nunique() >= 2 * _MANY and dates.notna().mean() > 0.9:
            is_sorted = abs(dates.rank().corr(dates.index.to_series())) > 0.9
            by_row, by_day = y.loc[dates.sort_values(kind="stable").index], y.groupby(dates.dt.date)
            drift = max(_drift(by_row), _drift(by_day.mean()))
            strength = _DATED if is_sorted or drift else _POSSIBLE
            words = f"{quoted(column.name)} holds dates."
            signs.append(Sign(Aim(For.LATER, column.name), words, strength, drift + is_sorted))
    return signs


def _of_order(
    table: Table,
    columns: list[Column],
    rows: Positions,
    X: pd.DataFrame,
    y: pd.DataFrame,
    people: list[str | None],
) -> list[Sign]:
    """A target that drifts down the file, or along a counter."""
    # A table sorted by its target, by people or by a few kinds of case is not in time order.
    left = y
    for values in (each.values(rows) for each in columns):
        if values.name in people or (values.nunique() < _MANY and _is_in_blocks(values)):
            left = left - left.groupby(values, dropna=False).transform("mean")
    counters = [it.name for it in columns if _may_count_time(it, it.name in table.id_columns)]
    for name in (None, *counters):
        order = table.values(name, rows).sort_values().index if name else y.index
        first = y.loc[order].iloc[:, 0]
        is_sorted = first.is_monotonic_increasing or first.is_monotonic_decreasing
        is_sorted = is_sorted or (y.shape[1] > 1 and _is_in_blocks(y.loc[order].idxmax(axis=1)))
        if is_sorted or not (drift := _drift(left.loc[order])):
            continue
        is_series = _are_series(X.reindex(order), drift)
        if is_series or drift > 0.5:
            place = f"by {quoted(name)}" if name else "in the file"
            words = (
                f"Rows that follow each other {place} have similar targets. They may be in time "
                "order, or they may only have been sorted."
            )
            return [Sign(Aim(For.LATER, name), words, _ORDER if is_series else _POSSIBLE, drift)]
    return []


def _may_count_time(column: Column, is_id: bool) -> bool:
    """An ID may. So may large numbers in a narrow range, such as 20240131 or a count of seconds."""
    if column.numbers is None or not column.distinct:
        return False
    low, high = np.nanmin(column.numbers), np.nanmax(column.numbers)
    return is_id or bool(column.is_whole and 10_000 <= low < high < 1.5 * low)


def _are_series(X: pd.DataFrame, drift_of_target: float) -> bool:
    """Whether the features drift as they do in time. Sorting a file makes only a few do so."""
    drifts = pd.Series({name: _drift(X[[name]].dropna()) for name in X.columns}, dtype=float)
    moves_at_each_row = (X.diff() != 0).mean() > 0.5  # unlike a column that the file is sorted by
    nearly_all_drift = drifts[moves_at_each_row].quantile(0.25) > 0.6
    return bool(nearly_all_drift or (drift_of_target > 0.8 and drifts.max() > 0.9))


def _drift(y: pd.DataFrame) -> float:
    """The correlation of each row's target with that of the next. 0 if it is small or luck."""
    values = (y - y.mean()).to_numpy()
    likeness = (values[1:] * values[:-1]).sum() / max((values**2).sum(), 1e-9)
    return float(likeness) if likeness > max(0.15, 3 / np.sqrt(len(y) + 1)) else 0.0
