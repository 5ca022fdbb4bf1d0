"""Lines of plain pandas that read a learner's file, and choose from it, the way the app did.

Each function returns lines without a final line end. A script starts with `import pandas as pd`
and the `lines` of a `DataFile`, which define `df`; the other snippets carry on from there.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import PurePath

from ..tables import Classes, Dataset, LabelPair, Rows, Table
from ..tables.dataset import MAX_WORDS, NO_TEXT
from ..tables.export import cleaned_csv, has_marks
from ..tables.for_pandas import text_options
from ..tables.kinds import YEAR
from ..tables.table import MAX_LEVELS

_CLEANED = """\
# This reads a cleaned copy of your table, which holds the values as First Fit read
# them. Download that copy from the page that gave you this code."""
_UNMARK = """\
# The copy has an apostrophe before text such as =1+1, so that no spreadsheet runs it.
df = df.replace(r"(^|[;\\t\\r\\n])'", r"\\1", regex=True)"""

_TOPPING_UP = """\
import numpy as np
# Take the same random rows as the lesson did, and up to {least} rows of every class.
df = df.sample(frac=1, random_state={seed})
is_needed = df.groupby({classes}).cumcount() < {least}
df = df[(np.arange(len(df)) < {rows}) | is_needed].sort_index()"""

# `fill_example` drops those that a script doesn't use.
_PREPROCESSOR_IMPORTS = """\
from sklearn.compose import ColumnTransformer
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler"""


@dataclass(frozen=True)
class DataFile:
    """The file that a script reads."""

    name: str
    lines: str  # that read it
    # Gives its content, unless the learner has the file already.
    make: Callable[[], bytes] | None = field(default=None, compare=False)


def data_file(table: Table, name: str, is_at_hand: bool = True) -> DataFile:
    """The learner's file if one call reads it as the app did, and otherwise a cleaned copy.

    They also need the copy if they have no file at hand, as with pasted cells.
    """
    if table.pandas_options is None or not is_at_hand:
        return _cleaned_copy(table, f"{PurePath(name).stem}_cleaned.csv")
    if sheet := table.source.sheet:
        options = {"sheet_name": sheet, "engine": "calamine", **table.pandas_options}
        needs = "# Reading a workbook needs: pip install python-calamine"
        return DataFile(name, f"{needs}\n{_reading('read_excel', name, options)}")
    return DataFile(name, _reading("read_csv", name, table.pandas_options))


def _cleaned_copy(table: Table, name: str) -> DataFile:
    options = text_options(table) | {"keep_default_na": False, "na_values": [""]}
    if len(table.columns) == 1:  # where an empty cell makes an empty line
        options["skip_blank_lines"] = False
    if is_marked := has_marks(table):
        options |= {"header": 0, "names": list(table.columns)}
    lines = [_CLEANED, _reading("read_csv", name, options), *([_UNMARK] if is_marked else [])]
    return DataFile(name, "\n".join(lines), partial(cleaned_csv, table))


def _reading(function: str, name: str, options: Mapping[str, object]) -> str:
    arguments = (f"{option}={value!r}" for option, value in options.items())
    return _call(f"df = pd.{function}", [repr(name), *arguments])


def _call(function: str, arguments: Sequence[str]) -> str:
    """A call on one line if it fits, or else with an argument a line."""
    line = f"{function}({', '.join(arguments)})"
    if len(line) <= 88:
        return line
    return "\n".join([f"{function}(", *(f"    {each}," for each in arguments), ")"])


def classes_expression(classes: Classes) -> str:
    """An expression for the label column of `df` with the app's class names, which are text."""
    column = f"df[{classes.column!r}]"
    if not classes.renamed:
        return column
    if all(isinstance(value, str) for value in classes.renamed):
        return f"{column}.replace({classes.renamed!r})"
    names = {_short(value): name for value, name in classes.renamed.items()}
    return f"{column}.map({names!r})"


def _short(value: str | float) -> str | float:
    return int(value) if isinstance(value, float) and value.is_integer() else value


def rows_lines(rows: Rows) -> str:
    """Cuts `df` down to these rows. Defines the frame `X`, and `y` if the rows have classes."""
    label = [rows.classes.column] if rows.classes else []
    lines = _dropping([*label, *rows.columns]) if rows.left_out else []
    if rows.sample_seed is not None:
        lines.append(_sampling(len(rows), rows.sample_seed))
    lines.append(f"X = df[{list(rows.columns)!r}]")
    if rows.classes:
        lines.append(f"y = {classes_expression(rows.classes)}")
    return "\n".join(lines)


def pair_lines(pair: LabelPair) -> str:
    """Defines `y_true` and `y_pred`, which hold the names in `pair.names`."""
    lines = _dropping([pair.actual.column, pair.predicted.column]) if pair.left_out else []
    lines.append(f"y_true = {classes_expression(pair.actual)}")
    lines.append(f"y_pred = {classes_expression(pair.predicted)}")
    return "\n".join(lines)


