"""Exercises and quiz questions on the test for a rare disease."""

from random import Random

from ....course.exercise import Compute, Exercises, Explain, Predict, Watch
from ....course.quiz import Problem, Question
from ....ml.metrics import measure
from ....wording import percent
from ..formulas import written
from .experiment import ILL, DiseaseSettings, Screening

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


def _rare_class(chance: Random) -> Problem:
    phones = chance.choice((200, 500, 1000))
    broken = phones * chance.randint(2, 8) // 100
    working = phones - broken
    return Compute(
        question=f"A factory makes {phones:,} phones, and {broken} of them are broken. A model "
        "predicts “not broken” for every phone. What is its accuracy?",
        answer=working / phones,
        tolerance=0.004,
        share=True,
        slips={
            "That is its recall for “broken”. Accuracy counts every right prediction.": 0,
            "That is the share that it gets wrong. Count the right predictions.": broken / phones,
        },
        explanation=f"The model is right about all {working} working phones, so its accuracy is "
        f"{working} ÷ {phones:,} = **{percent(working / phones, 0)}**. Yet it finds no broken "
        "phone. When a class is rare, a useless model can have a high accuracy.",
    )


RARE_DISEASE_QUIZ = (Question("quiz-matrix-rare-class", "Broken phones", _rare_class),)
