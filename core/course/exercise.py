"""The kinds of exercise. A quiz's problem and a leader's question are of these kinds too.

An exercise on an experiment stores no figure. It names the settings that it asks about (`setup`),
and whatever quotes a number is a function of the result. Texts are Markdown. The first paragraph of
a reply or an explanation is shown at once, and the others are one tap away.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from ..wording import literal
from .beats import Beats

OWN_PREFIX = "own-"  # starts the id of each question that a leader writes, and of none of ours

Settings = TypeVar("Settings")
Result = TypeVar("Result")
_NO_SETTINGS: Any = None  # a quiz has no experiment


@dataclass(frozen=True, kw_only=True, eq=False)
class Exercise(Generic[Settings, Result]):
    """What the kinds share. A quiz's problem gets its id and title from its question."""

    id: str = ""  # in links and in saved progress, so it never changes
    title: str = ""  # a few words that don't give the answer away
    setup: Settings = _NO_SETTINGS  # for its step's experiment
    keeps: tuple[str, ...] = ()  # settings that stay as the learner has chosen them
    shows: tuple[str, ...] = ()  # its parts, as a beat names them. A leader's has the main ones.
    lead: Beats[Result] = ()  # set the scene on a path. The question must make sense without them.
    question: str | Callable[[Result], str]  # given the result of `setup`
    facts: str = ""  # of a quiz's problem: its situation, which stands where a picture would
    hint: str = ""
    hides: tuple[str, ...] = ()  # labels of the figures and buttons that would give it away
    by_leader: bool = False  # a workshop's leader wrote it, so its title and options are plain text
    is_withheld: bool = False  # a learner gets no solution, unless by giving the right answer

    @property
    def label(self) -> str:
        """Its title as Markdown."""
        return self.as_markdown(self.title)

    def as_markdown(self, text: str) -> str:
        """Its title or one of its options, ready to be shown."""
        return literal(text) if self.by_leader else text


AnyExercise = Exercise[Any, Any]
Exercises = tuple[Exercise[Settings, Result], ...]


@dataclass(frozen=True, kw_only=True, eq=False)
class Choose(Exercise[Settings, Result]):
    """Pick the right option."""

    right: str
    wrong: Mapping[str, str]  # each wrong option, and the reply to a learner who picks it
    order: tuple[str, ...] = ()  # of the options, if they are not to be shuffled
    explanation: str | Callable[[Result, Result], str]  # of a prediction: given before and after


@dataclass(frozen=True)
class Watch(Generic[Result]):
    """A figure on screen that a prediction is about. It is shown before and after."""

    label: str  # as the page labels it
    text: Callable[[Result], str]  # as the page writes it


@dataclass(frozen=True, kw_only=True, eq=False)
class Predict(Choose[Settings, Result]):
    """Choose what will happen, then watch it."""

    then: Settings  # the settings that show the answer
    claim: Callable[[Result, Result], bool]  # what `right` says of before and after, for a test
    watch: tuple[Watch[Result], ...] = ()


@dataclass(frozen=True, kw_only=True, eq=False)
class Compute(Exercise[Settings, Result]):
    """Read or work out a number."""

    answer: float | Callable[[Result], float | None]  # a share as 0.84; None for "undefined"
    tolerance: float
    # The reply to each known mistake, and the number that the mistake leads to.
    slips: Mapping[str, float | Callable[[Result], float | None]] = field(default_factory=dict)
    explanation: str | Callable[[Result], str]  # with the answer, and no other number, in bold
    share: bool = False  # the answer is a share, so 84 means 84%
    # The answer from the rounded figures on screen. A test holds that it is accepted.
    from_screen: Callable[[Result], float | None] | None = None


@dataclass(frozen=True)
class Judgement:
    """Whether a goal is met, and in words how far off it is."""

    met: bool
    message: str


@dataclass(frozen=True, kw_only=True, eq=False)
class Goal(Exercise[Settings, Result]):
    """Reach a goal by moving the `free` controls."""

    judge: Callable[[Result], Judgement]  # given the result on screen
    solve: Callable[[Result], Settings]  # from the result of `setup`, settings that meet the goal
    explanation: str | Callable[[Result], str]  # given the result of that solution


@dataclass(frozen=True, kw_only=True, eq=False)
class Explain(Exercise[Settings, Result]):
    """Say why in your own words, then compare with a model answer. Nothing is graded."""

    claim: Callable[[Result], bool]  # what the model answer says, as a test can check it
    explanation: str | Callable[[Result], str]  # the model answer


@dataclass(frozen=True, kw_only=True, eq=False)
class Note(Exercise[None, None]):
    """A leader's own words, which are its `lead`. It asks nothing, and has no experiment."""
