"""Quiz questions on the linked views."""

import random

from .....course.exercise import Choose, Compute
from .....course.quiz import Problem, Question
from .....wording import decimal, percent

_LOWER, _RAISE = "Lower the threshold", "Raise the threshold"
_BETTER = "Find a model with better scores"


def _which_way(chance: random.Random) -> Problem:
    missed, alarms = chance.randint(12, 30), chance.randint(35, 60)
    wishes = {
        _LOWER: "The factory wants to miss fewer cracks, and it accepts more false alarms.",
        _RAISE: "The factory wants fewer false alarms, and it accepts more missed cracks.",
        _BETTER: "The factory wants to miss fewer cracks and also to have fewer false alarms.",
    }
    effects = {
        _LOWER: "A lower threshold misses fewer cracks, but it never gives fewer false alarms.",
        _RAISE: "A higher threshold gives fewer false alarms, but it never misses fewer cracks.",
        _BETTER: "Only better scores can reduce both kinds of mistake at once.",
    }
    replies = effects | {_BETTER: "That could help, but a much simpler change is enough."}
    right = chance.choice(list(wishes))
    return Choose(
        facts="A camera gives each bottle in a factory a score. A cracked bottle is a positive."
        f"\n\nToday the model missed {missed} cracks and raised {alarms} false alarms.",
        question=f"{wishes[right]} What is the simplest change that does this?",
        right=right,
        wrong={text: reply for text, reply in replies.items() if text != right},
        explanation=effects[right],
    )


def _rare_precision(chance: random.Random) -> Problem:
    found = chance.choice([6, 7, 8, 9])
    safe, rate = chance.choice([1000, 2000, 3000]), chance.choice([0.01, 0.02])
    alarms = round(safe * rate)
    precision = found / (found + alarms)
    return Compute(
        facts="An airport scanner raises an alarm when it suspects a knife.\n\n"
        "Bags | Checked | Alarms\n--- | ---: | ---:\n"
        f"With a knife | 10 | {found}\nSafe | {safe:,} | {percent(rate, 0)} of them",
        question="A bag with a knife is a positive. What is the scanner's precision?",
        answer=precision,
        tolerance=0.006,
        share=True,
        slips={
            "That is the recall. Precision divides by the number of all alarms.": found / 10,
            "That is the share of safe bags that pass. Count the alarms instead.": 1 - rate,
        },
        explanation=f"{percent(rate, 0)} of {safe:,} safe bags are {alarms} false alarms. So "
        f"precision is {found} / ({found} + {alarms}) = **{decimal(precision, 2)}**.\n\nWhen "
        "positives are rare, even a low false positive rate can give a low precision.",
    )


THE_VIEWS_QUIZ = (
    Question("quiz-threshold-bottles", "Cracked bottles", _which_way),
    Question("quiz-threshold-bags", "Airport bags", _rare_precision),
)
