"""The live classes on one server. They are a bounded copy, in memory, of what browsers hold.

A class is filed under its id, which only its leader and its members know. Whichever of them comes
back first after a restart starts it again, but only the leader's secret can read it. The leader's
browser then hands over its copy of the members, which has those who never come back.
"""

import math
import secrets
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

from ..course.progress import Event, Progress
from ..tables.limits import MEGABYTE
from ..wording import counted
from .class_codes import Guesser, class_id, code_of
from .classroom import Board, Learner, named, unique_names
from .member import MEMBER_BYTES, Member, key_of, read_copy

_EVENT_BYTES = 600  # an event's objects, its places in the sets and lists, and its part of the copy
_MOST_TABS = 8  # of one member
_REMEMBERED_ENDINGS = 5000
_REMOVED = "The leader has removed you from the class."

# A guesser could start a new visit for each try. So while the server as a whole hears this many
# wrong codes in a minute, every visitor's try waits a little. That slows them and stops nobody.
_MANY_MISSES, _CROWDED_PAUSE_SECONDS = 30, 5


class ClassError(ValueError):
    """Something can't be done. The message says why, in the visitor's words."""


class EndedError(ClassError):
    """The leader has closed the class, or this member has left it or been removed."""


@dataclass(frozen=True)
class Limits:
    classes: int = 50
    members: int = 200  # of one class
    member_bytes: int = MEGABYTE // 2  # about 700 short answers
    class_bytes: int = 25 * MEGABYTE
    all_bytes: int = 60 * MEGABYTE
    idle_seconds: float = 3 * 60 * 60


@dataclass(frozen=True)
class Invitation:
    """All that a code gives."""

    id: str
    plan: str  # the text that names the class's path


@dataclass(eq=False)
class _Class:
    code: str
    active_at: float
    plan: str | None = None  # None until the leader is here
    members: dict[str, Member] = field(default_factory=dict)  # by `key_of` their token
    board: Board = field(default_factory=Board)
    size: int = 0
    start: str = field(default_factory=lambda: secrets.token_hex(8))  # new if the server forgot it


