"""A tiny lesson with one exercise of each kind, whose answers can be worked out by eye."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

from core.course.beats import Beat
from core.course.exercise import Compute, Explain, Goal, Judgement, Predict, Watch
from core.course.lesson import Lesson, Step
from core.course.paths import make_path
from core.course.progress import NEVER, Event, Outcome, Progress
from core.course.quiz import Question
from core.settings import seed, slider
from core.wording import ratio


@dataclass(frozen=True)
class Jar:
    red: int = slider(21, (0, 25), label="Red marbles", help="How many are red.")
    blue: int = slider(4, (0, 25), label="Blue marbles", help="How many are blue.")
    jar_seed: int = seed(help="Shakes the jar.")


def red_share(jar):
    return ratio(jar.red, jar.red + jar.blue)


COMMON = {"setup": Jar(), "hint": "Count the marbles."}
JAR = ("jar", "Share of red")
PREDICT = Predict(
    id="jar-more-blue",
    title="More blue",
    question="Add blue marbles. What happens to the share of red?",
    then=Jar(blue=21),
    shows=JAR,
    right="It falls",
    wrong={"It rises": "The whole grows.", "It stays": "A share is no count."},
    claim=lambda before, after: after < before,
    explanation=lambda before, after: f"It goes from **{before}** to {after}.",
    watch=(Watch("Share of red", lambda share: f"{share:.2f}"),),
    **COMMON,
)
COMPUTE = Compute(
    id="jar-share",
    title="The share of red",
    question="What share of the marbles is red?",
    shows=(*JAR, "red"),
    answer=lambda share: share,
    tolerance=0.01,
    share=True,
    hides=("Share of red",),
    slips={"That is the blue share.": lambda share: None if share is None else 1 - share},
    explanation=lambda share: f"Red over all is {share}.",
    **COMMON,
)
GOAL = Goal(
    id="jar-half",
    title="Half and half",
    question="Make half of the marbles red.",
    shows=(*JAR, "blue"),
    judge=lambda share: Judgement(share == 0.5, f"The share is {share:.2f}."),
    solve=lambda _: replace(Jar(), blue=21),
    explanation="Equal numbers make a half.",
    **COMMON,
)
EXPLAIN = Explain(
    id="jar-why",
    title="Never above one",
    question="Why is a share never above 1?",
    shows=JAR,
    claim=lambda share: share <= 1,
    explanation="A part is never more than the whole.",
    **COMMON,
)


def bag_of_sweets(chance):
    red = chance.randint(2, 4)
    return Compute(
        facts=f"A bag has {red} red sweets among 10.",
        question="What share is red?",
        answer=red / 10,
        tolerance=0.001,
        share=True,
        explanation=f"{red} over 10 is **{red / 10}**.",
    )


QUESTION = Question("quiz-jar", "Sweets", bag_of_sweets)
STEP = Step(
    "Jar",
    Jar,
    red_share,
    (PREDICT, COMPUTE, GOAL, EXPLAIN),
    beats=(
        Beat("Here is a jar.", ("jar",), {"red": 1}),
        Beat("Add some red.", ("jar", "red")),
        Beat(lambda share: f"The share is {share:.2f}.", (*JAR, "red")),
    ),
    recap=(Beat("A [[share]] is a fraction.", ("jar",)),),
    quiz=(QUESTION,),
    terms={"share": "A part over the whole."},
)
LESSON = Lesson(
    path="jar",
    title="Marbles",
    icon="circle",
    learn="shares",
    step_parameter="jar_step",
    steps=(
        Step(
            "Marbles",
            beats=(Beat("Marbles are round.", ("jar",)),),
            terms={"whole": "All of them."},
        ),
        STEP,
        Step("Odds", terms={"odds": "Part to part."}),
    ),
    reading={},
)
PATH = make_path("toy", "Toy path", (LESSON, ("Marbles", PREDICT.id, GOAL.id, "Quiz")))


def progress_of(*tries, name="", start=0):
    """Progress from (exercise, outcome, answer) triples, a second apart from second `start`."""
    began = datetime(2026, 3, 2, tzinfo=UTC) + timedelta(seconds=start)
    events = (
        Event(began + timedelta(seconds=number), exercise.id, Outcome(outcome), answer)
        for number, (exercise, outcome, answer) in enumerate(tries)
    )
    return Progress(frozenset(events), name, began if name else NEVER)
