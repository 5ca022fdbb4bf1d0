"""A target and mixed features for a model, and the steps that prepare those features."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from ..wording import listed
from .classes import MAX_CLASSES, Classes, read_classes
from .gaps import filled_rows, sample_rows, were_left_out
from .kinds import YEAR, as_dates, useful_parts
from .limits import TableError
from .options import named, quoted
from .rows import require_numbers, require_spread
from .splitting import Aim, For, Splitter, splitter_for
from .table import MAX_LEVELS, Column, Positions, Table

if TYPE_CHECKING:
    from sklearn.compose import ColumnTransformer

MOST_FEATURES = 60
MAX_WORDS = 200  # columns for one feature of free text
NO_TEXT = "(missing)"  # stands for an empty cell of free text
_LEAST_OF_A_CLASS = 20  # in a sample, or a hundredth of it if that is more
_TOPPED_UP = (
    "The sample also takes up to {} rows of every class, so a rare class has a larger share in it "
    "than in your file."
)
_MAX_ENCODED_COLUMNS = 1_000
_CELLS_TO_FIT = 300_000  # rows times encoded columns. A fit's time grows with both.


@dataclass(frozen=True)
class DatePart:
    """A feature such as the weekday, which is made from a column of dates."""

    source: str
    code: str  # for `strftime`
    is_day_first: bool


@dataclass(frozen=True, eq=False)
class Dataset:
    """Rows that have a target. Features may be missing: `preprocessor` fills them in."""

    table: Table
    target: str
    X: pd.DataFrame  # floats in the `numeric` columns, and text in the others
    y: "pd.Series[Any]"  # the names of classes, or floats
    numeric: tuple[str, ...]
    categorical: tuple[str, ...]
    free_text: tuple[str, ...]
    date_parts: dict[str, DatePart]  # by the name of the feature
    classes: Classes | None  # None for regression
    rare_classes: tuple[str, ...]  # left out, for having too few rows
    rows: Positions  # their places in the table
    splitter: Splitter
    left_out: int  # for a missing target or a rare class, not by sampling
    sample: tuple[int, int] | None  # its size and seed; None if every row is here
    topped_up_to: int  # rows of each class, if the sample had too few of one; otherwise 0
    weights: dict[str, float]  # then, by class, what a row must count for to give the file's shares
    notes: tuple[str, ...]

    def __len__(self) -> int:
        return len(self.y)

    @property
    def row_numbers(self) -> Positions:
        return self.table.row_numbers[self.rows]

    @property
    def sources(self) -> dict[str, str]:
        """For each feature, the table's column that it comes from."""
        parts = self.date_parts
        return {name: parts[name].source if name in parts else name for name in self.X.columns}

    def features_in(self, table: Table, rows: Positions) -> pd.DataFrame:
        """Like `X`, for other rows of this table or of one with the same columns."""
        return _frame(table, rows, list(self.X.columns), self.date_parts, self.free_text)


def make_dataset(
    table: Table,
    target: str,
    features: Sequence[str],
    classify: bool = True,
    max_rows: int | None = 2_000,
    seed: int = 0,
    min_class_rows: int = 1,
    max_classes: int = MAX_CLASSES,
    aim: Aim | None = None,
) -> Dataset:
    """About `max_rows` rows at most for a model. With `classify`, there are at least two classes.

    Classes with fewer than `min_class_rows` rows are left out: pass the number of folds.
    """
    if target in features:
        raise TableError(f"{quoted(target)} is the target, so it can't also be a feature.")
    if not features:
        raise TableError("Choose at least one feature.")
    if not classify:
        require_numbers(table, target)
    classes = read_classes(table, target, max_classes) if classify else None
    filled, notes = filled_rows(table, (target,))
    rows, sampled = sample_rows(filled, max_rows, seed)
    sample = (len(rows), seed) if sampled else None
    notes += sampled
    left_out, least = len(table) - len(filled), 0
    weights: dict[str, float] = {}
    rare: tuple[str, ...] = ()
    if classes:
        if sample:
            rows, least, weights = _topped_up(classes, filled, rows, seed)
            notes += [_TOPPED_UP.format(least)] if least else []
        common, rare = _without_rare_classes(classes, rows, min_class_rows)
        notes += classes.notes
        if rare:
            why = f"for being in a class with fewer than {min_class_rows} rows: {named(rare)}"
            notes.append(f"{were_left_out(len(rows) - len(common))} {why}.")
        left_out += len(rows) - len(common)
        rows, classes = common, classes.of_rows(common)
    else:
        require_spread([target], table.values(target, rows).to_frame().to_numpy())
    X, parts, on_features = _features(table, features, rows)
    numeric = tuple(X.select_dtypes(float).columns)
    texts = tuple(it for it in X.columns if it not in parts and table.column(it).is_free_text)
    return Dataset(
        table=table,
        target=target,
        X=X,
        y=classes.labels if classes else table.values(target, rows),
        numeric=numeric,
        categorical=tuple(name for name in X.columns if name not in numeric + texts),
        free_text=texts,
        date_parts=parts,
        classes=classes,
        rare_classes=rare,
        rows=rows,
        splitter=splitter_for(table, rows, aim or Aim(), classify),
        left_out=left_out,
        sample=sample,
        topped_up_to=least,
        weights=weights,
        notes=(*notes, *on_features),
    )


