"""Exercises and quiz questions on made features."""

from dataclasses import replace
from random import Random

from ....course.beats import Beat
from ....course.exercise import Choose, Exercises, Goal, Judgement, Predict
from ....course.quiz import Problem, Question
from ....wording import percent
from ..words import HELD_OUT
from .experiment import PRODUCT, RINGS, SQUARES, SUM, XOR, MadeResult, MadeSettings
from .words import BOUNDARY, LIFTED

_XOR_TARGET = 0.9


def _judge_xor(result: MadeResult) -> Judgement:
    met = result.accuracy >= _XOR_TARGET
    score = f"The held-out accuracy is {percent(result.accuracy)}."
    return Judgement(met, score if met else f"{score} You need {percent(_XOR_TARGET, 0)}.")


MADE_EXERCISES: Exercises[MadeSettings, MadeResult] = (
    Predict(
        id="made-sum",
        title="Add a new feature",
        setup=MadeSettings(),
        then=MadeSettings(made_feature=SUM),
        shows=(BOUNDARY,),
        watch=(HELD_OUT,),
        question="With only x and y, the boundary between the two colours is a straight line. "
        "What happens to it when the model also gets **x + y** as a third feature?",
        hint="The model already multiplies x and y by weights, and adds the results.",
        right="It is still a straight line",
        wrong={
            "It becomes a closed circle": "To draw a circle, the model needs each point's "
            "distance from the centre. The sum x + y does not give that.",
            "It becomes an open curve": "A weight times x + y only adds more x and more y to the "
            "model's sum. That cannot bend anything.",
            "It becomes two separate lines": "The model still calculates only one sum of x and "
            "y, so there is only one boundary.",
        },
        # The model is linear in x and y exactly when its third column is.
        claim=lambda before, after: (
            bool((after.last_column == after.points.sum(axis=1)).all())
            and abs(after.accuracy - before.accuracy) < 0.05
        ),
        explanation="The model could already add x to y, so this feature gives it nothing new. But "
        "the model cannot square a number by itself.",
    ),
    Goal(
        id="made-xor",
        title="Find a feature that helps",
        setup=MadeSettings(made_shape=XOR, made_feature=SQUARES),
        lead=(
            Beat(
                "The feature x² + y² is a point's squared distance from the centre. Here it is "
                "drawn as the point's height. It lifts the outer ring above the inner ring, so a "
                "straight line can separate them.",
                shows=(LIFTED,),
                sets={"made_shape": RINGS},
            ),
            Beat(
                "On the rings, x² + y² lets the boundary close around the inner class. It is still "
                "the same kind of model. Only its features have changed.",
                shows=(BOUNDARY, HELD_OUT.label),
            ),
        ),
        shows=(BOUNDARY, HELD_OUT.label, "made_feature"),
        question="In this shape, called XOR, each class lies in two opposite corners, and x² + y² "
        f"does not help. **Choose a made feature** that gives at least {percent(_XOR_TARGET, 0)}.",
        hint="In one class, x and y have the same sign. In the other, they do not. What happens "
        "when you multiply them?",
        judge=_judge_xor,
        solve=lambda result: replace(result.settings, made_feature=PRODUCT),
        explanation="The feature x·y means x times y. It is above 0 when x and y have the same "
        "sign, and below 0 when their signs differ. So this one number separates the classes.",
    ),
)

_MADE = {  # for each made feature: a situation in which it helps, and why
    "x · y": (
        "A shop sells posters that are x metres wide and y metres high. A poster costs extra when "
        "its area is over {} square metres. The model must predict which posters cost extra.",
        "is the area of a rectangle with sides x and y",
    ),
    "x² + y²": (
        "Each house lies x km east and y km north of a radio tower. Houses within {} km of the "
        "tower, in any direction, get a signal. The model must predict which houses get a signal.",
        "is the squared distance from the centre, in any direction",
    ),
    "x²": (
        "A machine cuts boards. Each board weighs y kg, and the error in its length is x mm, which "
        "is negative if it is too short. A board is rejected if it is more than {} mm too long or "
        "too short. The model must predict which boards are rejected.",
        "is large when x is far from 0 on either side, and it ignores y",
    ),
}


def _useful_feature(chance: Random) -> Problem:
    right = chance.choice(list(_MADE))
    situation, meaning = _MADE[right]
    return Choose(
        facts=situation.format(chance.randint(2, 6)),
        question="The model is a logistic regression, and it already has x and y. Which new "
        "feature will help it the most?",
        right=right,
        wrong={
            **{
                name: f"The feature {name} {other}. That does not decide the class here."
                for name, (_, other) in _MADE.items()
                if name != right
            },
            "x + y": "The model can already add x to y, so this feature adds nothing.",
        },
        explanation=f"The feature {right} {meaning}. That one number decides the class here.",
    )


MADE_QUIZ = (Question("quiz-make-a-feature", "Make a feature", _useful_feature),)
