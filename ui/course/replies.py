"""The words on a card: its question, and what it says back."""

from typing import Any

import streamlit as st

from core.course import checks
from core.course.exercise import AnyExercise, Compute, Explain, Goal, Predict
from core.course.progress import Outcome
from core.settings import differences
from core.wording import literal
from ui.course import exercise_state as actions
from ui.course import on_screen, progress
from ui.course.exercise_state import state_of
from ui.text import prose
from ui.widgets import mirror

A_NUMBER = "A number, a percentage or a fraction"


def question(badges: str, title: str, text: str) -> None:
    _block('class="question"', f"**{title}** {badges}\n\n{text}")


def note(tone: str, text: str) -> None:
    _block(f'class="reply reply-{tone}" role="status"', text)


def _block(attributes: str, text: str) -> None:
    prose(f"<div {attributes}>\n\n{text}\n\n</div>")


def reply(exercise: AnyExercise, settings: Any) -> None:
    """Below the buttons: the hint, the solution or the verdict, whichever was asked for last."""
    state = state_of(exercise)
    verdict = state.verdict
    if help_asked_for(exercise, settings) or verdict is None:
        return
    # A verdict is about what was checked. ui/bridge/card.js withdraws it when the answer changes.
    has_moved = isinstance(exercise, Compute | Goal) and differences(settings, state.judged)
    if verdict.outcome == Outcome.WRONG:
        note("wrong", f"**{'At your last check:' if has_moved else 'Not yet.'}** {verdict.message}")
        return
    explanation = checks.solution_of(exercise, on_screen.run, state.judged).explanation
    if verdict.outcome == Outcome.WRITTEN and not explanation:
        note("saved", "**Saved, not graded.**")
    elif verdict.outcome == Outcome.WRITTEN:
        note("saved", f"**Saved, not graded. Compare your answer with this one.**\n\n{explanation}")
    else:
        heading = "Your last check was right." if has_moved else "Right."
        note("right", f"**{heading}** " + "\n\n".join(filter(None, [verdict.message, explanation])))


def help_asked_for(exercise: AnyExercise, settings: Any) -> bool:
    """Show the hint, the solution, or why a press of "Check" didn't count. True if there is one."""
    state = state_of(exercise)
    if state.hint:
        note("hint", f"**Hint.** {exercise.hint}")
    elif state.solution:
        _solution(exercise, settings)
    elif state.verdict and state.verdict.outcome is None:
        note("hint", state.verdict.message)
    else:
        return False
    return True


def _solution(exercise: AnyExercise, settings: Any) -> None:
    solution = checks.solution_of(exercise, on_screen.run, settings)
    heading = "Model answer." if isinstance(exercise, Explain) else "Solution."
    answer = literal(solution.answer) if isinstance(exercise, Goal) else solution.answer
    note("hint", f"**{heading}** {answer}\n\n{solution.explanation}")
    if isinstance(exercise, Goal):
        st.button(
            "Show me",
            icon=":material/play_arrow:",
            size="small",
            key="card-show-me",
            disabled=not differences(settings, solution.settings),
            on_click=actions.set_controls,
            args=(exercise, solution.settings),
        )


def on_prediction(exercise: Predict[Any, Any]) -> None:
    """The reply to the latest prediction. It comes from the record, so it outlasts a reload."""
    record = progress.current()
    answers = record.answers(exercise.id)
    if record.status(exercise.id).done:
        explanation = checks.solution_of(exercise, on_screen.run).explanation
        note("right", f"**Right.** {exercise.right.rstrip('.')}.\n\n{explanation}")
    elif answers:
        verdict = checks.check(exercise, answers[-1].answer)
        heading = "Not yet." if len(answers) > 1 else "That is not what happened."
        # A saved answer may be an option that has been reworded since.
        why = verdict.message if verdict.outcome else ""
        note("wrong", f"**{heading}** {why} You can answer again below.")


def before_and_after(exercise: Predict[Any, Any], settings: Any) -> None:
    """The figures on both sides of a prediction, and a switch that puts either side on screen."""
    sides = {"Before": exercise.setup, "After": exercise.then}
    to_move = {name: {*differences(settings, sides[name])} - {*exercise.keeps} for name in sides}
    showing = next((name for name in sides if not to_move[name]), None)

    def show(side: str) -> None:
        actions.set_controls(exercise, sides[side])

    options = mirror(f"card-side-{exercise.id}", showing, show)
    with st.container(horizontal=True, vertical_alignment="center", wrap=False, key="card-sides"):
        st.caption("On screen" if showing else "Show again")
        st.segmented_control(
            "On screen", sides, required=True, size="small", label_visibility="collapsed", **options
        )
    rows = [" | ".join(map(literal, row)) for row in checks.changes(exercise, on_screen.run)]
    header = ["What changed | Before | After", "--- | ---: | ---:"]
    _block('class="changes"', "\n".join([*header, *rows]))
