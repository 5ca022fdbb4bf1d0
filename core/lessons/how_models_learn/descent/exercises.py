"""Exercises and quiz questions on gradient descent."""

import random

from ....course.exercise import Choose, Exercises, Goal, Judgement, Predict
from ....course.quiz import Problem, Question
from ....wording import decimal, significant
from ..line.words import loss_text
from .experiment import STEPS, TINY, Descent, DescentSettings
from .words import DESCENT_LOSS


def _judge_one_step(descent: Descent) -> Judgement:
    loss = f"After one step, the loss is {loss_text(descent.loss)}."
    if descent.has_arrived:
        return Judgement(True, loss)
    where = "goes past" if descent.overshoots else "stops before"
    return Judgement(False, f"{loss} The step {where} the + on the map.")


DESCENT: Exercises[DescentSettings, Descent] = (
    Predict(
        id="learn-high-rate",
        title="Take longer steps",
        setup=DescentSettings(),
        then=DescentSettings(4, 1.1),
        question="With a learning rate of 0.10, the loss gets near its lowest value within 20 "
        "steps. Suppose that we raise the rate to 1.10, and take 4 steps. What happens to the "
        "loss?",
        hint="A step starts in the downhill direction. What if it is much longer than the valley "
        "is wide?",
        look_at="map of the loss",
        right="It grows with every step",
        wrong={
            "It reaches its lowest value": (
                "Longer steps help only up to a point. Look at the map: each step jumps right over "
                "the +, and lands further away."
            ),
            "It falls, but more slowly": (
                "Look at the chart of the loss: it goes up. Each step starts downhill, but it is "
                "so long that it ends high on the other side."
            ),
        },
        claim=lambda before, after: (
            before.losses[STEPS] < 1.01 * before.penguins.lowest_loss
            and list(after.losses) == sorted(after.losses)
        ),
        watch=(DESCENT_LOSS,),
        explanation="Each step jumps over the lowest point, and lands higher on the other side. "
        "The ground is steeper there, so the next step is even longer. We say that training "
        "[[diverges|diverge]]. The cure is a lower learning rate.",
    ),
    Goal(
        id="learn-one-step",
        title="Arrive in one step",
        setup=DescentSettings(descent_step=1),
        free=("descent_rate",),
        question="Leave the Step slider at 1. Find the learning rate that reaches the lowest loss "
        "in this single step.",
        hint="Move the learning rate until the large dot on the map lies on the +.",
        look_at="map of the loss",
        judge=_judge_one_step,
        solve=lambda descent: DescentSettings(1, round(descent.highest_rate / 2, 2)),
        explanation="A rate of 0.50 lands exactly on the least squares line. That works only "
        "because, after scaling, this valley is equally steep in every direction. Most models have "
        "no such rate, so people try a few rates and watch the loss.",
    ),
    Predict(
        id="learn-unscaled",
        title="Leave out the scaling",
        setup=DescentSettings(3),
        then=DescentSettings(3, descent_scaled=False),
        question="So far we have used [[scaling]]: the flipper lengths were shifted and shrunk to "
        "numbers from about −2 to 2. Suppose that we leave them in millimetres, at about 200, and "
        "keep the learning rate. What happens?",
        hint="With numbers near 200, a small change in the slope moves every prediction a lot.",
        look_at="loss at each step",
        right="The loss becomes enormous",
        wrong={
            "Nothing changes at all": (
                "The best line is the same, but the way to it is not. Larger numbers give a far "
                "larger gradient, and so far longer steps."
            ),
            "The loss falls much faster": (
                "The steps did get longer, but far too long. The triangles show that the loss is "
                "off the chart after one step."
            ),
        },
        claim=lambda before, after: before.loss < before.losses[0] and after.losses[1] > 1e9,
        watch=(DESCENT_LOSS,),
        explanation=lambda _, after: (
            "Larger numbers give a far larger gradient, so the same rate now diverges. The rate "
            f"would have to be below about {significant(after.highest_rate, 2)}. This is one "
            "reason to scale features before training."
        ),
    ),
    Predict(
        id="learn-tiny-rate",
        title="Tiny steps instead of scaling",
        setup=DescentSettings(STEPS, 0.5, descent_scaled=False),
        then=DescentSettings(STEPS, 0.5, descent_scaled=False, descent_tiny=True),
        question=f"The feature is not scaled, and training diverges. Suppose that we divide the "
        f"learning rate by {TINY:,}. Where is the line after {STEPS} steps?",
        hint="One rate sets the length of every step. Can tiny steps take the line a long way?",
        right="Among the dots, but far too flat",
        wrong={
            "On the least squares line": (
                "The loss fell at first, but look at the map. The path has almost stopped, far to "
                "the left of the +."
            ),
            "Still far outside the chart": (
                "This rate is small enough not to diverge. The line is back in the chart."
            ),
        },
        claim=lambda before, after: before.loss > 1e9 and 0 < after.line.slope < 10,
        watch=(DESCENT_LOSS,),
        explanation="The line soon gets to the right height, but then its slope hardly changes. "
        "Without scaling, a rate that is safe in one direction is far too slow in the other. With "
        "scaling, one rate suits both.",
    ),
)


_LOWER, _RAISE, _KEEP = (f"{verb} the learning rate" for verb in ("Lower", "Raise", "Keep"))


def _read_the_losses(chance: random.Random) -> Problem:
    start, right = chance.randrange(500, 1000, 10), chance.choice([_LOWER, _RAISE, _KEEP])
    factor = {_LOWER: chance.choice([1.5, 2, 3]), _RAISE: 0.9997, _KEEP: 0.2}[right]
    losses = [decimal(20 + (start - 20) * factor**step, 1) for step in range(5)]
    seen = {
        _LOWER: "The loss grows at every step, so training diverges.",
        _RAISE: "The loss falls, but so slowly that training would take thousands of steps.",
        _KEEP: "The loss falls quickly, and is already near 20.",
    }[right]
    cure = {
        _LOWER: "The steps are too long, so they need a lower rate.",
        _RAISE: "The steps are too short, so they need a higher rate.",
        _KEEP: "This rate works well.",
    }[right]
    replies = {
        _LOWER: "A lower rate is the cure for a loss that grows.",
        _RAISE: "A higher rate is the cure for a loss that falls too slowly.",
        _KEEP: "Keep a rate only if the loss falls at a useful speed.",
    }
    return Choose(
        question="You train a model by gradient descent. A good model would have a loss of about "
        f"20. Step by step, your loss is:\n\n{' → '.join(losses)}\n\nWhat should you do?",
        right=right,
        wrong={text: reply for text, reply in replies.items() if text != right},
        explanation=f"{seen} {cure}",
    )


GRADIENT_DESCENT_QUIZ = (Question("quiz-learn-losses", "Five losses", _read_the_losses),)
