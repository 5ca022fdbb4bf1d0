"""The card beside an experiment: one exercise at a time."""

from collections.abc import Sequence
from contextlib import nullcontext
from typing import Any

import streamlit as st

from core.course import checks
from core.course.exercise import AnyExercise, Choose, Compute, Explain, Predict
from core.course.glossary_marks import without_marks
from core.course.lesson import Step
from core.course.progress import LONGEST_ANSWER, Status
from core.ml.own_points import OwnPoints
from core.settings import Seed, Text, controls_of
from core.wording import listed, literal
from ui import bridge
from ui.course import exercise_state as actions
from ui.course import guide, on_screen, progress, replies
from ui.course.exercise_state import answer_key, state_of

# On a narrow screen the card is a sheet over the experiment, and this folds it away.
_HANDLE = '<details class="sheet-handle" open><summary aria-label="Exercise"></summary></details>'


def exercise_card(step: Step, settings: Any) -> None:
    """Draw one of the step's exercises. `settings` are those of the experiment on screen."""
    if not guide.exercises_of(step) or guide.uses_own_file(step):
        return
    exercise = guide.exercise_of(step)
    if exercise is None:
        st.caption("There is nothing to answer here. Try the experiment, then press **Next**.")
        _other_exercises(step, None)
        return
    actions.judge_if_due(exercise, settings)
    _restore_answer(exercise)
    with st.container(border=True, key=f"exercise-{exercise.id}", gap="xsmall"):
        st.html(_HANDLE)
        _question(exercise)
        if isinstance(exercise, Predict) and exercise.id in progress.current().histories:
            _outcome(exercise, settings)
        else:
            _set_up(exercise, settings)
            _answer_and_buttons(exercise)
            replies.reply(exercise, settings)
        if progress.store().report.blocked and progress.current().events:
            st.caption(progress.BLOCKED)  # on a phone the menu, which says so too, is hidden
        _other_exercises(step, exercise)
        state = state_of(exercise)
        news = {"id": exercise.id, "replies": state.replies, "moves": state.moves}
        bridge.mount("card", data=news | {"step": step.title, "lookAt": exercise.look_at})


def _question(exercise: AnyExercise) -> None:
    kind = f":gray-badge[{checks.KINDS[type(exercise)]}]"
    if exercise.by_leader:
        kind = ":orange-badge[Written by your leader]"
    heading = f"{kind} {progress.badge(exercise.id)}"
    replies.question(heading, exercise.label, checks.question_of(exercise, on_screen.run))


def _outcome(exercise: Predict[Any, Any], settings: Any) -> None:
    """Once a prediction is made: what happened, and after a miss a second look at it."""
    with st.container(key="card-outcome", gap="xsmall"):
        replies.before_and_after(exercise, settings)
        replies.on_prediction(exercise)
    if not progress.current().status(exercise.id).done:
        st.markdown("**Now look at the experiment. What did you see?**")
        _answer_and_buttons(exercise)
        replies.help_asked_for(exercise, settings)


def _set_up(exercise: AnyExercise, settings: Any) -> None:
    """A way back, if the experiment on screen is not the one that the exercise asks about."""
    if not (drifted := checks.drift(exercise, settings)):
        return
    with st.container(horizontal=True, vertical_alignment="center", wrap=False, key="card-drifted"):
        st.button(
            "Set up",
            type="secondary" if exercise.by_leader else "primary",
            size="small",
            key="card-set-up",
            on_click=actions.set_controls,
            args=(exercise, exercise.setup),
        )
        st.caption(_needs(exercise, drifted))


def _needs(exercise: AnyExercise, names: list[str]) -> str:
    def needed(name: str) -> str:
        control = controls_of(exercise.setup)[name]
        if isinstance(control, Seed):
            return "its own sample"
        if isinstance(control, OwnPoints):
            has_some = getattr(exercise.setup, name)
            return "its own points" if has_some else "the made-up points without your changes"
        if isinstance(control, Text):
            return f"its own “{control.label}”"
        return checks.describe(exercise.setup, [name])

    start = "This question starts from" if exercise.by_leader else "This exercise needs"
    return f"{start} {literal(listed([needed(name) for name in names]))}."


