"""Ticking the steps and exercises of one lesson at a time."""

import streamlit as st

from core.course import checks
from core.course.lesson import QUIZ, Lesson
from core.course.paths import Path
from core.course.screens import Screen
from core.lessons.syllabus import LESSONS
from core.wording import counted
from core.workshop import edits
from core.workshop.workshop import Workshop, entry_of
from ui.widgets import mirror
from ui.workshop import draft

_LESSONS = {lesson.path: lesson for lesson in LESSONS}


def choose_steps(workshop: Workshop) -> None:
    example = "Such as: Machine learning for nurses, week 1"
    draft.box(st.text_input, "The workshop's title", "title", workshop.title, placeholder=example)
    label = "Your introduction, for the page that the link opens (optional)"
    draft.box(st.text_area, label, "introduction", workshop.introduction)
    path = workshop.ready_part(LESSONS).path(LESSONS, may_be_empty=True)
    lesson = _pick_lesson(path)
    st.caption(
        "Tick a step to see its exercises. Learners get one screen for each exercise that you "
        "tick, or one for the step if you tick none. A step may use terms from earlier steps."
    )
    with st.container(key="maker-ticks", gap="xxsmall"):
        for title in lesson.titles:
            _step(workshop, path, Screen(lesson, title))
    ids = [each.id for title in lesson.titles for each in edits.entries_in(workshop, lesson, title)]
    st.button(
        "Untick the whole lesson",
        type="tertiary",
        icon=":material/remove_done:",
        disabled=not ids,
        on_click=draft.edit,
        args=(edits.without, *ids),
    )


def _pick_lesson(path: Path) -> Lesson:
    """A button for each lesson, with a tick on those that the workshop uses."""
    chosen = st.session_state.get("_maker_lesson", LESSONS[0].path)
    used = {lesson.path for lesson in path.lessons}
    row = st.container(key="maker-lessons", horizontal=True, gap="xsmall")
    for name, lesson in _LESSONS.items():
        row.button(
            lesson.title,
            icon=":material/check:" if name in used else None,
            type="primary" if name == chosen else "secondary",
            size="small",
            key=f"maker-lesson-{name}",
            on_click=st.session_state.update,
            args=({"_maker_lesson": name},),
        )
    st.subheader(_LESSONS[chosen].title, anchor=False)
    return _LESSONS[chosen]


def _step(workshop: Workshop, path: Path, screen: Screen) -> None:
    lesson, entries = screen.lesson, edits.entries_in(workshop, screen.lesson, screen.step)
    minutes = sum(path.screen_minutes[place] for place in path.places(lesson, screen.step))
    note = f"{minutes:g} min"
    if screen.step == QUIZ:
        questions = path.questions(lesson)
        is_taught = any(step.quiz and path.places(lesson, step.title) for step in lesson.steps)
        which = " on the ticked steps" if is_taught else ": all, as none is on a ticked step"
        note += f", {counted(len(questions), 'question')}{which}"
    # No Markdown: a screen reader gets a tick's label as it is written.
    _tick(screen.step + (f" ({note})" if entries else ""), screen, bool(entries))
    exercises = [each for step in lesson.steps if screen.shows(step) for each in step.exercises]
    if not entries or not exercises:
        return
    with st.container(key=f"maker-exercises-{lesson.titles.index(screen.step)}", gap="xxsmall"):
        for exercise in exercises:
            own = Screen(lesson, screen.step, exercise)
            label = f"{exercise.title} ({checks.KINDS[type(exercise)].lower()})"
            _tick(label, own, entry_of(own) in entries)


def _tick(label: str, screen: Screen, is_ticked: bool) -> None:
    def change(ticked: bool) -> None:
        if ticked:
            draft.edit(edits.with_screen, screen, LESSONS)
        else:
            draft.edit(edits.without_screen, screen)

    st.checkbox(label, **mirror(f"tick-{entry_of(screen).id}", is_ticked, change))
