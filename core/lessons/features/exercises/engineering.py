"""Exercises on scaling and on made features."""

from dataclasses import replace

from ....course.exercise import Exercises, Explain, Goal, Judgement, Predict, Watch
from ....features.engineering import (
    PRODUCT,
    RINGS,
    SQUARES,
    SUM,
    XOR,
    MadeResult,
    MadeSettings,
)
from ....features.scaling import ScalingResult, ScalingSettings, run_scaling
from ....wording import percent

SCALING: Exercises[ScalingSettings, ScalingResult] = (
    Predict(
        id="scale-wine",
        title="Scale the wine features",
        setup=ScalingSettings(),
        then=ScalingSettings(scale_on=True),
        question="Scaling adds no new wines and no new measurements. What happens to the accuracy "
        "when the features are scaled?",
        hint="Look at the bars. How many of the features affect the distance before scaling?",
        right="The accuracy rises a lot",
        wrong={
            "The accuracy stays the same": (
                "The wines are the same, but the distances between them have changed. So each wine "
                "has different neighbours. Compare the two accuracies."
            ),
            "The accuracy rises a little": (
                "The change is larger than that. The bars show that every feature now counts, "
                "instead of only one. Compare the two accuracies."
            ),
            "The accuracy falls": (
                "Proline does count for less now. But it counted the most only because its numbers "
                "were large, and the other features are useful too. Compare the two accuracies."
            ),
        },
        claim=lambda before, after: after.accuracy > before.accuracy + 0.2,
        watch=(Watch("Cross-validated accuracy", lambda result: percent(result.accuracy)),),
        explanation=lambda before, after: (
            f"Before scaling, proline made up {percent(before.largest_share)} of the squared "
            "distance, so the model almost ignored the other features. Now all "
            f"{len(after.shares)} bars are equal, and the model uses every feature."
        ),
    ),
    Explain(
        id="scale-units",
        title="Change the unit of a feature",
        setup=ScalingSettings(scale_on=True, scale_divisor=1000),
        free=("scale_on", "scale_divisor"),
        question="Under **More**, try each value of **Divide proline by**. Do this with **Scale** "
        "on, and then with it off. Why does the unit change the accuracy only when Scale is off?",
        hint="Scaling divides a feature by its own spread. What does a new unit do to that spread?",
        claim=lambda result: (
            result.accuracy == run_scaling(ScalingSettings(scale_on=True)).accuracy
            and run_scaling(ScalingSettings(scale_divisor=1000)).accuracy
            != run_scaling(ScalingSettings()).accuracy
        ),
        explanation="Without scaling, smaller numbers give smaller differences, so proline counts "
        "for less in the distance. Scaling divides each feature by its own spread. A new unit "
        "makes the values and their spread smaller by the same factor. So the scaled numbers are "
        "the same in every unit.",
    ),
)

_XOR_TARGET = 0.9


def _judge_xor(result: MadeResult) -> Judgement:
    met = result.accuracy >= _XOR_TARGET
    score = f"The held-out accuracy is {percent(result.accuracy, 0)}."
    return Judgement(met, score if met else f"{score} You need {percent(_XOR_TARGET, 0)}.")


MADE: Exercises[MadeSettings, MadeResult] = (
    Predict(
        id="made-sum",
        title="Add a new feature",
        setup=MadeSettings(made_shape=RINGS),
        then=MadeSettings(made_shape=RINGS, made_feature=SUM),
        question="With only x and y, the boundary between the two colours is a straight line. "
        "What happens to it when the model also gets **x + y** as a third feature?",
        hint="The model already multiplies x and y by weights, and adds the results.",
        right="It is still a straight line",
        wrong={
            "It becomes a closed circle": (
                "To draw a circle, the model needs each point's distance from the centre. The sum "
                "x + y does not give that distance. Look at the boundary in the first chart."
            ),
            "It becomes an open curve": (
                "A weight times x + y only adds some more x and some more y to the model's sum. "
                "That cannot bend anything. Look at the boundary in the first chart."
            ),
            "It becomes two separate lines": (
                "The model still calculates only one sum of x and y, so there is only one "
                "boundary. Look at it in the first chart."
            ),
        },
        # The model is linear in x and y exactly when its third column is.
        claim=lambda before, after: (
            bool((after.last_column == after.points.sum(axis=1)).all())
            and abs(after.accuracy - before.accuracy) < 0.05
        ),
        watch=(Watch("Held-out accuracy", lambda result: percent(result.accuracy, 0)),),
        look_at="Decision regions",
        explanation="The model could already add x to y, so this feature gives it nothing new. But "
        "it cannot square a number. Now try **x² + y²**, which is the squared distance from the "
        "centre.",
    ),
    Goal(
        id="made-xor",
        title="Find a feature that helps",
        setup=MadeSettings(made_shape=XOR, made_feature=SQUARES),
        free=("made_feature",),
        question="In the shape called XOR, each class lies in two opposite corners. The feature "
        "x² + y² separates the rings, but it does not help here. Find a made feature that gives a "
        f"held-out accuracy of at least {percent(_XOR_TARGET, 0)}.",
        hint="In one class, x and y are both above 0 or both below 0. In the other class, one is "
        "above 0 and one is below. What happens when you multiply them?",
        judge=_judge_xor,
        solve=lambda result: replace(result.settings, made_feature=PRODUCT),
        explanation="The feature x·y means x times y. It is above 0 when x and y have the same "
        "sign, and below 0 when their signs differ. So this one number separates the two classes.",
    ),
)
