"""Pages to print: a learner's take-home record, and the leader's answer key."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from html import escape
from itertools import groupby

from ..settings import differences
from . import checks
from .checks import Solution
from .exercise import AnyExercise, Choose, Compute, Explain
from .glossary import entries_of
from .itinerary import AnyStop, QuizStop, Stop
from .markdown_html import blocks_as_html, line_as_html
from .paths import Path
from .progress import Event, Outcome, Progress
from .quiz import Problem

_STYLE = """
body { max-width: 46rem; margin: 2rem auto; padding: 0 1rem; color: #1f2130; background: #fff;
  font: 11pt/1.45 system-ui, sans-serif; overflow-wrap: anywhere }
h1 { margin-bottom: 0 }
h2 { margin-top: 2rem; border-bottom: 2px solid #5b47d6; break-after: avoid }
h3 { margin: 0; font-size: 1.05rem }
p, ul, ol { margin: 0.4rem 0 }
article { padding: 0.8rem 0; border-bottom: 1px solid #dcdbe6; break-inside: avoid }
q { white-space: pre-wrap }
.quiet { color: #55576a; font-size: 0.9rem }
.solution { margin-top: 0.5rem; padding: 0.1rem 0.8rem; border-left: 3px solid #8471f0 }
@media print { body { margin: 0; max-width: none } .screen { display: none } }
"""
_MOST_PROBLEMS = 20  # of one quiz question
_OUTCOMES = {Outcome.RIGHT: "right", Outcome.WRONG: "not right", Outcome.WRITTEN: "not graded"}


@dataclass(frozen=True)
class Worked:
    """The texts of an exercise that take running its experiment."""

    question: str
    solution: Solution


def work_out(stop: Stop) -> Worked:
    exercise, run = stop.exercise, stop.step.run
    return Worked(checks.question_of(exercise, run), checks.solution_of(exercise, run))


Worker = Callable[[Stop], Worked]  # `work_out`, perhaps with a memory


def take_home_record(
    progress: Progress,
    stops: Sequence[AnyStop],
    day: date,
    worker: Worker = work_out,
    path: Path | None = None,
) -> str:
    """HTML with what the learner has started: questions, answers, explanations, recaps and terms.

    With a `path`, it counts what is done on that path, and has the terms of its earlier steps too.
    """

    def article(stop: AnyStop) -> str:
        id = stop.exercise.id
        standing, answers = progress.standing(id).value, progress.answers(id)
        if isinstance(stop, QuizStop):
            if len(answers) > _MOST_PROBLEMS:
                standing += f" · the latest {_MOST_PROBLEMS} tries"
            return _quiz_heading(stop, standing) + "".join(
                _problem(stop.exercise.problem(attempt), f"<ul>{_try(answer)}</ul>")
                for attempt, answer in list(enumerate(answers))[-_MOST_PROBLEMS:]
            )
        worked, tries = worker(stop), "".join(map(_try, answers))
        is_withheld = stop.exercise.is_withheld and all(
            it.outcome != Outcome.RIGHT for it in answers
        )
        return (
            _question(stop, worked, standing)
            + (f"<p><b>Your answers</b></p><ol>{tries}</ol>" if tries else "")
            + ("" if is_withheld else _solution(stop.exercise, worked.solution))
        )

    started = [stop for stop in stops if stop.exercise.id in progress.histories]
    counted = path.task_ids() if path else [stop.exercise.id for stop in stops]
    done = f"{progress.count_done(counted)} of {len(counted)} exercises done"
    parts = [progress.name.strip(), f"{day.day} {day:%B %Y}", path.title if path else "", done]
    sections = _sections(started, article, lambda own: _to_remember(own, path))
    return _document("First Fit: your record", " · ".join(filter(None, parts)), sections)


def _to_remember(started: Sequence[AnyStop], path: Path | None) -> str:
    """The recap and the terms of the steps that the learner has been through in a lesson."""
    lesson, spots = started[0].lesson, list(path.spots if path else ())
    furthest = max((spots.index(stop.spot) for stop in started if stop.spot in spots), default=0)
    passed = (spot for spot in spots[:furthest] if not spot.screen.is_note)
    seen = {spot.step for spot in (*passed, *(stop.spot for stop in started))}
    steps = [step for step in lesson.steps if step in seen]
    lines = (line_as_html(str(beat.words)) for step in steps for beat in step.recap)
    recap = "".join(f"<li>{line}</li>" for line in lines)
    terms = "".join(
        f"<li><b>{escape(entry.name)}.</b> {escape(entry.meaning)}</li>"
        for entry in entries_of([lesson])
        if lesson.step_called(entry.step) in seen
    )
    lists = {"Recap": recap, "Terms": terms}
    return "".join(f"<h3>{name}</h3><ul>{items}</ul>" for name, items in lists.items() if items)


def answer_key(stops: Sequence[AnyStop], worker: Worker = work_out, title: str = "") -> str:
    """HTML with every exercise's solution and tolerance, and the reply to each wrong option."""

    def article(stop: AnyStop) -> str:
        number = f"Question {stops.index(stop) + 1}"  # as in the class view
        if isinstance(stop, QuizStop):
            problem = stop.exercise.problem(0)
            note = f"{number} · These are the numbers of everybody's first try"
            return _quiz_heading(stop, note) + _problem(problem) + _tolerance(problem)
        exercise, worked = stop.exercise, worker(stop)
        hint = blocks_as_html("**Hint.** " + exercise.hint)
        return (
            _question(stop, worked, number)
            + (_options(exercise) if isinstance(exercise, Choose) else "")
            + (f'<div class="quiet">{hint}</div>' if exercise.hint else "")
            + _solution(exercise, worked.solution)
            + _tolerance(exercise)
        )

    about = "Every figure is worked out from the experiment as the exercise sets it up."
    if any(isinstance(stop, Stop) and stop.exercise.by_leader for stop in stops):
        about += " The leader's own questions have the answers that the leader gave."
    return _document(
        f"Answer key: {escape(title or 'First Fit')}", about, _sections(stops, article)
    )


def _tolerance(exercise: AnyExercise) -> str:
    if not isinstance(exercise, Compute):
        return ""
    margin = checks.as_given(exercise.tolerance, exercise.share).replace("%", " percentage points")
    words = f"± {margin}" if exercise.tolerance else "none. Only this number is right"
    return f'<p class="quiet">Tolerance: {words}.</p>'


def _sections(
    stops: Iterable[AnyStop],
    article: Callable[[AnyStop], str],
    opening: Callable[[Sequence[AnyStop]], str] = lambda _: "",
) -> str:
    lessons = [list(own) for _, own in groupby(stops, key=lambda stop: stop.lesson.title)]
    return "".join(
        f"<h2>{escape(own[0].lesson.title)}</h2>\n{opening(own)}"
        + "".join(f"<article>{article(stop)}</article>\n" for stop in own)
        for own in lessons
    )


def _document(title: str, about: str, sections: str) -> str:
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{title}</title><style>{_STYLE}</style></head>\n<body><h1>{title}</h1>"
        f'<p class="quiet">{escape(about)}</p>'
        '<p class="quiet screen">Use your browser\'s Print command for paper or a PDF.</p>\n'
        f"{sections or '<p>No exercise is started yet.</p>'}</body></html>\n"
    )


def _quiz_heading(stop: QuizStop, note: str) -> str:
    return f'<h3>{escape(stop.exercise.title)}</h3><p class="quiet">Quiz · {escape(note)}</p>'


def _problem(problem: Problem, given: str = "") -> str:
    right = f"{problem.right.rstrip('.')}. " if isinstance(problem, Choose) else ""
    solution = blocks_as_html(f"**Solution.** {right}{checks.solution_of(problem).explanation}")
    question = blocks_as_html(f"{problem.facts}\n\n{checks.question_of(problem)}")
    return f'{question}{given}<div class="solution">{solution}</div>'


def _question(stop: Stop, worked: Worked, note: str) -> str:
    exercise, setup = stop.exercise, stop.exercise.setup
    tags = [checks.KINDS[type(exercise)], note]
    if exercise.by_leader:
        tags.insert(0, "Written by the workshop's leader")
    if exercise.is_withheld:
        tags.append("Learners can't open its solution")
    changed = checks.describe(setup, differences(setup, type(setup)()))
    place = f"Step “{stop.step.title}”" + (f", with {changed}." if changed else ", as it starts.")
    return (
        f"<h3>{escape(exercise.title)}</h3>"
        f'<p class="quiet">{escape(" · ".join(tags))}<br>{escape(place)}</p>'
        f"{blocks_as_html(worked.question)}"
    )


def _options(exercise: Choose[object, object]) -> str:
    replies = {text: f"Wrong: {why}".removesuffix(": ") for text, why in exercise.wrong.items()}
    items = []
    for text in checks.options_of(exercise):
        reply = blocks_as_html(replies.get(text, "**Right.**"))
        shown = escape(text) if exercise.by_leader else line_as_html(text)
        items.append(f'<li>{shown}<div class="quiet">{reply}</div></li>')
    return f"<ol>{''.join(items)}</ol>"


def _try(event: Event) -> str:
    return f"<li><q>{escape(event.answer)}</q> ({_OUTCOMES[event.outcome]})</li>"


def _solution(exercise: AnyExercise, solution: Solution) -> str:
    if not (solution.answer or solution.explanation):  # a leader need not give a model answer
        return ""
    heading = "Model answer." if isinstance(exercise, Explain) else "Solution."
    return (
        f'<div class="solution"><p><b>{heading}</b> {line_as_html(solution.answer)}</p>'
        f"{blocks_as_html(solution.explanation)}</div>"
    )
