"""Guided and Present: one beat at a time, with the picture in view and one main button."""

import html
from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from core.course import checks
from core.course.lesson import PRESENT, RECAP
from core.course.paths import Path
from core.course.quiz import Question
from core.course.screens import Spot
from ui import controls, own_work
from ui.cache import result_of
from ui.course import guide, place
from ui.frame import go_link, menu_links, offer_notebook, preview_notice
from ui.live_class import member, wall
from ui.stage import bar, running, way
from ui.stage.card import Card
from ui.stage.parts import Drawer, Places, Stage
from ui.tables import handed_out
from ui.text import block, prose

_PROJECTOR_SCALE = 1.7  # the smallest type of a chart becomes 20 px
_LAPTOP_SCALE = 1.3


def show(spot: Spot, draw: Drawer, *, is_presenting: bool) -> None:
    route, card = way.route_through(spot), Card(spot) if spot.task else None
    own_work.lend(spot.values())
    controls.pin(spot.pinned(card.settings if card else spot.settings))
    frame = st.container(key="present" if is_presenting else "guided", gap=None)
    with running.in_turn(spot.screen.lesson), frame:
        _head(spot, route, is_presenting)
        above = st.container(key="stage-above", gap=None)
        with above:
            preview_notice()
        picture = st.container(key="stage-picture", gap=None)
        knobs, figures = (st.container(key=f"stage-{name}") for name in ("controls", "figures"))
        stage = Stage(spot.step, Places(picture, knobs, figures, figures), spot.shows)
        stage.scale = _scale(is_presenting)
        with st.container(key="stage-panel", gap=None):
            _panel(spot, card, stage)
        if card and isinstance(spot.task, Question):
            with picture:
                block('class="facts"', card.exercise.facts)
        elif spot.screen.is_note:
            with picture:
                block('class="facts title-card"', spot.screen.label)
        elif not spot.screen.is_on_a_table or handed_out.set_up_for(spot.screen, picture):
            running.draw_parts(draw, card.mark(stage) if card else stage, above)
        if spot.screen.step == RECAP and spot == spot.screen.spots[-1]:
            with figures:
                offer_notebook(spot.screen.lesson)
    member.report(route.screens[route.spots[spot]] if spot in route.spots else spot.screen)


def _scale(is_presenting: bool) -> float:
    if is_presenting:
        return _PROJECTOR_SCALE
    return 1 if "Mobi" in st.context.headers.get("User-Agent", "") else _LAPTOP_SCALE


def _head(spot: Spot, route: Path, is_presenting: bool) -> None:
    lesson = spot.screen.lesson
    with st.container(key="stage-head", horizontal=True, wrap=False, vertical_alignment="center"):
        if not is_presenting:
            menu = st.popover("Menu", key="stage-menu", type="tertiary", on_change="rerun")
            if menu.open:
                with menu:
                    menu_links()
        st.html(_title_and_count(spot, route, is_presenting))
        if not spot.screen.is_note:
            go_link("Explore", lesson, way.to_explore(spot))
        if spot.beat or spot.task:
            offered = {name: st.session_state[name] for name in spot.offers}
            values = spot.values() | offered | {PRESENT: int(not is_presenting)}
            if is_presenting and spot.task:
                wall.first_answers_link(spot.task.id, values | {PRESENT: 1})
            go_link("Leave" if is_presenting else "Present", lesson, values)
        if not is_presenting:
            member.sign()


def _title_and_count(spot: Spot, route: Path, is_presenting: bool) -> str:
    """The bar moves with every beat, and the count with every screen of the learner's path."""
    line, saved = f"<h1>{html.escape(spot.screen.heading)}</h1>", ""
    if way.is_reviewing(spot):
        return f'<div class="stage-title" data-spot="{html.escape(spot.name)}">{line}</div>'
    if spot in route.spots:
        passed, count = [*route.spots].index(spot) + 1, len(route.spots)
        line += f'<progress aria-label="How far you are" value="{passed}" max="{count}"></progress>'
    if route is guide.current_path():
        line += f"<span>{route.spots[spot] + 1} of {len(route.screens)}</span>"
    if not is_presenting:
        saved = place.remember(spot, route)
    return f'<div class="stage-title" data-spot="{html.escape(spot.name)}" {saved}>{line}</div>'


def _panel(spot: Spot, card: Card | None, stage: Stage) -> None:
    """The words and the buttons. They are a form, so choosing or typing an answer costs no run."""
    with (
        st.container(key=f"exercise-{card.exercise.id}" if card else "beat", gap=None),
        st.form(spot.name, border=False),
    ):
        text = st.container(key="stage-text", gap="xsmall")
        bar.show(spot, card)  # first, since Enter in a box presses the first button
        with text:
            if card:
                _lead(spot, stage.settings)
                card.show()
            elif spot.beat:
                with st.container(key="stage-words"):
                    prose(_words(spot, stage.settings))


def _words(spot: Spot, settings: Any) -> str:
    assert spot.beat
    return str(checks.worked(spot.beat.words, partial(result_of, spot.step.run), settings))


def _lead(spot: Spot, settings: Any) -> None:
    """Where there is room, the beat that led up to a question stays above it."""
    if spot.screen.exercise and spot.screen.exercise.lead:
        lead = spot.screen.spots[-2]
        if not lead.offers:  # its task would be a second one
            block('class="lead"', _words(lead, replace(settings, **lead.pinned(lead.settings))))
