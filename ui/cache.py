"""Where results are kept: for everybody, or only for the visitors who asked for them."""

import threading
import time
import weakref
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar, cast

import streamlit as st

from core.ml.own_points import has_own_points
from core.tables.footprint import large_parts
from ui.job_line import Job
from ui.runtime import JobStoppedError, heavy_work, light_work
from ui.tables import room

Result = TypeVar("Result")

# Most results are under 20 KB. The largest that a control can multiply is 0.4 MB: 80 MB at worst.
_MOST_RESULTS = 200


class Once(Generic[Result]):
    """A result that is worked out once, however many visitors ask for it at the same time."""

    def __init__(self) -> None:
        self.result: Result | None = None
        self.is_done = False
        self.stopped = ""  # why the job was stopped. Doing it again would only end the same way.
        self._lock = threading.Lock()

    def get(self, compute: Callable[[], Result], heavy: str = "", is_long: bool = False) -> Result:
        """`heavy` is what to say during a job that waits in line. A long one lets others pass."""
        if not self._has_ended():
            job = Job(is_long=is_long, subject=self)
            with heavy_work(heavy, job, self._has_ended) if heavy else light_work(), self._lock:
                if not self._has_ended():
                    self._work_out(compute)
        if self.stopped:
            raise JobStoppedError(self.stopped)
        return cast(Result, self.result)

    def _work_out(self, compute: Callable[[], Result]) -> None:
        try:
            self.result, self.is_done = compute(), True
        except JobStoppedError as error:
            self.stopped = str(error)

    def _has_ended(self) -> bool:
        return self.is_done or bool(self.stopped)


def shared(
    function: Callable[..., Result], *arguments: Hashable, heavy: str = "", is_long: bool = False
) -> Result:
    """function(*arguments), remembered for all visitors. Never for anything from a learner's file.

    The arguments are settings and plain values. Everyone gets the same object, so don't change it.
    `Once.get` explains the options.
    """
    call = f"{function.__module__}.{function.__qualname__}{arguments!r}"
    return cast(Result, _remembered(call).get(lambda: function(*arguments), heavy, is_long))


def _may_be_reused(once: Once[Any]) -> bool:
    return not once.stopped  # someone else may have better luck


@st.cache_resource(max_entries=_MOST_RESULTS, show_spinner=False, validate=_may_be_reused)
def _remembered(call: str) -> Once[Any]:
    return Once()


@dataclass(eq=False)
class _Kept:
    arguments: tuple[Hashable, ...]
    once: Once[Any] = field(default_factory=Once)
    parts: dict[int, int] | None = None  # the sizes of its large arrays and frames, by their ids


@dataclass(eq=False)
class _Shelf:
    """One visitor's latest result of each function. Only their session keeps it alive."""

    kept: dict[Callable[..., Any], _Kept] = field(default_factory=dict)
    used_at: float = 0


_shelves: weakref.WeakSet[_Shelf] = weakref.WeakSet()
_shelves_lock = threading.RLock()


def private(
    function: Callable[..., Result], *arguments: Hashable, heavy: str = "", is_long: bool = False
) -> Result:
    """function(*arguments), with the latest result of each function kept for this visit.

    Visitors who pass equal arguments, such as the table of an identical file, get the same object,
    so don't change it. It goes when the last of them lets go. `Once.get` explains the options.
    """
    kept = _kept(function, arguments)
    result = kept.once.get(lambda: function(*arguments), heavy, is_long)
    if kept.parts is None:
        kept.parts = large_parts((arguments, result))
        if kept.parts:
            _keep_within_bound()
    return cast(Result, result)


def _shelf() -> _Shelf:
    shelf: _Shelf = st.session_state.setdefault("_private_results", _Shelf())
    shelf.used_at = time.monotonic()
    return shelf


def _kept(function: Callable[..., Any], arguments: tuple[Hashable, ...]) -> _Kept:
    """This visitor's entry for a call: the one that they had, another visitor's, or a new one."""
    shelf = _shelf()
    with _shelves_lock:
        _shelves.add(shelf)
        if (kept := shelf.kept.get(function)) and kept.arguments == arguments:
            return kept
        others = (each.kept.get(function) for each in _shelves)
        same = (it for it in others if it and _may_be_reused(it.once) and it.arguments == arguments)
        shelf.kept[function] = next(same, _Kept(arguments))
        return shelf.kept[function]


def _keep_within_bound() -> None:
    """Drop the results of those who have been idle longest. They are made again when needed.

    A file has room for one visitor's results, but a class can choose columns in many ways.
    """
    mine = _shelf()
    with _shelves_lock:
        for shelf in sorted(_shelves, key=lambda each: each.used_at):
            if _bytes_kept() <= room.bytes_for_results():
                return
            if shelf is not mine and any(kept.parts for kept in shelf.kept.values()):
                shelf.kept.clear()


def _bytes_kept() -> int:
    sizes: dict[int, int] = {}
    for shelf in _shelves:
        for kept in shelf.kept.values():
            sizes |= kept.parts or {}
    return sum(sizes.values())


def result_of(run: Callable[[Any], Result], settings: Hashable) -> Result:
    """run(settings). Each click makes other points, whose results would push out everyone's."""
    return private(run, settings) if has_own_points(settings) else shared(run, settings)


def forget_made_from(*kinds: type) -> None:
    """Drop this visitor's results that were worked out from an argument of one of these kinds."""
    _forget(lambda kept: any(isinstance(each, kinds) for each in kept.arguments))


def forget_stopped() -> None:
    """Let this visitor's jobs that were stopped be tried again."""
    _forget(lambda kept: bool(kept.once.stopped))


def _forget(is_unwanted: Callable[[_Kept], bool]) -> None:
    shelf = _shelf()
    with _shelves_lock:
        shelf.kept = {name: kept for name, kept in shelf.kept.items() if not is_unwanted(kept)}


def forget_private() -> None:
    """Drop everything worked out from this visitor's data."""
    st.session_state.pop("_private_results", None)