def _answer_and_buttons(exercise: AnyExercise) -> None:
    # In a form, Enter in the number box presses "Check".
    in_form = isinstance(exercise, Compute)
    with st.form(f"form-{exercise.id}", border=False) if in_form else nullcontext():
        _answer_box(exercise)
        button: Any = st.form_submit_button if in_form else st.button
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            is_done = progress.current().status(exercise.id).done
            for label, kind, action in (
                ("Check", "secondary" if is_done else "primary", actions.press_check),
                ("Hint", "tertiary", actions.toggle_hint),
                ("Solution", "tertiary", actions.toggle_solution),
            ):
                key = f"{label.lower()}-{exercise.id}"
                if _has(exercise, label):
                    button(label, type=kind, key=key, on_click=action, args=(exercise,))


def _has(exercise: AnyExercise, button: str) -> bool:
    """A leader need not write a hint, or a model answer."""
    if button == "Solution" and isinstance(exercise, Explain):
        return bool(exercise.explanation)
    return button != "Hint" or bool(exercise.hint)


def _answer_box(exercise: AnyExercise) -> None:
    common: dict[str, Any] = {
        "key": answer_key(exercise),
        "label_visibility": "collapsed",
        "persist_state": "session",
    }
    saved = state_of(exercise).restored  # for a new box. One that the browser has keeps its text.
    match exercise:
        case Choose():
            options = checks.options_of(exercise)
            chosen = options.index(saved) if saved in options else None
            common |= {"on_change": actions.go_to, "args": (exercise,), "width": "stretch"}
            if exercise.by_leader:
                st.radio("Your answer", options, chosen, literal, **common)
            else:
                st.radio("Your prediction", options, chosen, without_marks, **common)
        case Compute():
            st.text_input(
                "Your answer", saved, placeholder=replies.A_NUMBER, autocomplete="off", **common
            )
        case Explain():
            example = "A sentence or two, in your own words"
            st.text_area(
                "Your answer", saved, max_chars=LONGEST_ANSWER, placeholder=example, **common
            )


def _restore_answer(exercise: AnyExercise) -> None:
    """Put the latest saved answer in the box: after a reload, or when another tab gives one."""
    state, answers = state_of(exercise), progress.current().answers(exercise.id)
    saved = answers[-1].answer if answers else ""
    if progress.current().status(exercise.id) == Status.NEW:
        state.solution = False  # left open from before a reset
    if saved == state.restored:
        return
    # After a restart, the server learns what is in the box only once it has drawn the box.
    is_drawn = answer_key(exercise) in st.session_state
    in_box = (st.session_state.get(answer_key(exercise)) or "").strip()
    may_hold_new_words = not is_drawn or in_box not in ("", state.restored)
    state.restored = saved
    if not saved:  # progress was reset
        state.verdict = None
    if may_hold_new_words:
        return
    if isinstance(exercise, Choose):
        known = saved in checks.options_of(exercise)
        st.session_state[answer_key(exercise)] = saved if known else None
    else:
        st.session_state[answer_key(exercise)] = saved


def _other_exercises(step: Step, exercise: AnyExercise | None) -> None:
    suggested = guide.suggested(step)
    practice = [each for each in step.exercises if each not in suggested]
    with st.container(horizontal=True, gap="small", key="card-lists"):
        if exercise in suggested and len(suggested) > 1:
            label = f"Exercise {suggested.index(exercise) + 1} of {len(suggested)}"
            _list(label, suggested, "card-list")
        elif suggested and exercise not in suggested:
            _list("Main exercises", suggested, "card-list")
        if practice and practice != [exercise]:
            _list("More practice", practice, "card-practice")


def _list(label: str, exercises: Sequence[AnyExercise], key: str) -> None:
    by_id, record = {each.id: each for each in exercises}, progress.current()
    # A menu's labels must differ, and a leader's titles need not. Numbers then tell them apart.
    is_numbered = any(each.by_leader for each in exercises)
    titles = {
        id: progress.marked_title(by_id[id], record, number=n * is_numbered)
        for n, id in enumerate(by_id, start=1)
    }
    st.menu_button(
        label,
        list(titles),
        format_func=titles.__getitem__,
        type="tertiary",
        size="small",
        key=key,
        on_click=lambda: actions.open_other(by_id[st.session_state[key]]),
    )
