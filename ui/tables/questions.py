"""Asks about a learner's table, one question at a time, and lets each answer be changed later."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import streamlit as st

from core.tables import Dataset, TableError
from core.tables.leaks import Leak, find_leak
from core.tables.options import Answer, Question
from core.wording import literal
from ui.cache import private
from ui.tables.columns import AwaitingAnswer, choices, menu, set_choice, show_error
from ui.tables.details import show_top_rows
from ui.text import fold
from ui.widgets import mirror

_IN_FORCE = "_table_answers"  # those that this run has used: by key, the question and the answer


class _Unanswered(AwaitingAnswer):
    def __init__(self, key: str, question: Question[Any]) -> None:
        self.key, self.question = key, question


@contextmanager
def asking() -> Iterator[None]:
    """Stops its block at the first open question or `TableError`, and shows that at the top."""
    top, st.session_state[_IN_FORCE] = st.container(), {}
    try:
        yield
    except _Unanswered as open_one:
        with top:
            ask(open_one.key, open_one.question, partial(set_choice, open_one.key))
    except AwaitingAnswer:
        pass
    except TableError as error:
        with top:
            show_error(error)
    if in_force := st.session_state[_IN_FORCE]:
        with fold("Your answers"):
            for key, text in in_force.items():
                with st.container(horizontal=True, vertical_alignment="center", wrap=False):
                    st.markdown(literal(text), width="stretch")
                    st.button("Change", f"change-{key}", on_click=set_choice, args=(key, None))


def answer_to(key: str, question: Question[Answer]) -> Answer:
    """What the learner answered, on any page. Call it inside `asking`, which otherwise asks."""
    meanings = dict(question.answers + question.others)
    label = choices().get(key, question.answers[0][0] if question.is_settled else None)
    if label not in meanings:
        raise _Unanswered(key, question)
    assumed = "" if key in choices() else " (assumed)"
    st.session_state[_IN_FORCE][key] = f"{question.text} {label}{assumed}."
    return meanings[label]


def answers_in_force() -> tuple[str, ...]:
    """Each question that this run's result rests on, with its answer."""
    return tuple(st.session_state.get(_IN_FORCE, {}).values())


def ask(name: str, question: Question[Any], take: Callable[[str], None]) -> None:
    """Draw a question. `take` is given the label of the learner's answer."""
    with st.container(key=f"ask-{name}", border=True, gap="xsmall"):
        st.markdown(f"**{literal(question.text)}**\n\n{literal(question.why)}")
        if question.rows:
            show_top_rows(question)
        with st.container(horizontal=True, gap="xsmall"):
            for number, (label, _) in enumerate(question.answers):
                kind: Any = "secondary" if number else "primary"
                key = f"answer-{number}-{name}"
                st.button(literal(label), key, type=kind, on_click=take, args=(label,))
        if others := [label for label, _ in question.others]:
            look: Any = {"placeholder": "Another answer", "label_visibility": "collapsed"}
            menu(
                "Another answer", others, index=None, **look, **mirror(f"other-{name}", None, take)
            )


def ask_about_leaks(
    dataset: Dataset, rows: tuple[int, ...] | None = None, positive: str | None = None
) -> None:
    """Question the features that give the target away in these rows. `leaks` has the answers."""
    known = leaks(dataset.target, left_out=False)
    if leak := private(find_leak, dataset, rows, positive, known):
        questioned = choices().setdefault(f"leaks-{dataset.target}", [])
        questioned += [] if leak.columns in questioned else [leak.columns]
        raise _Unanswered(_key_of(leak, dataset.target), leak.question)


def leaks(target: str, *, left_out: bool) -> tuple[str, ...]:
    """The columns that were questioned and then left out, or those that were kept."""
    names: list[str] = []
    for columns in choices().get(f"leaks-{target}", ()):
        leak = Leak(columns, "", is_likely=True)
        key = _key_of(leak, target)
        if choices().get(key) and bool(answer_to(key, leak.question)) == left_out:
            names += columns
    return tuple(names)


def _key_of(leak: Leak, target: str) -> str:
    return f"leak-{choices()[f'leaks-{target}'].index(leak.columns)}-{target}"
