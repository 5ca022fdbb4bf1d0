"""The leader's view of a class on a path. It serves a live class and handed-in files alike."""

import math
from collections.abc import Callable, Mapping, Sequence
from html import escape
from itertools import pairwise
from statistics import median_low

import streamlit as st

from core.course.exercise import OWN_PREFIX, Choose, Explain
from core.course.glossary_marks import without_marks
from core.course.itinerary import AnyStop, tasks_in
from core.course.paths import Path
from core.lessons.paths import SHORT
from core.lessons.syllabus import LESSONS
from core.tables.export import safe_csv
from core.wording import counted, literal, short_names
from core.workshop.class_chart import KEY, MOST_COLUMNS, class_picture
from core.workshop.classroom import (
    Board,
    Hurdle,
    Learner,
    Totals,
    answered_before_edit,
    hurdles,
    results_table,
    stuck_elsewhere,
    totals,
    who_is_stuck,
    written_answers,
)
from ui.chart import show
from ui.course import guide
from ui.text import download, lazy_fold
from ui.workshop.first_answers import numbered, show_first_answers, show_question

SELF_REPORTED = (
    "**The results are self-reported.** A learner can change what their browser holds, and anyone "
    "can open the answer key. Use them to steer your teaching, not to grade."
)
_OTHER_VERSION = "On a screen of another version of your workshop"
_HARDEST_SHOWN, _WRONG_ANSWERS_SHOWN = 6, 3
_ROWS_WITHOUT_SCROLLING = 12


def download_results(learners: Callable[[], Sequence[Learner]], stops: Sequence[AnyStop]) -> None:
    download(
        "Download results (CSV)",
        lambda: safe_csv(results_table(learners(), stops, SHORT.task_ids())),
        "firstfit-class.csv",
        help="One row for each learner and each exercise.",
    )


def class_view(
    learners: Sequence[Learner], path: Path, board: Board, *, is_live: bool = False
) -> None:
    """The summary, and then the detail in folds. A closed fold costs a live view nothing."""
    stops, rows = tasks_in(LESSONS, path), totals(learners, path)
    _summary(rows, stops, is_live)
    _what_is_left_out(learners, path, stops)
    if stops:
        lazy_fold("The hardest exercises", _hardest, learners, stops, is_open=not is_live)
    lazy_fold("Each learner's totals", _totals, rows, path, stops, is_live, is_open=True)
    if stops:
        lazy_fold("First answers, without names", show_first_answers, learners, stops, board)
        lazy_fold("Written answers", _written, learners, stops)
        lazy_fold("Each learner in each exercise", _heatmaps, learners, stops, is_open=not is_live)


def _summary(rows: Sequence[Totals], stops: Sequence[AnyStop], is_live: bool) -> None:
    stuck = who_is_stuck(rows, right_now=is_live)
    with st.container(horizontal=True, key="class-summary", gap="medium"):
        if is_live:
            here = sum(not row.learner.is_away for row in rows)
            meaning = "Of those who have joined, the ones who have the course open now."
            st.metric("Here now", f"{here} of {len(rows)}", help=meaning, width="content")
        st.metric(
            "Done, typically",
            f"{median_low(row.done for row in rows)} of {len(stops)}",
            help="The median: at least half of the learners have done this many exercises or more.",
            width="content",
        )
        finished = sum(row.done == len(stops) for row in rows) if stops else 0
        st.metric("Finished", finished, help="They have done every exercise.", width="content")
        where = " on the screen that they have open" if is_live else ""
        st.metric(
            "Stuck now" if is_live else "Stuck",
            len({name for names in stuck.values() for name in names}),
            help=f"They have started an exercise{where}, and have not got it.",
            width="content",
        )
        with st.container(key="class-stuck"):
            st.markdown(_who_is_stuck(rows, stuck, stops))


def _who_is_stuck(
    rows: Sequence[Totals], stuck: Mapping[str, Sequence[str]], stops: Sequence[AnyStop]
) -> str:
    labels = {stop.exercise.id: stop.exercise.label for stop in stops}
    lines = [
        f":orange[**Stuck on “{labels[id]}”:**] {_names(names)}" for id, names in stuck.items()
    ]
    listed = {name for names in stuck.values() for name in names}
    if others := [
        it.learner.name for it in rows if it.unfinished and it.learner.name not in listed
    ]:
        lines.append(f"**Left an exercise without getting it:** {_names(others)}")
    return "  \n".join(lines) or ":gray[No exercise here was started and left undone.]"


def _names(names: Sequence[str]) -> str:
    return ", ".join(map(literal, short_names(names)))


