"""Lets the learner add and remove points on a chart: by click or tap, by keyboard, with Undo."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

import streamlit as st

from core.charts.own_points import with_own_points
from core.charts.picture import Picture
from core.ml.own_points import (
    ADD_A,
    ADD_B,
    MOST_CHANGES,
    REMOVE,
    STEP,
    Edits,
    Plane,
    read_edits,
    whole_steps,
)
from ui.chart import show
from ui.clicks import Click, clickable
from ui.stage.parts import Stage
from ui.url import move_controls
from ui.widgets import mirror

_TOOLS = {"Add": ADD_A, "Remove": REMOVE}
_CLASS_TOOLS = {"Class A": ADD_A, "Class B": ADD_B, "Remove": REMOVE}
_HELP = "Show the tools to remove a point, to undo, or to start from an empty chart."


@dataclass
class _Editor:
    """What is remembered about one experiment's points during a visit."""

    name: str  # of the setting that holds the changes
    text: str = ""  # that setting, when it was last seen
    earlier: deque[str] = field(default_factory=lambda: deque(maxlen=2 * MOST_CHANGES))
    is_open: bool = False  # the tools are showing
    refusal: str = ""  # why the last click did nothing

    def catch_up(self) -> None:
        """Note a change by a link, Back, Reset or an exercise, so that Undo can take it back."""
        text = st.session_state[self.name]
        if text == self.text:
            return
        if self.earlier and self.earlier[-1] == text:
            self.earlier.pop()
        elif self.text:
            self.earlier.append(self.text)
        self.text, self.refusal, self.is_open = text, "", self.is_open or bool(text)

    def change_to(self, edits: Edits) -> None:
        self.catch_up()
        self.earlier.append(self.text)
        self._set(edits.text)

    def undo(self) -> None:
        """After a reload nothing is remembered, but the text has its changes in order."""
        self.catch_up()
        self._set(
            self.earlier.pop() if self.earlier else read_edits(self.text).without_the_last().text
        )

    def use(self, kind: str, plane: Plane, x: float, y: float, reach: tuple[float, float]) -> None:
        """Add or remove a point at (x, y)."""
        plane = replace(plane, text=st.session_state[self.name])  # with the clicks before this one
        try:
            edits = plane.removing(x, y, reach) if kind == REMOVE else plane.adding(x, y, kind)
        except ValueError as error:
            self.refusal = str(error)
        else:
            self.change_to(edits)

    def _set(self, text: str) -> None:
        self.text, self.refusal, self.is_open = text, "", True
        move_controls({self.name: text})


def editable(
    stage: Stage,
    part: str,
    make: Callable[[], Picture],
    plane: Plane,
    *,
    setting: str,
    caption: str = "",
    purpose: str = "to add a point",
    classes: bool = False,
) -> None:
    """A picture of the plane on which a click changes `setting`, and the tools that go with it.

    `purpose` completes the invitation "Click or tap the chart ...".
    """
    editor = st.session_state.setdefault("_point_editors", {}).setdefault(setting, _Editor(setting))
    editor.catch_up()
    tools = _CLASS_TOOLS if classes else _TOOLS

    def on_click(click: Click) -> None:
        editor.use(list(tools.values())[click.tool], plane, click.x, click.y, click.reach)

    def chart() -> None:
        with clickable(setting, plane.frame, on_click if stage.shows(setting) else None):
            show(with_own_points(make(), plane))

    stage.picture(part, chart, caption=f"{caption} {_status(plane, purpose)}")
    stage.control(setting, _controls, editor, plane, tools, stage.is_exploring, main=False)


def _controls(editor: _Editor, plane: Plane, tools: dict[str, str], has_room: bool) -> None:
    with _row("plane-switch"):
        if has_room:
            is_open = partial(setattr, editor, "is_open")
            options = mirror(f"{editor.name}-open", editor.is_open, is_open)
            st.toggle("Edit the points", help=_HELP, **options)
        else:
            _undo_button(editor)
        if editor.is_open or not has_room:
            with st.popover("Type a point", icon=":material/keyboard:", type="tertiary"):
                _typing(editor, plane, tools)
    if editor.is_open and has_room:
        _tools(editor, plane, tools)
    for note in filter(None, [editor.refusal, *plane.notes]):
        st.info(note)


def _undo_button(editor: _Editor) -> None:
    st.button(
        "Undo",
        icon=":material/undo:",
        type="tertiary",
        key=f"{editor.name}-undo",
        disabled=not (editor.text or editor.earlier),
        on_click=editor.undo,
    )


def _row(key: str) -> Any:
    return st.container(horizontal=True, vertical_alignment="center", key=key)


def _status(plane: Plane, purpose: str) -> str:
    if not plane.in_effect:
        return f"**Click or tap the chart** {purpose}."
    rings = " Your points have a ring." if plane.added and not plane.edits.empty else ""
    kept = f"The link and the code keep up to {MOST_CHANGES} changes."
    return f"**{plane.in_effect.summary}.**{rings} {kept}"


def _tools(editor: _Editor, plane: Plane, tools: dict[str, str]) -> None:
    tool_key, first_tool = f"{editor.name}-tool", next(iter(tools))

    def start_empty() -> None:
        editor.change_to(Edits(empty=True, data=plane.data))
        st.session_state[tool_key] = first_tool

    st.session_state.setdefault(tool_key, first_tool)
    with _row("plane-tools"):
        st.segmented_control(
            "What a click does", tools, required=True, key=tool_key, label_visibility="collapsed"
        )
        _undo_button(editor)
        st.button(
            "Start empty",
            type="tertiary",
            key=f"{editor.name}-empty",
            disabled=not len(plane.points),
            on_click=start_empty,
        )


def _typing(editor: _Editor, plane: Plane, tools: dict[str, str]) -> None:
    """The way by keyboard. Enter presses the first button."""
    spans = {"Across (x)": plane.frame.x, "Up (y)": plane.frame.y}
    keys = [f"{editor.name}-{label}-{span}" for label, span in spans.items()]
    sizes = [2 * (high - low) for low, high in spans.values()]  # reaches every corner

    def use(kind: str) -> None:
        x, y = (st.session_state[key] for key in keys)
        editor.use(kind, plane, x, y, (sizes[0], sizes[1]))

    with st.form(f"{editor.name}-typed", border=False):
        for key, (label, span) in zip(keys, spans.items(), strict=True):
            low, high = whole_steps(span)
            middle = round((low + high) / 2, 1)
            st.number_input(
                f"{label}, from {low:g} to {high:g}".replace("-", "−"),
                low,
                high,
                middle,
                STEP,
                key=key,
            )
        with st.container(horizontal=True):
            for tool, kind in tools.items():
                labels = {"Add": "Add this point", "Remove": "Remove the nearest"}
                st.form_submit_button(
                    labels.get(tool, f"Add to {tool}"), on_click=use, args=(kind,)
                )
