"""Finding the way: the spot that the address names, the path through it, and going on."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

import streamlit as st

from core.course.exercise import OWN_PREFIX
from core.course.lesson import BEAT, EXERCISE, PRESENT, QUIZ, RECAP, Lesson
from core.course.paths import Path
from core.course.screens import Screen, Spot
from core.lessons.paths import WHOLE
from core.settings import Text
from core.tables import YOUR_FILE
from ui import url
from ui.controls import current
from ui.course import guide, place, progress
from ui.frame import ENDING, HOME, script_of
from ui.stage import card

Action = Callable[[], Any]


def spot_in_url(lesson: Lesson, *, is_presenting: bool) -> Spot | None:
    """The beat or question that is open. None means that the step is being explored."""
    title, number = st.session_state[lesson.step_parameter], st.session_state[BEAT]
    named = (it for it in guide.exercises_on(lesson, title) if it.id == st.session_state[EXERCISE])
    screen = _own_screen(lesson) or Screen(lesson, title, next(named, None))
    if is_question_missing(lesson):
        return None
    if screen.exercise or number:  # a later release may have fewer beats than a link says
        return next((spot for spot in screen.spots if spot.number == number), screen.spots[-1])
    if title == QUIZ:
        return _first_to_do(screen)
    if not is_presenting:
        return None
    if title == RECAP:
        return screen.spots[0]
    return Spot(screen, lesson.step_called(title))  # the experiment, as the learner has it


def _own_screen(lesson: Lesson) -> Screen | None:
    """The leader's question or words that the address names."""
    path = guide.current_path()
    place = path.place_by_name.get(st.session_state[EXERCISE])
    screen = None if place is None else path.screens[place]
    is_here = screen and screen.step == st.session_state[lesson.step_parameter]
    return screen if is_here and screen and screen.lesson is lesson else None


def is_question_missing(lesson: Lesson) -> bool:
    """Whether the address names a question of a workshop that the learner does not follow."""
    return st.session_state[EXERCISE].startswith(OWN_PREFIX) and not _own_screen(lesson)


def _first_to_do(quiz: Screen) -> Spot:
    """The question that a link to the whole quiz opens. Its answer must not move it on."""
    asked = guide.current_path().questions(quiz.lesson) or quiz.lesson.quiz
    spots = [spot for spot in quiz.spots if spot.task in asked]
    to_do = (it for it in spots if it.task and not progress.current().status(it.task.id).done)
    return next(to_do, spots[0])


def route_through(spot: Spot) -> Path:
    """The learner's path. Off it, the lesson as the whole course has it, or this screen alone."""
    for path in (guide.current_path(), _in_whole_course(spot.screen.lesson)):
        if spot in path.spots:
            return path
    return Path("", spot.screen.title, (spot.screen,))


@cache
def _in_whole_course(lesson: Lesson) -> Path:
    return Path("", lesson.title, tuple(each for each in WHOLE.screens if each.lesson is lesson))


def go(spot: Spot, coming_from: Spot | None = None) -> None:
    """A button's callback that opens a spot, on this page or another."""
    go_to(spot.screen.lesson, spot.values(coming_from) | {PRESENT: st.session_state[PRESENT]})


def neighbours(spot: Spot) -> tuple[Action, Action]:
    """What Back and Continue do. The learner's path runs from the home page to its ending."""
    route, ending = route_through(spot), partial(st.switch_page, ENDING)
    start: Action = partial(go_to, spot.screen.lesson, to_explore(spot))
    end = start
    if is_reviewing(spot):
        order, start, end = st.session_state["_review"], ending, ending
    elif spot in route.spots:
        order = list(route.spots)
        if route is guide.current_path():
            start, end = partial(st.switch_page, HOME), _finish
    else:  # an experiment that is presented without a beat
        order = [spot, spot.screen.spots[0]]
    here = order.index(spot)
    back = partial(go, order[here - 1], spot) if here else start
    return back, partial(go, order[here + 1], spot) if spot != order[-1] else end


def _finish() -> None:
    if not st.session_state[PRESENT]:  # a presenter's own place stays where it was
        place.reach_the_end()
    st.switch_page(ENDING)


def start_review(spots: list[Spot]) -> None:
    """Ask these questions afresh, one after another, and then return to the ending."""
    st.session_state["_review"] = spots
    card.ask_again(spots)
    go(spots[0])


def is_reviewing(spot: Spot) -> bool:
    return spot in st.session_state.get("_review", ())


def go_to(lesson: Lesson, values: dict[str, Any]) -> None:
    """A button's callback that sets these parameters of a lesson."""
    if st.session_state["_page"] == lesson.path:
        url.move_controls(values)
    else:
        st.switch_page(script_of(lesson), query_params=url.query_to_set(lesson, values))


def to_explore(spot: Spot) -> dict[str, Any]:
    """The parameters to explore what is on screen. The learner's own points and file stay."""
    step, state = spot.step, st.session_state
    values = {spot.screen.lesson.step_parameter: step.title, EXERCISE: "", BEAT: 0, PRESENT: 0}
    is_own = any(state[name] == YOUR_FILE for name in step.data_choices)
    if not step.settings or (is_own and not spot.screen.is_on_a_table):
        return values
    on_screen: Any = current(step.settings)
    for name, control in step.controls.items():
        if not isinstance(control, Text) or state[name] == getattr(step.settings, name):
            values[name] = getattr(on_screen, name)
    return values
