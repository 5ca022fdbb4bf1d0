"""The figures and remarks, worded so that they are true of the result in hand."""

from typing import Any

from ....course.exercise import Watch
from ....ml.one_hot import Encoding, Source, shortened
from ....wording import counted, listed, literal

TABLE, ENCODED = "table", "encoded"  # the picture, and what it gains
NEW_COLUMNS = Watch[Any]("New columns", lambda it: f"{len(it.encoding.new):,}")

_MOST_NAMED = 6
_ONLY_ZEROS = "Its rows have a 0 for all the other levels."


def on_table(encoding: Encoding) -> str:
    """What became of the columns, and of every cell that needed a decision."""
    sources, new = encoding.sources, len(encoding.new)
    if not sources:
        return "No column is treated as categorical, so there is nothing to encode."
    opening = "The column" if len(sources) == 1 else "The columns"
    names = _named([each.name for each in sources])
    sentences = [f"{opening} {names} became {counted(new, 'new column')}."]
    if not encoding.drop_first:
        for_each = " for each original column" if len(sources) > 1 else ""
        sentences.append(
            f"In the new columns, every row has exactly one 1{for_each}. That cell is called "
            "*hot*, which gives one-hot encoding its name."
        )
    elif len(sources) == 1:
        first = _named([sources[0].counts.index[0]])
        sentences.append(f"The level {first} has no column. {_ONLY_ZEROS}")
    else:
        sentences.append(f"The first level of each has no column. {_ONLY_ZEROS}")
    sentences += _few([_grouping(each) for each in sources if each.rare_level])
    sentences += _few([_gaps(each) for each in sources if each.missing_level])
    if encoding.rows_left_out:
        rows = counted(encoding.rows_left_out, "row")
        sentences.append(f"We left out {rows} with an empty categorical cell.")
    if empty := encoding.empty_numbers:
        sentences.append(
            f"The columns of numbers still have {counted(empty, 'empty cell')}, and many models "
            "cannot use empty cells."
        )
    sentences += _few(
        [
            f"The name {_named([column.usual_name])} was taken, so level {_named([column.level])} "
            f"of {_named([column.source])} is in {_named([column.name])}."
            for column in encoding.renamed
        ]
    )
    return " ".join(sentences)


ABOUT_CHOICES = """
    **Dropping a level.** In the starting table, a row with a 0 for human, octopus and penguin
    must be an alien. So you can leave one of the new columns out and lose nothing.
    Statisticians often do that, and you can try it under **More**. For making predictions, it
    is fine to keep every column.

    **Empty cells.** A missing value can be a useful clue, so here it becomes one more level.
    Under **More** you can leave such rows out instead. Take care with `pd.get_dummies`: by
    default it gives an empty cell a row of 0s, with no warning.

    **Rare levels.** Under **More**, levels with few rows can share one column. The step “The
    price” shows why you might want that.

    **Spelling.** To the computer, *human* and *Human* are two different levels.
    """


def _grouping(source: Source) -> str:
    return (
        f"In {_named([source.name])}, the level {_named([source.rare_level])} stands for "
        f"{counted(source.rare_levels, 'rare level')}."
    )


def _gaps(source: Source) -> str:
    return (
        f"In {_named([source.name])}, the level {_named([source.missing_level])} stands for "
        f"{counted(int(source.counts[str(source.missing_level)]), 'empty cell')}."
    )


def _few(sentences: list[str]) -> list[str]:
    rest = len(sentences) - _MOST_NAMED
    if rest > 0:
        return [*sentences[:_MOST_NAMED], f"The same goes for {rest:,} more."]
    return sentences


def _named(names: list[str | None]) -> str:
    shown = [f"<b>{literal(shortened(str(name)))}</b>" for name in names[:_MOST_NAMED]]
    if rest := len(names) - len(shown):
        shown.append(f"{rest:,} more")
    return listed(shown)
