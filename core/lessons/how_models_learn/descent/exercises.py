"""Exercises and quiz questions on gradient descent."""

import random

from ....course.beats import Beat
from ....course.exercise import Choose, Exercises, Goal, Judgement, Predict
from ....course.quiz import Problem, Question
from ....wording import decimal, significant
from ..line.words import loss_text
from .experiment import STEPS, TINY, Descent, DescentSettings
from .words import CODE, DESCENT_LOSS, LINE, LOSSES, MAP, MISSING_LINE


def _judge_one_step(descent: Descent) -> Judgement:
    if descent.has_arrived:
        return Judgement(True, f"After one step, the loss is {loss_text(descent.loss)}.")
    where = "goes past" if descent.overshoots else "stops before"
    return Judgement(False, f"The step {where} the + on the map.")


EXERCISES: Exercises[DescentSettings, Descent] = (
    Predict(
        id="learn-high-rate",
        title="Take longer steps",
        setup=DescentSettings(3, 0.3),
        then=DescentSettings(3, 1.1),
        shows=(MAP,),
        watch=(DESCENT_LOSS,),
        question="At a learning rate of 0.30, three steps get close to the lowest loss. What will "
        "the loss do at a much higher rate of 1.10?",
        hint="A step starts in the downhill direction. What if it is longer than the valley is "
        "wide?",
        right="It will grow with every step.",
        wrong={
            "It will reach its lowest value sooner.": "Longer steps help only up to a point. Each "
            "step now jumps over the +, and lands further away.",
            "It will fall, but more slowly.": "Each step starts downhill, but it is so long that "
            "it crosses the valley, and ends at a higher loss.",
        },
        claim=lambda before, after: (
            before.loss < 1.05 * before.penguins.lowest_loss
            and list(after.losses) == sorted(after.losses)
        ),
        explanation="Each step jumps over the bottom of the valley, and lands on the other side, "
        "where the loss is even higher. A lower learning rate prevents this.\n\nThe ground is "
        "steeper where the step lands, so the next step is even longer. We say that training "
        "[[diverges|diverge]].",
    ),
    Choose(
        id="learn-missing-fit",
        title="The missing line",
        setup=DescentSettings(),
        lead=(
            Beat(
                "In Python, a library called scikit-learn finds the best line for you. In this "
                "code, `X` holds the feature: the flipper lengths. `y` holds the target: the "
                "masses. `LinearRegression` is the name of our straight line.",
                shows=(CODE,),
            ),
        ),
        shows=(CODE, MISSING_LINE),
        hides=(MISSING_LINE,),
        question="The model is new, and it has not learned anything yet. Which missing line of "
        "code trains it?",
        hint="To measure its misses, the model needs the flipper lengths and the real masses.",
        right=f"`{MISSING_LINE}`",
        wrong={
            "`model.fit(X)`": "`fit` is the right word. But without the real masses in `y`, the "
            "model cannot measure its misses.",
            "`model.predict(X, y)`": "`predict` uses a model that is already trained. It does not "
            "change the parameters.",
        },
        explanation="`fit` means “train”. For a straight line, a formula finds the lowest loss "
        "without any steps. The models behind chat assistants have no such formula, so they need "
        "gradient descent.\n\n`fit` takes the features and the targets, because it needs both to "
        "measure the misses.",
    ),
    Goal(
        id="learn-one-step",
        title="Arrive in one step",
        setup=DescentSettings(descent_step=1),
        lead=(
            Beat(
                "At each place, the [[gradient]] says which way is uphill, and how steep it is. A "
                "step goes the opposite way. Its length is the steepness times the learning rate, "
                "so the steps shrink as the ground flattens.",
                shows=(MAP,),
                sets={"descent_step": 6},
            ),
        ),
        shows=(MAP, DESCENT_LOSS.label, "descent_rate"),
        question="The computer may take only one step. **Find the learning rate** that reaches the "
        "lowest loss in this single step.",
        hint="Move the learning rate until the large dot on the map lies on the +.",
        judge=_judge_one_step,
        solve=lambda descent: DescentSettings(1, round(descent.highest_rate / 2, 2)),
        explanation="A rate of 0.50 lands exactly on the best line. Most models have no such rate, "
        "so people try a few rates and watch the loss.\n\nIt works here only because, after "
        "[[scaling]], this valley is equally steep in every direction.",
    ),
    Predict(
        id="learn-unscaled",
        title="Leave out the scaling",
        setup=DescentSettings(3),
        then=DescentSettings(3, descent_scaled=False),
        lead=(
            Beat(
                "This chart shows the loss after each step. At a rate of 1.10, the loss keeps "
                "growing. We say that training [[diverges|diverge]].",
                sets={"descent_step": STEPS, "descent_rate": 1.1},
            ),
            Beat(
                "At a rate of 0.10, the loss falls. But we have helped it. Before training, we "
                "shifted and shrank the flipper lengths to numbers from about −2 to 2. This is "
                "called [[scaling]].",
                sets={"descent_rate": 0.1},
            ),
        ),
        shows=(LOSSES,),
        watch=(DESCENT_LOSS,),
        question="Suppose that we leave out the scaling, so the flipper lengths are numbers near "
        "200. The learning rate stays at 0.10. What happens?",
        hint="With numbers near 200, a small change in the slope moves every prediction a lot.",
        right="The loss becomes enormous.",
        wrong={
            "Nothing changes at all.": "The best line is the same, but larger numbers give a far "
            "larger gradient, and so far longer steps.",
            "The loss falls much faster.": "The steps did get longer, but far too long. The loss "
            "is off the chart after one step.",
        },
        claim=lambda before, after: before.loss < before.losses[0] and after.losses[1] > 1e9,
        explanation=lambda _, after: (
            "Larger numbers give a far larger gradient, so the same rate now diverges. This is one "
            "reason to scale features before training.\n\nThe rate would have to be less than "
            f"about {significant(after.highest_rate, 2)}."
        ),
    ),
    Predict(
        id="learn-tiny-rate",
        title="Tiny steps instead of scaling",
        setup=DescentSettings(STEPS, 0.5, descent_scaled=False),
        then=DescentSettings(STEPS, 0.5, descent_scaled=False, descent_tiny=True),
        shows=(LINE,),
        watch=(DESCENT_LOSS,),
        question=f"The feature is not scaled, and training diverges. Suppose that we divide the "
        f"learning rate by {TINY:,}. Where is the line after {STEPS} steps?",
        hint="One rate sets the length of every step. Can tiny steps take the line a long way?",
        right="Among the dots, but far too flat.",
        wrong={
            "On the least squares line.": "The loss fell at first. But the line has almost stopped "
            "moving, and its slope is still far too low.",
            "Still far outside the chart.": "This rate is small enough not to diverge. The line is "
            "back in the chart.",
        },
        claim=lambda before, after: before.loss > 1e9 and 0 < after.line.slope < 10,
        explanation="The line soon gets to the right height, but then its slope hardly changes."
        "\n\nWithout scaling, a rate that is safe in one direction is far too slow in the other. "
        "With scaling, one rate suits both.",
    ),
)