def _what_is_left_out(learners: Sequence[Learner], path: Path, stops: Sequence[AnyStop]) -> None:
    """Without these, the figures above could pass for an all-clear."""
    notes = []
    if names := stuck_elsewhere(learners, path):
        notes.append(f"**Stuck on an exercise that is not shown here:** {_names(names)}")
    for stop in stops:
        if stop.exercise.id.startswith(OWN_PREFIX) and (
            count := answered_before_edit(learners, stop)
        ):
            notes.append(
                f"**“{stop.exercise.label}” was edited after {counted(count, 'learner')} had "
                "answered it.** Those answers count as they were judged then."
            )
    with st.container():  # always there, so that the folds below it stay as they are
        if notes:
            st.warning("\n\n".join(notes))


def _totals(rows: Sequence[Totals], path: Path, stops: Sequence[AnyStop], is_live: bool) -> None:
    """In HTML, which is far quicker to send every second or two than a table from pandas."""
    titles = {stop.exercise.id: stop.exercise.title for stop in stops}
    where = "Screen" if is_live else "Latest answer"
    headings = ("Learner", where, "Done", "Right first time", "Started, not done")
    head = "".join(f'<th scope="col">{heading}</th>' for heading in headings)
    body = "".join(_totals_row(row, path, titles, is_live) for row in rows)
    is_long = is_live and len(rows) > _ROWS_WITHOUT_SCROLLING
    with st.container(height=425 if is_long else "content", border=False):
        st.html(
            f'<table class="totals"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>'
        )


def _totals_row(row: Totals, path: Path, titles: dict[str, str], is_live: bool) -> str:
    where = _OTHER_VERSION if row.learner.screen else "Not started"
    if row.place is not None:
        number = f"{row.place + 1}. " if is_live else ""
        screen = path.screens[row.place]
        where = f"{number}{escape(screen.title)} <small>· {escape(screen.lesson.title)}</small>"
    if row.learner.is_away:
        where += " <b>(away)</b>"
    elif row.stuck_on and is_live:
        where += ' <b class="stuck">stuck</b>'
    unfinished = "; ".join(titles[id] for id in row.unfinished)
    cells = (where, f"{row.done}&nbsp;of&nbsp;{len(titles)}", row.first_time, escape(unfinished))
    name = f'<th scope="row">{escape(row.learner.name)}</th>'
    return f"<tr>{name}{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>"


def _written(learners: Sequence[Learner], stops: Sequence[AnyStop]) -> None:
    asked = {stop.exercise.id: stop for stop in stops if isinstance(stop.exercise, Explain)}
    if not asked:
        st.markdown("No question here asks for a written answer.")
        return
    id = st.selectbox("Written question", list(asked), format_func=numbered(stops).__getitem__)
    show_question(asked[id])
    rows = "".join(
        f"<li><b>{escape(name)}</b><p>{escape(first)}</p>"
        + (f"<p><b>Changed to:</b> {escape(latest)}</p></li>" if latest != first else "</li>")
        for name, first, latest in written_answers(learners, id)
    )
    st.html(f'<ul class="answer-quotes">{rows or "<li>Nobody has answered yet.</li>"}</ul>')


def _heatmaps(learners: Sequence[Learner], stops: Sequence[AnyStop]) -> None:
    st.caption(KEY)
    grid = st.grid(3, min_column_width=320, gap="medium")
    charts = math.ceil(len(stops) / MOST_COLUMNS)
    starts = [len(stops) * number // charts for number in range(charts + 1)]  # in even parts
    for start, end in pairwise(starts):
        with grid.container():
            show(class_picture(learners, stops[start:end], start + 1))


def _hardest(learners: Sequence[Learner], stops: Sequence[AnyStop]) -> None:
    hardest = hurdles(learners, stops)[:_HARDEST_SHOWN]
    if not hardest:
        st.markdown("Nobody gave a wrong answer or needed a solution here.")
    grid = st.grid(3, min_column_width=280, border=True)
    for hurdle in hardest:
        with grid.container(gap="xsmall"):
            _hurdle(hurdle)


def _hurdle(hurdle: Hurdle) -> None:
    # A Markdown link opens a new tab. Leaving this page would empty the box of files.
    label, address = hurdle.stop.exercise.label, guide.address_of(hurdle.stop.spot)
    st.markdown(f"**[{label}]({address})**" if address else f"**{label}**")
    st.caption(
        f"{hurdle.tripped} of the {hurdle.started} who started it gave a wrong answer or needed "
        f"the solution. Still stuck: {hurdle.stuck}."
    )
    # In a leader's option, double square brackets are no glossary mark.
    plain = str if isinstance(hurdle.stop.exercise, Choose) else without_marks
    wrong = [
        f"- **{count} ×** {literal(plain(answer))}"
        for answer, count in hurdle.wrong_answers[:_WRONG_ANSWERS_SHOWN]
    ]
    if wrong:
        st.markdown("\n".join(["Commonest wrong answers:", *wrong]))
