"""Exercises and quiz questions on averages over classes."""

from ....course.exercise import Compute, Exercises, Predict, Watch
from ....wording import decimal
from .experiment import Averaged, AverageSettings
from .words import BARS

_SEVEN = AverageSettings()
_ALL_BARS = (BARS, "Macro", "Weighted", "Micro")
_MORE_HUMANS = ", human" * 10


def _rise(before: Averaged, after: Averaged, name: str) -> float:
    return (after.averages.by_name[name] or 0) - (before.averages.by_name[name] or 0)


def _defined_sum(result: Averaged) -> float:
    return sum(value for value in result.averages.per_class if value is not None)


def _watch_average(name: str) -> Watch[Averaged]:
    return Watch(f"{name} average", lambda result: decimal(result.averages.by_name[name]))


AVERAGES: Exercises[AverageSettings, Averaged] = (
    Predict(
        id="matrix-more-humans",
        title="Add ten easy cases",
        setup=_SEVEN,
        then=AverageSettings(
            average_actual=_SEVEN.average_actual + _MORE_HUMANS,
            average_predicted=_SEVEN.average_predicted + _MORE_HUMANS,
        ),
        shows=_ALL_BARS,
        watch=(_watch_average("Macro"), _watch_average("Micro")),
        question="Ten more humans join the data, and the model gets all ten right. Which average "
        "of F1 will rise the *least*?",
        hint="The humans become the largest class. Which average ignores the size of a class?",
        right="The macro average",
        wrong={
            "The micro average": "The micro average counts every case, and all ten new cases are "
            "right.",
            "The weighted average": "The humans' F1 has risen, and the humans now count more in "
            "the weighted average.",
            "All three rise equally": "They started close together only because the classes were "
            "about the same size.",
        },
        claim=lambda before, after: (
            _rise(before, after, "Macro")
            < min(_rise(before, after, "Micro"), _rise(before, after, "Weighted"))
        ),
        explanation="The model is no better at octopuses or penguins. Only the macro average "
        "still counts those small classes as much as the humans.",
    ),
    Compute(
        id="matrix-never-predicted",
        title="Work out a macro average",
        setup=AverageSettings(
            average_predicted=_SEVEN.average_predicted.replace("penguin", "human"),
            average_metric="Precision",
        ),
        shows=(BARS,),
        question="This model never predicts “penguin”, so its precision for penguin is undefined. "
        "What is the macro average of precision if you count that class as 0?",
        hint="Add up the precisions of the classes. How many classes do you divide by now?",
        answer=lambda result: _defined_sum(result) / len(result.matrix.classes),
        from_screen=lambda it: sum(round(value or 0, 3) for value in it.averages.per_class) / 3,
        tolerance=0.006,
        share=True,
        slips={
            "That average leaves the penguins out. If you count them as 0, they are still one "
            "of the classes that you divide by.": lambda result: (
                _defined_sum(result) / (len(result.matrix.classes) - 1)
            )
        },
        explanation=lambda result: (
            f"The precisions add up to {decimal(_defined_sum(result))}. Divided by "
            f"{len(result.matrix.classes)} classes, that is "
            f"**{decimal(_defined_sum(result) / len(result.matrix.classes))}**.\n\nLeaving the "
            "penguins out hides that the model never predicts them. People use both methods, so "
            "always say which one you used."
        ),
    ),
)
