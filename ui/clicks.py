"""A chart that says where it was clicked or tapped. ui/bridge/plane.js is the browser's half."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import streamlit as st

from core.ml.plane import Frame
from ui import bridge

_REACH = 24  # pixels by which a finger may miss its aim


@dataclass(frozen=True)
class Click:
    x: float
    y: float
    reach: tuple[float, float]  # a finger's miss, in the units of each axis
    tool: int  # the place of the choice that was on, in the container "plane-tools"


@contextmanager
def clickable(
    name: str, frame: Frame, on_click: Callable[[Click], object] | None, *, drag: bool = False
) -> Iterator[None]:
    """Each click on the chart that is drawn inside is passed on, once and in order.

    With `drag`, a mouse that pauses or lets go in a drag also clicks. A page can have one of these.
    Without `on_click`, the chart only keeps its place, so that the browser needn't build it again.
    """
    heard = st.session_state.setdefault("_clicks_heard", {})  # the last click's number, by name
    (left, right), (bottom, top) = frame.x, frame.y
    wide, tall = right - left, top - bottom

    def hear() -> None:
        for sent in st.session_state["bridge-plane"].get("clicks") or []:
            if on_click and sent["name"] == name and sent["number"] > heard.get(name, 0):
                heard[name] = sent["number"]
                x, y = left + sent["across"] * wide, bottom + sent["up"] * tall
                reach = _REACH * wide / sent["width"], _REACH * tall / sent["height"]
                on_click(Click(x, y, reach, sent["tool"]))

    with st.container(key="plane", gap=None):
        yield
        if on_click:
            data = {"name": name, "heard": heard.get(name, 0), "drag": drag}
            bridge.mount("plane", data=data, on_clicks_change=hear)