def feature_lines(dataset: Dataset) -> list[str]:
    """Gives `df` the features that are made from dates, and fills the gaps in free text."""
    lines = []
    for source in dict.fromkeys(part.source for part in dataset.date_parts.values()):
        lines += [
            "# A model can't use a date, but it can use its parts.",
            dates_line(dataset, source),
        ]
        for name, part in dataset.date_parts.items():
            as_number = ".astype(float)" if part.code == YEAR else ""
            made = f"df[{name!r}] = dates.dt.strftime({part.code!r}){as_number}"
            lines += [made] if part.source == source else []
    return lines + [f"df[{it!r}] = df[{it!r}].fillna({NO_TEXT!r})" for it in dataset.free_text]


def dates_line(dataset: Dataset, column: str) -> str:
    """Defines `dates`."""
    order = f"dayfirst={dataset.table.column(column).is_day_first}"
    options = ["format='mixed'", order, "errors='coerce'", "utc=True"]
    return _call("dates = pd.to_datetime", [f"df[{column!r}]", *options])


def dataset_lines(dataset: Dataset, *, with_lists: bool = True, first: Sequence[str] = ()) -> str:
    """Defines `X` and `y`, and perhaps the lists `numeric` and `categorical` of X's columns.

    The lines in `first` see all the rows of `df`, with all the features.
    """
    lines = [*feature_lines(dataset), *first]
    lines += _dropping([dataset.target]) if dataset.left_out else []
    target = classes_expression(dataset.classes) if dataset.classes else f"df[{dataset.target!r}]"
    if dataset.sample:
        (rows, seed), least = dataset.sample, dataset.topped_up_to
        topping_up = _TOPPING_UP.format(rows=rows, seed=seed, least=least, classes=target)
        lines.append(topping_up if least else _sampling(rows, seed))
    if dataset.rare_classes:
        rare = list(dataset.rare_classes)
        lines.append(f"df = df[~{target}.isin({rare!r})]  # these classes have too few rows")
    if with_lists:
        lines += [
            "# Columns of numbers and columns of categories are prepared in different ways.",
            f"numeric = {list(dataset.numeric)!r}",
            f"categorical = {list(dataset.categorical)!r}",
        ]
    in_order = tuple(dataset.X.columns) == dataset.numeric + dataset.categorical
    lines.append(f"X = df[{'numeric + categorical' if in_order else list(dataset.X.columns)}]")
    lines[-1] += "  # the features"
    lines.append(f"y = {target}  # the target")
    return "\n".join(lines)


def preprocessor_lines(dataset: Dataset, *, scale: bool = True) -> str:
    """Defines `prepare`, the same as `core.tables.preprocessor`. It follows `dataset_lines`."""
    lines, steps = [_PREPROCESSOR_IMPORTS], []
    if dataset.numeric:
        lines.append("# Most models can't use an empty cell, so it gets its column's median.")
        lines.append("fill = SimpleImputer(strategy='median', keep_empty_features=True)")
        why = "# Scaling keeps a column of large numbers from outweighing the rest.\n    " * scale
        numbers = "make_pipeline(fill, StandardScaler())" if scale else "fill"
        steps.append(f"{why}('numbers', {numbers}, numeric)")
    if dataset.categorical:
        options = ["handle_unknown='ignore'", f"max_categories={MAX_LEVELS}", "sparse_output=False"]
        lines += [
            "# A model needs numbers, so each category becomes a column of 0s and 1s.",
            "# A category that training never saw gets only 0s. If there are very many",
            "# categories, the rarest ones share a column.",
        ]
        lines.append(_call("encode = OneHotEncoder", options))
        steps.append("('categories', encode, categorical)")
    if dataset.free_text:
        lines.append("# Each common word of a text becomes a column, with 1 if the text has it.")
        lines.append(f"words = CountVectorizer(max_features={MAX_WORDS}, binary=True)")
        steps += [f"('words {n}', words, {name!r})" for n, name in enumerate(dataset.free_text)]
    end = "], sparse_threshold=0)" if dataset.free_text else "])"
    lines.append("# Each step has a name, a tool, and the columns that the tool is used on.")
    lines += ["prepare = ColumnTransformer([", *(f"    {step}," for step in steps), end]
    return "\n".join(lines)


def _dropping(columns: Sequence[str]) -> list[str]:
    return [
        "# Leave out the rows that lack a value that we need.",
        f"df = df.dropna(subset={list(dict.fromkeys(columns))!r})",
    ]


def _sampling(rows: int, seed: int) -> str:
    return (
        "# Take the same random rows as the lesson did, and keep them in the file's order.\n"
        f"df = df.sample({rows}, random_state={seed}).sort_index()"
    )