_LOWER, _RAISE, _KEEP = (f"{verb} the learning rate" for verb in ("Lower", "Raise", "Keep"))


def _read_the_losses(chance: random.Random) -> Problem:
    start, right = chance.randrange(500, 1000, 10), chance.choice([_LOWER, _RAISE, _KEEP])
    factor = {_LOWER: chance.choice([1.5, 2, 3]), _RAISE: 0.9997, _KEEP: 0.2}[right]
    losses = [decimal(20 + (start - 20) * factor**step, 1) for step in range(5)]
    explanations = {
        _LOWER: "The loss grows at every step, so training diverges. The steps are too long, so "
        "they need a lower rate.",
        _RAISE: "The loss falls so slowly that training would take thousands of steps. The steps "
        "are too short, so they need a higher rate.",
        _KEEP: "The loss falls quickly, and is already near 20. This rate works well.",
    }
    replies = {
        _LOWER: "A lower rate is the cure for a loss that grows.",
        _RAISE: "A higher rate is the cure for a loss that falls too slowly.",
        _KEEP: "Keep a rate only if the loss falls at a useful speed.",
    }
    return Choose(
        facts="You train a model by gradient descent. A good model would have a loss of about "
        f"20. Step by step, your loss is:\n\n**{' → '.join(losses)}**",
        question="What should you do?",
        right=right,
        wrong={text: reply for text, reply in replies.items() if text != right},
        explanation=explanations[right],
    )


QUIZ = (Question("quiz-learn-losses", "Five losses", _read_the_losses),)
