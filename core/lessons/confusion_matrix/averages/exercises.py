"""Exercises and quiz questions on averages over classes."""

from ....course.exercise import Compute, Exercises, Predict, Watch
from ....wording import decimal
from .experiment import Averaged, AverageSettings

_SEVEN = AverageSettings()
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
        question="Ten more humans join the data, and the model gets all ten right. Which average "
        "of F1 will rise the *least*?",
        hint="The humans become the largest class. Which average ignores the size of a class?",
        right="The macro average rises least",
        wrong={
            "The micro average rises least": (
                "The micro average counts every case, and all ten new cases are right. Compare how "
                "far the three averages have moved."
            ),
            "The weighted average rises least": (
                "The humans' F1 has risen, and the humans now count more in the weighted average. "
                "Compare how far the three averages have moved."
            ),
            "All three averages rise equally": (
                "They started close together because the classes were about the same size. Compare "
                "them now that one class is much larger."
            ),
        },
        claim=lambda before, after: (
            _rise(before, after, "Macro")
            < min(_rise(before, after, "Micro"), _rise(before, after, "Weighted"))
        ),
        watch=tuple(_watch_average(name) for name in ("Micro", "Macro", "Weighted")),
        explanation=lambda _, after: (
            f"The macro average reaches only {decimal(after.averages.macro)}, while the micro "
            f"average reaches {decimal(after.averages.micro)}. The model is no better at octopuses "
            "or penguins. Only the macro average still counts those small classes as much as the "
            "humans."
        ),
    ),
    Compute(
        id="matrix-never-predicted",
        title="Work out a macro average",
        setup=AverageSettings(
            average_predicted=_SEVEN.average_predicted.replace("penguin", "human"),
            average_metric="Precision",
        ),
        free=("average_zero",),
        hides=("Count undefined as 0",),
        question="This model never predicts “penguin”, so its precision for penguin is undefined. "
        "What is the macro average of precision if you count that class as 0?",
        hint="Add up the precisions of the classes. How many classes do you divide by now?",
        answer=lambda result: _defined_sum(result) / len(result.matrix.classes),
        from_screen=lambda result: (
            sum(round(value or 0, 3) for value in result.averages.per_class)
            / len(result.matrix.classes)
        ),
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
            f"**{decimal(_defined_sum(result) / len(result.matrix.classes))}**. Leaving the "
            "penguins out hides that the model never predicts them. People use both methods, so "
            "always say which one you used."
        ),
    ),
)
