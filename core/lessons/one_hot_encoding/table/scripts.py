"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

import pandas as pd

from ....examples.cells import as_code, cell_of, fill_example
from ....examples.reading import DataFile
from ....ml.one_hot import Encoding
from ....tables.classes import NUMBER_AS_NAME
from .organisms import EncodedOrganisms, read_rows
from .own_file import EncodedFile

_PANDAS, _SCIKIT_LEARN = (
    "one_hot_encoding/encode_with_pandas",
    "one_hot_encoding/encode_with_scikit_learn",
)


def organisms_scripts(result: EncodedOrganisms) -> dict[str, str]:
    """The same encoding with each of the two tools."""
    table = read_rows(result.settings.encoding_rows).itertuples(index=False)
    rows = [tuple(None if pd.isna(cell) else cell for cell in row) for row in table]
    return _both_ways(result.encoding, {}, rows=rows)


def file_scripts(result: EncodedFile, file: DataFile) -> dict[str, str]:
    """The same encoding with each of the two tools."""
    lines = [file.lines]
    if result.declared:
        lines.append("# These numbers are categories, not amounts, so they become text.")
    as_text = f"map({as_code(NUMBER_AS_NAME)}.format, na_action='ignore')"
    lines += [f"{_column(name)} = {_column(name)}.{as_text}" for name in result.declared]
    return _both_ways(result.encoding, {"Data": "\n".join(lines)})


def _both_ways(encoding: Encoding, data: dict[str, str], **settings: object) -> dict[str, str]:
    settings |= {
        "categorical": [source.name for source in encoding.sources],
        "numeric": encoding.numeric,
        "drop_first": encoding.drop_first,
    }
    tidying, ordering = _tidying(encoding), _ordering(encoding)

    def fill(example: str, use_the_order: str) -> str:
        before = [*ordering, use_the_order] if ordering else []
        encode = [*before, cell_of(example, "Encode"), *_renaming(encoding)]
        swap = data | {"Tidy the levels": "\n".join(tidying), "Encode": "\n".join(encode)}
        return fill_example(example, swap, **settings)

    as_ordered = "df = df.astype({name: pd.CategoricalDtype(levels[name]) for name in categorical})"
    return {
        "pandas": fill(_PANDAS, as_ordered),
        "scikit-learn": fill(_SCIKIT_LEARN, "encoder.set_params(categories=list(levels.values()))"),
    }


def _column(name: str) -> str:
    return f"df[{as_code(name)}]"


def _tidying(encoding: Encoding) -> list[str]:
    lines = []
    if encoding.rows_left_out:
        lines.append("df = df.dropna(subset=categorical)  # leave out the rows with no level")
    for source in encoding.sources:
        column = _column(source.name)
        if source.rare_level:
            lines += [
                "# Look up how many rows have each row's level. The rare levels get one name.",
                f"rare = {column}.map({column}.value_counts()) < {encoding.min_rows}",
                f"{column} = {column}.mask(rare, {as_code(source.rare_level)})",
            ]
        if source.missing_level:
            filling = f"{column} = {column}.fillna({as_code(source.missing_level)})"
            lines.append(f"{filling}  # an empty cell becomes one more level")
    return lines


def _ordering(encoding: Encoding) -> list[str]:
    orders = {source.name: list(source.counts.index) for source in encoding.sources}
    lines = [
        f"levels[{as_code(name)}] = {as_code(levels)}"
        for name, levels in orders.items()
        if levels != sorted(levels)
    ]
    return lines and [
        "# Sorted as text, 10 would come before 2. So we give the order of the levels.",
        "levels = {name: sorted(df[name].unique()) for name in categorical}",
        *lines,
    ]


def _renaming(encoding: Encoding) -> list[str]:
    names = {encoding.columns.index(column): column.name for column in encoding.renamed}
    if not names:
        return []
    return [
        "# Some new columns got a name that another column has. Here are their places and names.",
        f"renamed = {as_code(names)}",
        "new_columns.columns = [renamed.get(place, old) for place, old in enumerate(new_columns)]",
    ]