class Classes:
    """Every class on the server. `clock` gives seconds. Any thread may call any method."""

    def __init__(self, clock: Callable[[], float], limits: Limits | None = None) -> None:
        self.clock, self.limits = clock, limits or Limits()
        self._classes: dict[str, _Class] = {}
        # The ids of closed classes and the keys of those who left, each with the reason, or a tab
        # that has not yet heard would bring them back.
        self._ended: dict[str, str] = {}
        self._misses: deque[float] = deque(maxlen=_MANY_MISSES)
        self._lock = threading.RLock()

    # For the leader. Each of these takes the secret.

    def lead(self, secret: str, plan: str) -> Board:
        """Open the class, or keep it open. Returns what its projector shows."""
        with self._lock:
            id = class_id(secret)
            if id not in self._classes and id not in self._ended:
                self._make_way_for_a_leader()
            led = self._class(id)
            self._grow(led, len(plan) - len(led.plan or ""))
            led.plan = plan
            return led.board

    def learners(self, secret: str, is_connected: Callable[[str], bool]) -> tuple[Learner, ...]:
        with self._lock:
            led = self._classes.get(class_id(secret))
            members = list(led.members.values()) if led else []
        return named(
            Learner(it.name, "", it.progress, it.screen, not any(map(is_connected, it.visits)))
            for it in members
        )

    def fingerprint(self, secret: str, is_connected: Callable[[str], bool]) -> int:
        """A number that changes with the learners or the board. It is far cheaper than they are."""
        with self._lock:
            if (led := self._classes.get(class_id(secret))) is None:
                return 0
            members = tuple((it, any(map(is_connected, it.visits))) for it in led.members.values())
            return hash((members, led.board.shown, frozenset(led.board.revealed)))

    def remove(self, secret: str, name: str) -> None:
        """Take out the member whom `learners` gives this name."""
        with self._lock:
            id = class_id(secret)
            members = self._classes[id].members if id in self._classes else {}
            names = unique_names(each.name for each in members.values())
            if key := dict(zip(names, members, strict=True)).get(name):
                self._take_out(id, key, _REMOVED)

    def copies(self, secret: str, held: Iterable[str]) -> tuple[str, dict[str, str]]:
        """The class's start, and each member's copy by key. Those `held` who have gone get ""."""
        with self._lock:
            id = class_id(secret)
            if (led := self._classes.get(id)) is None:
                return "", {}
            members = dict(led.members)
            gone = {key: "" for key in held if f"{id}/{key}" in self._ended}
        return led.start, gone | {key: member.copy for key, member in members.items()}

    def restore(self, secret: str, copies: Mapping[str, str]) -> None:
        """Add what `copies` once gave. What the members have said since then stands."""
        id = class_id(secret)
        for key, copy in copies.items():
            saved = read_copy(copy)
            with self._lock, suppress(ClassError):  # they have left since, or there is no room
                if not copy:
                    self._take_out(id, key, _REMOVED)
                elif saved:
                    led = self._admit(id, key, saved.name)
                    member = led.members[key]
                    led.members[key] = replace(member, screen=member.screen or saved.screen)
                    self._add_events(led, key, saved.progress.events - member.progress.events)

    def close(self, secret: str) -> None:
        with self._lock:
            self._classes.pop(class_id(secret), None)
            self._end(class_id(secret), "The leader has closed the class.")

    # For a learner.

    def find(self, code: str, guesser: Guesser) -> Invitation:
        with self._lock:
            now = self.clock()
            is_crowded = len(self._misses) == _MANY_MISSES and now - self._misses[0] < 60
            pause = max(guesser.pause, _CROWDED_PAUSE_SECONDS if is_crowded else 0)
            if (wait := math.ceil(guesser.since + pause - now)) > 0:
                raise ClassError(
                    f"Many wrong codes have been tried. Wait {counted(wait, 'second')}, "
                    "and then try again."
                )
            found = [
                Invitation(id, each.plan)
                for id, each in self._classes.items()
                if each.code == code and each.plan is not None
            ]
            if len(found) == 1:  # of two classes with one code, one may be an impostor's
                return found[0]
            guesser.since, guesser.misses = now, guesser.misses + 1
            self._misses.append(now)
            raise ClassError(
                "No open class has this code. Check each letter, and ask your leader whether "
                "the class is open."
            )

    def report(
        self, id: str, token: str, name: str, events: frozenset[Event], screen: str, visit: str
    ) -> None:
        """Join, or say what is new. Events are only added, and no screen leaves it as it was."""
        key = key_of(token)
        with self._lock:
            joined = self._admit(id, key, name)
            member = joined.members[key]
            if screen and screen != member.screen:
                member = replace(member, screen=screen)
            if visit not in member.visits:
                member = replace(member, visits=(visit, *member.visits)[:_MOST_TABS])
            joined.members[key] = member
            self._add_events(joined, key, events - member.progress.events)

    def leave(self, id: str, token: str) -> None:
        with self._lock:
            self._take_out(id, key_of(token), "You have left the class.")

    def plan(self, id: str) -> str | None:
        """The class's path as its leader last gave it. None while they have not come back."""
        with self._lock:
            return self._classes[id].plan if id in self._classes else None

    def sweep(self) -> None:
        """Forget the classes that nobody has used for a long time."""
        with self._lock:
            oldest = self.clock() - self.limits.idle_seconds
            self._classes = {id: c for id, c in self._classes.items() if c.active_at > oldest}

    def _class(self, id: str) -> _Class:
        if id in self._ended:
            raise EndedError(self._ended[id])
        if id not in self._classes:
            if len(self._classes) >= self.limits.classes:
                raise ClassError("This server has as many classes as it can hold. Try again later.")
            self._classes[id] = _Class(code_of(id), self.clock())
        self._classes[id].active_at = self.clock()
        return self._classes[id]

    def _admit(self, id: str, key: str, name: str) -> _Class:
        if f"{id}/{key}" in self._ended:
            raise EndedError(self._ended[f"{id}/{key}"])
        joined = self._class(id)
        if key not in joined.members:
            if len(joined.members) >= self.limits.members:
                raise ClassError(f"The class is full. It has {self.limits.members} members.")
            self._grow(joined, MEMBER_BYTES)
            joined.members[key] = Member(name)
        return joined

    def _take_out(self, id: str, key: str, reason: str) -> None:
        if (left := self._classes.get(id)) and (member := left.members.pop(key, None)):
            left.size -= member.size
        self._end(f"{id}/{key}", reason)

    def _make_way_for_a_leader(self) -> None:
        """A class whose leader is away gives up its place to one whose leader is here."""
        waiting = [id for id, each in self._classes.items() if each.plan is None]
        if waiting and len(self._classes) >= self.limits.classes:
            del self._classes[min(waiting, key=lambda id: self._classes[id].active_at)]

    def _add_events(self, joined: _Class, key: str, events: frozenset[Event]) -> None:
        """Take as many as fit, oldest first, because first answers matter most to the leader."""
        member, taken, size = joined.members[key], [], 0
        room = min(self.limits.member_bytes - member.size, self._room(joined))
        for event in sorted(events):
            cost = _EVENT_BYTES + 2 * sys.getsizeof(event.answer)  # it is in the copy too
            if size + cost > room:
                break
            taken.append(event)
            size += cost
        if taken:
            progress = Progress(member.progress.events.union(taken))
            joined.members[key] = replace(member, progress=progress, size=member.size + size)
            joined.size += size
        if len(taken) < len(events):
            raise ClassError("The class has no room for your latest answers.")

    def _room(self, within: _Class) -> int:
        in_use = sum(each.size for each in self._classes.values())
        return min(self.limits.class_bytes - within.size, self.limits.all_bytes - in_use)

    def _grow(self, grown: _Class, size: int) -> None:
        if size > 0 and size > self._room(grown):
            raise ClassError("The memory that this server keeps for classes is full.")
        grown.size += size

    def _end(self, name: str, reason: str) -> None:
        self._ended[name] = reason
        if len(self._ended) > _REMEMBERED_ENDINGS:
            del self._ended[next(iter(self._ended))]
