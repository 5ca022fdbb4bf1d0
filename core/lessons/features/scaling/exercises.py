"""Exercises and quiz questions on scaling."""

from random import Random

from ....course.exercise import Choose, Exercises, Explain, Predict, Watch
from ....course.quiz import Problem, Question
from ....wording import percent
from .experiment import ScalingResult, ScalingSettings, run_scaling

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

_FEATURES = {  # a usual unit and the highest value in it, then a small unit and their ratio
    "Floor area": ("square metres", 150, "square centimetres", 10_000),
    "Distance to a station": ("kilometres", 9, "metres", 1_000),
    "Age": ("years", 60, "days", 365),
}


def _widest_feature(chance: Random) -> Problem:
    widest, lines = chance.choice(list(_FEATURES)), []
    for name, (usual_unit, highest, small_unit, ratio) in _FEATURES.items():
        unit, times = (small_unit, ratio) if name == widest else (usual_unit, 1)
        low, high = highest // 5, highest + chance.randrange(3)
        lines.append(f"- {name}: {low * times:,} to {high * times:,} {unit}")
    why = "The numbers in another feature are spread far more widely."
    return Choose(
        question="A website uses nearest neighbours to find similar flats. It does not scale these "
        "three features. Which one counts the most when it compares two flats?\n\n"
        + "\n".join(lines),
        right=widest,
        wrong={
            **{name: why for name in _FEATURES if name != widest},
            "All three count equally": "They would count equally only after scaling.",
        },
        explanation=f"{widest} has by far the largest differences between flats, because of its "
        "unit. The model sees only the numbers, so this feature decides which flats are near.",
    )


SCALING_QUIZ = (Question("quiz-unscaled-flats", "Compare flats", _widest_feature),)