def _topped_up(
    classes: Classes, filled: Positions, drawn: Positions, seed: int
) -> tuple[Positions, int, dict[str, float]]:
    """A sample with more rows of any class that it lacks, how many, and the classes' weights."""
    least = max(_LEAST_OF_A_CLASS, len(drawn) // 100)
    shuffled = pd.Series(classes.codes[filled], filled).sample(frac=1, random_state=seed)
    rows = np.union1d(drawn, shuffled.groupby(shuffled).head(least).index)
    if len(rows) == len(drawn):
        return drawn, 0, {}
    in_file, in_sample = (
        classes.labels[each].value_counts(normalize=True) for each in (filled, rows)
    )
    return rows, least, {str(name): weight for name, weight in (in_file / in_sample).items()}


def on_unused(dataset: Dataset, chosen: Sequence[str], leaks: Sequence[str]) -> str:
    """Which columns are no features, and why. It is "" if all are used."""
    table, aim = dataset.table, dataset.splitter.aim
    reasons: dict[str, list[str]] = {}
    for name in [it for it in table.columns if it != dataset.target and it not in chosen]:
        if name in leaks:
            reason = "not known before the target"
        elif aim.kind is For.GROUPS and name == aim.column:
            reason = "you will predict for new ones"
        elif not table.describing([name]):
            reason = "taken for an ID"
        else:
            is_full = len(chosen) >= MOST_FEATURES
            reason = f"the limit is {MOST_FEATURES} features" if is_full else "not chosen"
        reasons.setdefault(reason, []).append(name)
    parts = [f"{named(names)} ({reason})" for reason, names in reasons.items()]
    return f"Not used: {'; '.join(parts)}." if parts else ""


def rows_to_afford(table: Table, features: Sequence[str], most: int) -> int:
    """`most`, or fewer rows if these features make so many columns that a fit would be slow."""
    width = sum(encoded_width(table, name) for name in features)
    return min(most, round(_CELLS_TO_FIT // max(width, 1), -1))


def encoded_width(table: Table, name: str) -> int:
    """About how many columns a feature makes once it is encoded."""
    column = table.column(name)
    if column.is_free_text:
        return MAX_WORDS
    return 1 if column.numbers is not None else min(column.distinct, MAX_LEVELS)


def _without_rare_classes(
    classes: Classes, rows: Positions, least: int
) -> tuple[Positions, tuple[str, ...]]:
    counts = np.bincount(classes.codes[rows], minlength=len(classes.names))
    is_common = counts >= max(least, 1)
    if is_common.sum() < 2:
        enough = f" with at least {least} rows each" if least > 1 else ""
        raise TableError(
            f"A classifier needs two classes{enough}, and the rows in use have "
            f"{'only one' if is_common.any() else 'none'} in {quoted(classes.column)}."
        )
    rare = tuple(
        name for name, count in zip(classes.names, counts, strict=True) if 0 < count < least
    )
    return rows[is_common[classes.codes[rows]]], rare


def _frame(
    table: Table,
    rows: Positions,
    names: Sequence[str],
    parts: dict[str, DatePart],
    texts: Sequence[str],
) -> pd.DataFrame:
    def values(name: str) -> "pd.Series[Any]":
        if part := parts.get(name):
            dates = as_dates(table.values(part.source, rows), part.is_day_first)
            return dates.dt.strftime(part.code).astype(float if part.code == YEAR else "str")
        return (
            table.values(name, rows).fillna(NO_TEXT) if name in texts else table.values(name, rows)
        )

    return pd.DataFrame({name: values(name) for name in names})


def _date_parts(column: Column, rows: Positions) -> tuple[dict[str, DatePart], str]:
    """The features that a column of dates gives, and a note that says so."""
    dates, name = column.dates(rows), column.name
    if not (parts := useful_parts(dates) if dates.notna().any() else {}):
        return {}, f"Not used: {quoted(name)}, whose dates span too short a time."
    order = ", read with the day first," if column.is_day_first else ""
    note = f"The dates in {quoted(name)}{order} give their {listed(list(parts))}."
    return {f"{name} ({it})": DatePart(name, parts[it], column.is_day_first) for it in parts}, note


def _features(
    table: Table, chosen: Sequence[str], rows: Positions
) -> tuple[pd.DataFrame, dict[str, DatePart], list[str]]:
    """The features that have values, those made from dates, and notes on what happens to them."""
    names: list[str] = []
    notes: list[str] = []
    parts: dict[str, DatePart] = {}
    for column in map(table.column, chosen):
        if column.is_date and column.distinct > MAX_LEVELS:
            made, note = _date_parts(column, rows)
            names, parts, notes = names + list(made), parts | made, [*notes, note]
        else:
            names.append(column.name)
    if not names:
        raise TableError(f"{' '.join(notes)} Choose another feature.")
    texts = [name for name in chosen if table.column(name).is_free_text]
    X = _frame(table, rows, names, parts, texts)
    empty = [name for name in names if X[name].isna().all()]
    X = X.drop(columns=empty)
    if X.empty:
        raise TableError(f"The rows in use have no values in {named(empty)}.")
    numeric = list(X.select_dtypes(float).columns)
    for name in [name for name in numeric if name not in parts]:
        require_numbers(table, name)
    require_spread(numeric, X[numeric].to_numpy(float))
    levels = {
        name: X[name].nunique(dropna=False) for name in X.columns if name not in numeric + texts
    }
    width = (
        len(numeric)
        + MAX_WORDS * len(texts)
        + sum(min(count, MAX_LEVELS) for count in levels.values())
    )
    if width > _MAX_ENCODED_COLUMNS:
        raise TableError(
            f"These features would make {width:,} columns once encoded, and the limit is "
            f"{_MAX_ENCODED_COLUMNS:,}. Choose fewer text columns."
        )
    if texts:
        notes.append(
            f"The free text in {named(texts)} gives its {MAX_WORDS} commonest words at most."
        )
    if empty:
        notes.append(f"Not used, for having no values in these rows: {named(empty)}.")
    if filled := [name for name in numeric if X[name].hasnans]:
        notes.append(f"Missing numbers in {named(filled)} are filled in with the median.")
    if with_gaps := [name for name in levels if X[name].hasnans]:
        notes.append(f"In {named(with_gaps)}, missing counts as a category of its own.")
    if grouped := [name for name, count in levels.items() if count > MAX_LEVELS]:
        kept = MAX_LEVELS - 1
        notes.append(
            f"In {named(grouped)}, all but the {kept} commonest values are grouped as one."
        )
    return X, parts, notes


def preprocessor(dataset: Dataset, *, scale: bool = True) -> "ColumnTransformer":
    """An unfitted first step for a pipeline. It turns `dataset.X` into a dense array of numbers.

    Numbers come first: gaps get the median, then they are standardised if `scale`. Categories are
    one-hot encoded, with "missing" as a level and at most MAX_LEVELS columns each. Free text
    comes last, with a column of 0s and 1s for each of its commonest words.
    """
    from sklearn.compose import ColumnTransformer
    from sklearn.feature_extraction.text import CountVectorizer
    from sklearn.impute import SimpleImputer
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import OneHotEncoder, StandardScaler

    fill = SimpleImputer(strategy="median", keep_empty_features=True)
    encode = OneHotEncoder(handle_unknown="ignore", max_categories=MAX_LEVELS, sparse_output=False)
    steps = [
        ("numbers", make_pipeline(fill, StandardScaler()) if scale else fill, [*dataset.numeric]),
        ("categories", encode, [*dataset.categorical]),
    ]
    words = CountVectorizer(max_features=MAX_WORDS, binary=True)
    texts = [(f"words {place}", words, name) for place, name in enumerate(dataset.free_text)]
    return ColumnTransformer([step for step in steps if step[2]] + texts, sparse_threshold=0)


def encoded_columns(prepare: Any, dataset: Dataset) -> list[tuple[str, str | None]]:
    """For each column that a fitted `preprocessor` makes, its feature and any level or word."""
    columns: list[tuple[str, str | None]] = [(name, None) for name in dataset.numeric]
    for place, name in enumerate(dataset.categorical):
        encoder = prepare.named_transformers_["categories"]
        levels, rare = pd.Index(encoder.categories_[place]), encoder.infrequent_categories_[place]
        common = levels if rare is None else levels[~levels.isin(rare)]
        columns += [(name, "(missing)" if pd.isna(level) else level) for level in common]
        columns += [] if rare is None else [(name, "(others)")]
    for place, name in enumerate(dataset.free_text):
        words = prepare.named_transformers_[f"words {place}"].get_feature_names_out()
        columns += [(name, word) for word in words]
    return columns
