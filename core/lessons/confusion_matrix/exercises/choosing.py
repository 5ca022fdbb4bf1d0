"""Exercises on choosing a metric: rare classes, averages, and which error hurts."""

from dataclasses import replace

from ....confusion_matrix import error_costs
from ....confusion_matrix.averages import Averaged, AverageSettings
from ....confusion_matrix.disease import ILL, DiseaseSettings, Screening
from ....confusion_matrix.error_costs import POSITIVE, Stakes, StakesSettings
from ....confusion_matrix.formulas import written
from ....confusion_matrix.metrics import measure
from ....confusion_matrix.predictions import Predictions, PredictionSettings
from ....course.exercise import (
    Compute,
    Exercises,
    Explain,
    Goal,
    Judgement,
    Predict,
    Watch,
)
from ....wording import counted, decimal, percent

_NEW_TEST = DiseaseSettings(disease_found=3, disease_missed=0, disease_alarms=10)
_ILL_PEOPLE, _FALSE_ALARMS = _NEW_TEST.disease_found, _NEW_TEST.disease_alarms


def _watch_test(metric: str) -> Watch[Screening]:
    return Watch(metric, lambda result: written(metric, measure(result.test, metric, ILL)))


RARE_DISEASE: Exercises[DiseaseSettings, Screening] = (
    Predict(
        id="matrix-better-test",
        title="Judge a new test",
        setup=DiseaseSettings(),
        then=_NEW_TEST,
        question=f"A new test finds all {_ILL_PEOPLE} ill people, but it also calls "
        f"{_FALSE_ALARMS} healthy people ill. How does its accuracy compare with the old test, and "
        "with always saying “healthy”?",
        hint="Count the people that each of the three gets wrong.",
        right="Its accuracy is lower than both",
        wrong={
            "Its accuracy is higher than both": (
                "The new test may be the most useful, but accuracy counts every mistake the same. "
                f"Its {_FALSE_ALARMS} false alarms are {_FALSE_ALARMS} mistakes. Compare the "
                "accuracies."
            ),
            "Its accuracy is between the two": (
                f"Always saying “healthy” makes only {_ILL_PEOPLE} mistakes, and the new test "
                f"makes {_FALSE_ALARMS}. Compare the accuracies."
            ),
            "Its accuracy is exactly 100%": (
                f"Its recall is 1, or 100%, because it finds all {_ILL_PEOPLE} ill people. But "
                f"accuracy also counts the {_FALSE_ALARMS} false alarms as mistakes."
            ),
        },
        claim=lambda before, after: (
            after.test.right < min(before.test.right, before.always_healthy.right)
        ),
        watch=(_watch_test("Accuracy"), _watch_test("Recall")),
        explanation=lambda before, after: (
            f"Accuracy fell from {percent(before.test.accuracy)} to "
            f"{percent(after.test.accuracy)}, and always saying “healthy” gets "
            f"{percent(after.always_healthy.accuracy)}. The new test is the only one that finds "
            "every ill person, yet it has the lowest accuracy of the three. When a class is rare, "
            "look at [[recall]] and [[precision]]."
        ),
    ),
    Explain(
        id="matrix-accuracy-advert",
        title="Question an advertisement",
        setup=DiseaseSettings(),
        question=lambda result: (
            f"An advertisement says that this test is “{percent(result.test.accuracy)} accurate”. "
            "That is true. Why is it misleading, and which numbers would you ask for instead?"
        ),
        hint="Look at the test's matrix. Which cell holds nearly all of its right predictions?",
        claim=lambda result: result.settings.disease_missed > result.settings.disease_found,
        explanation=lambda result: (
            f"Only {result.ill} people are ill, so always saying “healthy” is already "
            f"{percent(result.always_healthy.accuracy)} accurate. The test misses "
            f"{result.settings.disease_missed} of the {result.ill} ill people. Ask for its recall "
            "and its precision, or for the whole confusion matrix."
        ),
    ),
)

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


