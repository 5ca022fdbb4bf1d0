"""A question on the stage: an exercise, or a problem of a quiz."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile
from typing import Any

import streamlit as st

from core.course import checks
from core.course.checks import Verdict
from core.course.exercise import AnyExercise, Choose, Compute, Explain, Goal, Predict
from core.course.glossary_marks import without_marks
from core.course.lesson import BEAT, PRESENT
from core.course.progress import LONGEST_ANSWER, Outcome
from core.course.quiz import Question
from core.course.replies import Reply, Tone, reply_to, solution_reply
from core.course.screens import Spot
from core.course.typed_numbers import LONGEST_NUMBER
from core.settings import differences
from core.wording import literal
from ui.cache import result_of
from ui.controls import current
from ui.course import progress
from ui.frame import step_link
from ui.stage.parts import Stage
from ui.text import block, prose
from ui.url import move_controls


@dataclass
class _Visit:
    """What is remembered of one question until the page is reloaded."""

    verdict: Verdict | None = None
    judged: Any = None  # the settings that the verdict is about
    aid: str = ""  # "Hint" or "Solution", while it is showing
    again_after: int = -1  # how many answers there were when the learner asked for another try
    shows_before: bool = False  # of a prediction that has been made


def _visit_of(id: str) -> _Visit:
    """A presentation has its own, as it has its own record."""
    visit: _Visit = progress.notes().setdefault(id, _Visit())
    return visit


def ask_again(spots: Iterable[Spot]) -> None:
    """Have these questions open afresh, although they have been answered."""
    for task in filter(None, (spot.task for spot in spots)):
        answers = progress.current().answers(task.id)
        progress.notes()[task.id] = _Visit(again_after=len(answers))
        if not isinstance(task, Question):  # the learner's own words are there to be improved
            words = answers[-1].answer if answers and isinstance(task, Explain) else ""
            st.session_state[f"answer-{task.id}"] = None if isinstance(task, Choose) else words


class Card:
    def __init__(self, spot: Spot) -> None:
        assert spot.task
        self._spot, self._run = spot, partial(result_of, spot.step.run)
        self._is_quiz = isinstance(spot.task, Question)
        self._answers = progress.current().answers(spot.task.id)
        self._visit = _visit_of(spot.task.id)
        self._is_fresh = self._visit.again_after == len(self._answers) or not self._answers
        # A problem of a quiz gets one answer, and an exercise as many as it takes.
        self.is_open = self._is_fresh or (not self._is_quiz and self._has_missed)
        self.exercise: AnyExercise = self._asked(spot.task)
        self._key = f"answer-{spot.task.id}" + (f"-{len(self._answers)}" * self._is_quiz)

    def _asked(self, task: AnyExercise | Question) -> AnyExercise:
        if isinstance(task, Question):
            return task.problem(len(self._answers) - (not self.is_open))
        kept = {name: st.session_state[name] for name in task.keeps}
        sides = ("setup", "then") if isinstance(task, Predict) else ("setup",)
        changes: Any = {side: replace(getattr(task, side), **kept) for side in sides}
        return replace(task, **changes)

    @property
    def _has_missed(self) -> bool:
        return not self._is_fresh and self._answers[-1].outcome == Outcome.WRONG

    @property
    def _has_run(self) -> bool:
        """Whether this is a prediction whose outcome may be seen."""
        is_made = not self._is_fresh or self._visit.aid == "Solution"
        return isinstance(self.exercise, Predict) and is_made

    @property
    def settings(self) -> Any:
        """Those that the experiment is to show."""
        if isinstance(self.exercise, Predict) and self._has_run and not self._visit.shows_before:
            return self.exercise.then
        return self.exercise.setup

    def mark(self, stage: Stage) -> Stage:
        """The stage without what gives the answer away, or with a prediction's outcome."""
        exercise = self.exercise
        if self.is_open and self._visit.aid != "Solution":
            stage = replace(stage, hidden=exercise.hides)
        if isinstance(exercise, Predict) and self._has_run:
            stage = replace(stage, named=(*stage.named, *(it.label for it in exercise.watch)))
            if not self._visit.shows_before:
                was = {it.label: it.text(self._run(exercise.setup)) for it in exercise.watch}
                stage = replace(stage, before=exercise.setup, was=was)
        return stage

    def next_aid(self) -> tuple[str, Callable[[], None]] | None:
        """The quiet button that helps next: a hint, then the solution, or another try."""
        if not self.is_open:
            return None if self._has_missed else ("Again", self._again)
        is_presenting = st.session_state[PRESENT]
        if self.exercise.hint and not (self._visit.aid or is_presenting):
            return "Hint", self._hint
        if self.exercise.is_withheld:
            return None
        has_one = not isinstance(self.exercise, Explain) or self.exercise.explanation
        if has_one and self._visit.aid != "Solution" and (is_presenting or not self._is_quiz):
            return "Solution", self._solve
        return None

    def show(self) -> None:
        if self.is_open:
            self._question()
        if reply := self._reply():
            self._show_reply(reply)
        if self.is_open:
            self._answer_box()
        elif self._has_missed:
            with st.container(horizontal=True, vertical_alignment="center"):
                st.form_submit_button("Try a new one", key="try-new", on_click=self._again)
                title = self._spot.step.title
                step_link(f"Look again at “{title}”", self._spot.screen.lesson, title)
        if progress.store().report.blocked and self._answers:
            st.caption(progress.BLOCKED)

    def _question(self) -> None:
        by = ":orange-badge[From your leader] " if self.exercise.by_leader else ""
        with st.container(key="stage-words"):
            prose(by + checks.question_of(self.exercise, self._run))
        # A leader's answer is for their settings, although every control can be moved.
        setup = self.exercise.setup
        if by and (moved := differences(self._on_screen(), setup)):
            st.caption(f"This question starts from {literal(checks.describe(setup, moved))}.")

    def _reply(self) -> Reply | None:
        exercise, visit = self.exercise, self._visit
        if visit.aid == "Hint":
            return Reply(Tone.AID, f"**Hint.** {exercise.hint}")
        if visit.aid == "Solution":
            return solution_reply(exercise, self._run, self._on_screen())
        if visit.verdict and visit.verdict.outcome is None:
            return Reply(Tone.AID, visit.verdict.message)
        if self._is_fresh:
            return None
        reply = reply_to(exercise, self._answers[-1], self._run, visit.verdict, visit.judged)
        if isinstance(exercise, Goal) and visit.judged and visit.judged != self._on_screen():
            return replace(reply, start=f"*At your last check:* {reply.start}")
        return reply

    def _show_reply(self, reply: Reply) -> None:
        words = reply.start
        if reply.rest:
            words += f"\n\n<details><summary>Why?</summary>\n\n{reply.rest}\n\n</details>"
        block(f'class="reply reply-{reply.tone}" role="status"', words)
        if self._has_run and not self.is_open:
            label = f"Show it {'after' if self._visit.shows_before else 'before'} the change"
            st.form_submit_button(label, type="tertiary", key="other-side", on_click=self._flip)

    def _answer_box(self) -> None:
        exercise = self.exercise
        common: dict[str, Any] = {"key": self._key, "persist_state": "session"}
        common["label_visibility"] = "visible" if self._has_missed else "collapsed"
        label = "Try again" if self._has_missed else "Your answer"
        if isinstance(exercise, Choose):
            plain = literal if exercise.by_leader else without_marks
            st.radio(label, self._untried(exercise), None, plain, width="stretch", **common)
        elif isinstance(exercise, Compute):
            common |= {"placeholder": "A number, a percentage or a fraction", "autocomplete": "off"}
            st.text_input(label, max_chars=LONGEST_NUMBER, **common)
        elif isinstance(exercise, Explain):
            common |= {"placeholder": "A sentence or two, in your own words", "height": 80}
            st.text_area(label, max_chars=LONGEST_ANSWER, **common)

    def _untried(self, exercise: Choose[Any, Any]) -> list[str]:
        """The options, without the misses of this try."""
        misses = takewhile(lambda it: it.outcome == Outcome.WRONG, reversed(self._answers))
        tried = {each.answer for each in misses if self._has_missed} - {exercise.right}
        return [option for option in checks.options_of(exercise) if option not in tried]

    def _on_screen(self) -> Any:
        return current(type(self.exercise.setup)) if self.exercise.setup else None

    def check(self) -> None:
        """Judge the answer, and record it at once: the next press may end this run."""
        exercise, visit, settings = self.exercise, self._visit, self._on_screen()
        answer = (st.session_state.get(self._key) or "").strip()
        if isinstance(exercise, Goal):
            answer = checks.moves_made(exercise, settings)
        try:
            needs_result = (
                isinstance(exercise, Compute | Goal) and settings and not exercise.by_leader
            )
            verdict = checks.check(exercise, answer, self._run(settings) if needs_result else None)
        except ValueError as error:  # the learner has edited a table into something unusable
            verdict = Verdict(None, f"Not checked. {literal(error)}")
        visit.verdict, visit.judged, visit.aid, visit.shows_before = verdict, settings, "", False
        if verdict.outcome:
            is_new = self._is_quiz or self._is_fresh
            progress.record(exercise.id, verdict.outcome, answer, is_new=is_new)
            visit.again_after = -1  # after a reset in another tab, the same count can come again
        if self._is_quiz and not st.session_state[BEAT]:
            # A link to the whole quiz opens its first question to do, which this may no longer be.
            st.session_state[BEAT] = self._spot.number

    def _hint(self) -> None:
        self._visit.aid = "Hint"

    def _solve(self) -> None:
        self._visit.aid = "Solution"
        if not progress.current().status(self.exercise.id).done:
            progress.record(self.exercise.id, Outcome.SOLUTION)
        if isinstance(self.exercise, Goal):
            solved = checks.solution_of(self.exercise, self._run).settings
            move_controls({name: getattr(solved, name) for name in self._spot.offers})

    def _again(self) -> None:
        ask_again([self._spot])
        move_controls(self._spot.values())

    def _flip(self) -> None:
        self._visit.shows_before = not self._visit.shows_before
