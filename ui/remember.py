"""Texts that the browser keeps, so that they outlast a reload and a server that sleeps.

The browser's copy is the true one. A text that was put here counts until the browser has it.
"""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import streamlit as st

from ui import bridge


@dataclass(frozen=True)
class Shelf:
    """Some keys of the browser's storage. An empty text is one that is not there."""

    name: str
    keys: Sequence[str]
    for_this_tab: Sequence[str] = ()  # those of the keys that other tabs don't share

    def get(self, key: str) -> str:
        heard, writes = self._state()
        return str((writes.get(key) or heard.get(key) or {}).get("text", ""))

    def put(self, key: str, text: str) -> None:
        """The key may also be one that is not listened to."""
        _, writes = self._state()
        writes[key] = {"text": text, "mark": secrets.token_hex(4)}

    def is_refused(self, key: str) -> bool:
        """Whether the browser would not store the text, which then lasts until a reload."""
        heard, _ = self._state()
        return not heard.get(key, {}).get("saved", True)

    def is_writing(self) -> bool:
        """Whether a reload now could lose a text that was put here."""
        return bool(self._state()[1])

    def keep(self) -> None:
        """Save what is new, and listen for what is saved. Call it once in a run, after `put`."""
        heard, writes = self._state()
        data = {
            "keys": self.keys,
            "forThisTab": self.for_this_tab,
            "heard": {key: each.get("stamp") for key, each in heard.items()},
            "writes": writes,
        }
        bridge.mount("remember", key=self.name, data=data, on_report_change=self._listen)
        self._listen()  # a server that has restarted calls no callback

    def _state(self) -> tuple[dict[str, Any], dict[str, Any]]:
        """What the browser last said, and what it has still to write."""
        heard, writes = st.session_state.setdefault(f"_shelf-{self.name}", ({}, {}))
        return heard, writes

    def _listen(self) -> None:
        """Not in `get`: a page asks dozens of times, and Streamlit is slow to hand this over."""
        heard, writes = self._state()
        heard.update((st.session_state.get(f"bridge-{self.name}") or {}).get("report") or {})
        for key in [key for key in writes if heard.get(key, {}).get("mark") == writes[key]["mark"]]:
            del writes[key]
