"""Selectors for a table's columns and classes.

A choice is kept under its `key` between steps and pages until another table is loaded, so two
selectors with one key share it. Names are shown as typed. None of this goes into the URL.
"""

from collections.abc import Iterable, Sequence
from typing import Any

import streamlit as st

from core.tables import TableError
from core.tables.options import quoted
from core.tables.roles import Guess
from core.wording import literal
from ui.controls import control_row
from ui.internals import DeltaGenerator
from ui.tables import state as table_state
from ui.widgets import mirror, renew

# The keys of the choices that all lessons share.
TARGET = "target"  # whether a lesson calls it target, label or actual class
FEATURES = "features"
_LONG_MENU = 30


class AwaitingAnswer(Exception):
    """The page has asked the learner something, and there is nothing to run until they answer."""


def menu(label: str, options: Sequence[str], **look: Any) -> str | None:
    """Only a long one can be searched, because on a phone a tap then opens the keyboard."""
    search: Any = "fuzzy" if len(options) > _LONG_MENU else None
    chosen: str | None = st.selectbox(label, options, filter_mode=search, **look)
    return chosen


def choose_column(
    label: str, options: Sequence[str], *, key: str, help: str, default: str | None = None
) -> str:
    """One of `options`: at first `default`, or else the first that isn't an ID.

    It also serves for other choices that depend on the table, such as "Positive class".
    """
    wishes = choices().get(key), default, *_no_ids(options), *options
    chosen: str = next(each for each in wishes if each is not None and each in options)
    menu(label, options, help=help, **_bound(key, chosen))
    return chosen


def role_row(key: str) -> tuple[DeltaGenerator, DeltaGenerator]:
    """A row for `choose_role`, and the place below it for questions and reasons."""
    return control_row(key), st.container(gap="xxsmall")


def choose_role(
    label: str,
    options: Sequence[str],
    guess: Guess,
    *,
    key: str,
    question: str,
    help: str,
    below: DeltaGenerator,
    hint: str = "",
) -> str:
    """The learner's choice, or else a guess that is settled. With neither, `AwaitingAnswer`.

    The `question` with its `hint`, or the reason for the guess, is written in `below`.
    """
    column = choice_under(key)
    if column not in options:
        column = guess.column if guess.reason and guess.column in options else None
        if column is None:
            below.info(f"**{question}** Choose it under “{label}”. {hint}", icon=":material/help:")
        else:
            why = f"{quoted(column)} was taken as the {label.lower()} because {guess.reason}."
            below.caption(literal(why))
    bound = _bound(key, column)
    index = None if column is None else 0  # a selector that may be empty has a button to clear it
    menu(label, options, index=index, placeholder="Choose a column", help=help, **bound)
    if column is None:
        raise AwaitingAnswer
    return column


def choice_under(key: str) -> str | None:
    """What the learner chose in the selectors with this key, on any page. A guess is no choice."""
    return choices().get(key)


def set_choice(key: str, value: str | None) -> None:
    """Choose on the learner's behalf, before the selector is drawn. None lets it guess again."""
    choices()[key] = value


def choose_optional_column(
    label: str, options: Sequence[str], *, key: str, help: str
) -> str | None:
    """One of `options`, or None, which is shown as "None"."""
    chosen = choices().get(key)
    bound = _bound(key, chosen if chosen in options else None)
    return menu(label, options, index=None, placeholder="None", help=help, **bound)


def choose_columns(
    label: str,
    options: Sequence[str],
    *,
    key: str,
    help: str,
    default: Sequence[str] | None = None,
    most: int | None = None,
) -> tuple[str, ...]:
    """Up to `most` of `options`: at first `default`, or those that aren't IDs. It may be empty."""
    wanted = choices().get(key, _no_ids(options) if default is None else default)
    # A chosen column that is out of use, such as the target, comes back when it is offered again.
    waiting = [name for name in wanted if name not in options]
    bound = mirror(
        _widget_name(key),
        [name for name in wanted if name in options][:most],
        lambda chosen: choices().update({key: [*chosen, *waiting]}),
    )
    return tuple(st.multiselect(label, options, help=help, max_selections=most, wrap=True, **bound))


def show_notes(notes: Iterable[str]) -> None:
    """The `notes` of a selection: which rows were left out, what was merged or sampled."""
    if text := " ".join(filter(None, notes)):
        st.caption(f":material/info: {literal(text)}")


def show_error(error: TableError | str) -> None:
    """Why the table or the chosen columns can't be used."""
    st.warning(literal(error), icon=":material/warning:")


def _no_ids(options: Sequence[str]) -> Sequence[str]:
    table = table_state.current_table()
    return table.without_ids(options) if table else options


def choices() -> dict[str, Any]:
    """All that the learner has chosen or answered for this table, by key."""
    file = table_state.loaded()
    return file.choices if file else {}


def _widget_name(key: str) -> str:
    """A selector that is taken over from another page would come up empty, so it is replaced."""
    name, page = f"column-{key}", st.session_state.get("_page")
    last_pages = st.session_state.setdefault("_selector_pages", {})
    if last_pages.get(name, page) != page:
        renew(name)
    last_pages[name] = page
    return name


def _bound(key: str, value: Any) -> dict[str, Any]:
    """Widget options that show `value`, and remember whatever the learner changes it to."""
    return mirror(_widget_name(key), value, lambda chosen: choices().update({key: chosen}))