def _stakes_goal(
    id: str, title: str, story: str, bar: float, *, question: str, hint: str, lesson: str
) -> Goal[StakesSettings, Stakes]:
    """Keep the metric that matters above a bar, with as few of the milder errors as possible."""
    metric = error_costs.STORIES[story].metric
    milder, noun = ("FN", "blocked safe video") if metric == "Precision" else ("FP", "false alarm")

    def value(result: Stakes, eagerness: int) -> float | None:
        return measure(result.matrices[eagerness], metric, POSITIVE)

    def price(result: Stakes, eagerness: int) -> int:
        return result.matrices[eagerness].outcomes(POSITIVE)[milder]

    def best(result: Stakes) -> int:
        enough = [each for each in result.matrices if (value(result, each) or 0) >= bar]
        return min(enough, key=lambda each: price(result, each))

    def judge(result: Stakes) -> Judgement:
        now = result.settings.stakes_eagerness
        reached = f"{metric} is {decimal(value(result, now))}"
        if (value(result, now) or 0) < bar:
            return Judgement(False, f"{reached}, and you need at least {bar}.")
        if spare := price(result, now) - price(result, best(result)):
            advice = f"But another setting is also enough, and avoids {counted(spare, noun)}."
            return Judgement(False, f"{reached}, which is enough. {advice}")
        return Judgement(True, f"{reached}, with {counted(price(result, now), noun)}.")

    return Goal(
        id=id,
        title=title,
        setup=StakesSettings(stakes_story=story),
        free=("stakes_eagerness",),
        question=question.format(bar),
        hint=hint,
        judge=judge,
        solve=lambda result: replace(result.settings, stakes_eagerness=best(result)),
        explanation=lambda result: (
            f"{lesson} Accuracy goes from {percent(result.matrices[0].accuracy)} to "
            f"{percent(result.matrix.accuracy)}, but accuracy is not what matters here."
        ),
    )


STAKES = (
    _stakes_goal(
        "matrix-safe-videos",
        "Keep unsafe videos out",
        error_costs.VIDEOS,
        0.97,
        question="Move the slider until precision is at least {}. Block as few safe videos as you "
        "can while you do so.",
        hint="“Safe” is the positive class. Should the model predict it more often, or less often?",
        lesson="With less weight on positives, the model calls only the clearest videos safe, so "
        "that prediction can be trusted.",
    ),
    _stakes_goal(
        "matrix-find-the-ill",
        "Find the ill people",
        error_costs.DISEASE,
        0.95,
        question="Move the slider until recall is at least {}. Cause as few false alarms as you "
        "can while you do so.",
        hint="To miss fewer ill people, the model has to predict “ill” more often.",
        lesson="With more weight on positives, the model also calls the doubtful cases ill, and a "
        "second test can check them.",
    ),
)


def _least_precise(result: Predictions) -> int:
    return min(range(10), key=lambda digit: measure(result.matrix, "Precision", digit) or 0)


def _judge_least_precise(result: Predictions) -> Judgement:
    precision = decimal(measure(result.matrix, "Precision", result.positive))
    reached = f"The precision for {result.positive} is {precision}"
    if result.positive == _least_precise(result):
        return Judgement(True, f"{reached}, the lowest of the ten.")
    return Judgement(False, f"{reached}, but another digit has a lower one. Compare the columns.")


PREDICTIONS: Exercises[PredictionSettings, Predictions] = (
    Goal(
        id="matrix-least-trusted-digit",
        title="Find the least precise digit",
        setup=PredictionSettings(),
        free=("matrix_digit",),
        question="Which digit has the lowest precision? That is the prediction that you should "
        "trust least. Find it in the matrix, and make it the positive class.",
        hint="Each column holds all the predictions of one digit. Which column has the most cases "
        "outside the diagonal?",
        judge=_judge_least_precise,
        solve=lambda result: PredictionSettings(matrix_digit=_least_precise(result)),
        explanation=lambda result: (
            f"The model predicts {result.positive} for many other digits, so the precision for "
            f"{result.positive} is only "
            f"{decimal(measure(result.matrix, 'Precision', result.positive))}. A column shows how "
            "far you can trust a prediction, and a row shows how much of a class is found."
        ),
    ),
)
