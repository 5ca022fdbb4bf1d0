"""Exercises and quiz questions on scaling."""

from random import Random

from ....course.beats import Beat
from ....course.exercise import Choose, Exercises, Explain, Predict
from ....course.quiz import Problem, Question
from ....wording import percent
from ..words import ACCURACY, BARS
from .experiment import ScalingResult, ScalingSettings, run_scaling

SCALING_EXERCISES: Exercises[ScalingSettings, ScalingResult] = (
    Predict(
        id="scale-wine",
        title="Scale the wine features",
        setup=ScalingSettings(),
        then=ScalingSettings(scale_on=True),
        shows=(BARS, ACCURACY.label),
        watch=(ACCURACY,),
        question="Nearest neighbours predicts each wine's grape. Scaling adds no new measurements. "
        "What happens to the accuracy when we scale?",
        hint="Look at the bars. How many of the features affect the distance before scaling?",
        right="It rises a lot",
        wrong={
            "It stays the same": "The wines are the same, but the distances have changed. So the "
            "wines have other neighbours.",
            "It rises a little": "The change is larger than that. Every feature now counts, "
            "instead of only one.",
            "It falls": "Proline counts for less now, but the other features are useful too.\n\n"
            "Proline counted the most only because its numbers were large.",
        },
        claim=lambda before, after: after.accuracy > before.accuracy + 0.2,
        explanation=lambda before, after: (
            f"Before scaling, proline made up {percent(before.shares['proline'])} of the squared "
            "distance, so the model almost ignored the other features. Now all "
            f"{len(after.shares)} bars are equal, and the model uses every feature."
        ),
    ),
    Explain(
        id="scale-units",
        title="Change the unit of a feature",
        setup=ScalingSettings(scale_on=True, scale_divisor=1000),
        lead=(
            Beat(
                "We could write proline in a larger unit, such as grams instead of milligrams. "
                "Here the features are not scaled. **Divide proline**, and watch the accuracy.",
                sets={"scale_on": False, "scale_divisor": 1},
            ),
        ),
        shows=(BARS, ACCURACY.label, "scale_divisor"),
        question="Without scaling, a new unit for proline changes the accuracy. Here the features "
        "are scaled. Why does the unit make no difference?",
        hint="Scaling divides a feature by its own spread. What does a new unit do to that spread?",
        claim=lambda result: (
            result.accuracy == run_scaling(ScalingSettings(scale_on=True)).accuracy
            and result.unscaled_accuracy != run_scaling(ScalingSettings()).accuracy
        ),
        explanation="Scaling divides each feature by its own spread. A new unit shrinks the values "
        "and their spread by the same factor, so the scaled numbers stay the same.\n\nWithout "
        "scaling, smaller numbers give smaller differences, so proline counts for less.",
    ),
)

_FEATURES = {  # a usual unit and the highest value in it, then a small unit and their ratio
    "Floor area": ("m²", 150, "cm²", 10_000),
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
        facts="A website uses nearest neighbours to find similar flats. It does not scale these "
        "three features.\n\n" + "\n".join(lines),
        question="Which feature counts the most when the website compares two flats?",
        right=widest,
        wrong={
            **{name: why for name in _FEATURES if name != widest},
            "All three count equally": "They would count equally only after scaling.",
        },
        explanation=f"{widest} has by far the largest differences between flats, because of its "
        "unit. The model sees only the numbers, so this feature decides which flats are near.",
    )


SCALING_QUIZ = (Question("quiz-unscaled-flats", "Compare flats", _widest_feature),)
