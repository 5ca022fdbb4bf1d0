"""Exercises and quiz questions on the test for a rare disease."""

from random import Random

from ....course.beats import Beat
from ....course.exercise import Choose, Compute, Exercises, Explain, Predict
from ....course.quiz import Problem, Question
from ....ml.metrics import METRICS
from ....wording import percent
from ..words import MATRIX, metric_text, watch
from .experiment import ILL, DiseaseSettings, Screening
from .words import ALARMS, MISSES, USELESS, USELESS_ACCURACY

_SOME_ALARMS = DiseaseSettings(disease_alarms=4)
_NAMED = (MATRIX, MISSES, ALARMS)


def _divided(result: Screening, metric: str) -> str:
    part, whole = METRICS[metric].fraction(result.matrix.outcomes(ILL))
    value = f"{metric_text(result, metric)}, or {percent(part / whole, 0)}"
    return f"  \n**{metric}** = {part} ÷ {whole} = {value}"


RARE_DISEASE: Exercises[DiseaseSettings, Screening] = (
    Choose(
        id="matrix-name-a-mistake",
        title="Name a mistake",
        setup=_SOME_ALARMS,
        shows=_NAMED,
        question="This test looks for illness. In the same way, a mail app looks for spam, so "
        "spam is positive. The app marks an email from your friend as spam. What is that mistake "
        "called?",
        hint="What did the app say: positive or negative? That is the second word of the name.",
        right="A false positive",
        wrong={
            "A false negative": "That would be spam that the app missed. The second word is what "
            "the app *said*, and it said “spam”, which is positive.",
            "Both at once": "One email gets one answer. Did the app say positive, or negative?",
        },
        order=("A false negative", "A false positive", "Both at once"),
        explanation="The app said “spam”, which is positive, and that was false. It is a false "
        "alarm, like a healthy person who is called ill.",
    ),
    Predict(
        id="matrix-more-alarms",
        title="Raise more false alarms",
        setup=_SOME_ALARMS,
        then=DiseaseSettings(disease_alarms=19),
        lead=(
            Beat(
                lambda result: (
                    "*How many of the ill people does the test find?* That share is called its "
                    f"[[recall]]. The outlined row holds {result.ill} ill people, and the test "
                    f"finds {result.settings.disease_found}.{_divided(result, 'Recall')}"
                ),
                shows=(*_NAMED, "FN", "TP", "Recall"),
            ),
            Beat(
                lambda result: (
                    "*When the test says “ill”, how often is it right?* That share is called its "
                    f"[[precision]]. With {result.settings.disease_alarms} false alarms, it calls "
                    f"{result.matrix.predicted_totals[ILL]} people ill, and only "
                    f"{result.settings.disease_found} is ill.{_divided(result, 'Precision')}"
                ),
                shows=(*_NAMED, "FP", "TP", "Recall", "Precision"),
            ),
        ),
        shows=(*_NAMED, "Recall", "Precision"),
        watch=(watch("Recall"), watch("Precision")),
        question="Suppose that the test finds the same ill people, but raises 15 more false "
        "alarms. What happens to its recall and its precision?",
        hint="Recall uses the row of ill people. Precision uses the column of those who are called "
        "ill. Where do the false alarms go?",
        right="Only precision falls.",
        wrong={
            "Only recall falls.": "It is the other way round. Recall counts only the ill people, "
            "and a false alarm is a healthy person.",
            "Both of them fall.": "Precision did fall. But recall counts only the ill people, and "
            "the test finds as many of them as before.",
        },
        claim=lambda before, after: (
            metric_text(before, "Recall") == metric_text(after, "Recall")
            and after.matrix.wrong == before.matrix.wrong + 15
        ),
        explanation="The test says “ill” more often, but it finds no more ill people. False "
        "positives lower the precision, and false negatives lower the recall.",
    ),
    Predict(
        id="matrix-better-test",
        title="Judge a new test",
        setup=DiseaseSettings(),
        then=DiseaseSettings(disease_found=3, disease_missed=0, disease_alarms=10),
        lead=(
            Beat(
                lambda result: (
                    "Why not just use accuracy? Imagine a useless model, which tells everybody "
                    "that they are healthy. It finds nobody. But nearly everybody really is "
                    f"healthy, so its accuracy is {USELESS_ACCURACY.text(result)}."
                ),
                shows=(USELESS, MISSES, ALARMS, USELESS_ACCURACY.label),
            ),
        ),
        shows=(*_NAMED, "Accuracy", USELESS_ACCURACY.label),
        watch=(watch("Accuracy"),),
        question="The old test finds 1 of 3 ill people. A new test finds all 3, but it also calls "
        "10 healthy people ill. How does its accuracy compare with the old test, and with always "
        "saying “healthy”?",
        hint="Count the people that each of the three gets wrong.",
        right="It is lower than both.",
        wrong={
            "It is higher than both.": "The new test may be the most useful, but accuracy counts "
            "every mistake the same. Its 10 false alarms are 10 mistakes.",
            "It is between the two.": "Always saying “healthy” makes only 3 mistakes, and the new "
            "test makes 10.",
            "It is exactly 100%.": "Its recall is 100%, because it finds all 3 ill people. But "
            "accuracy also counts the 10 false alarms as mistakes.",
        },
        claim=lambda before, after: (
            (before.matrix.wrong, after.always_healthy.wrong, after.matrix.wrong) == (2, 3, 10)
        ),
        explanation="The new test is the only one that finds every ill person, yet it has the "
        "lowest accuracy of the three. When positives are rare, look at recall and precision.",
    ),
    Explain(
        id="matrix-accuracy-advert",
        title="Question an advertisement",
        setup=DiseaseSettings(),
        shows=_NAMED,
        question=lambda result: (
            f"An advertisement says that this test is “{percent(result.matrix.accuracy)} "
            "accurate”. That is true. Why is it misleading, and which numbers would you ask for?"
        ),
        hint="Which cell holds nearly all of the test's right predictions?",
        claim=lambda result: result.settings.disease_missed > result.settings.disease_found,
        explanation=lambda result: (
            f"Always saying “healthy” is already {USELESS_ACCURACY.text(result)} accurate, and the "
            f"test misses {result.settings.disease_missed} of the {result.ill} ill people. Ask "
            "for its recall and its precision."
        ),
    ),
)


def _rare_class(chance: Random) -> Problem:
    phones = chance.choice((200, 500, 1000))
    broken = phones * chance.randint(2, 8) // 100
    working = phones - broken
    return Compute(
        facts=f"A factory makes {phones:,} phones, and {broken} of them are broken.\n\nA model "
        "predicts “not broken” for every phone.",
        question="What is its accuracy?",
        answer=working / phones,
        tolerance=0.004,
        share=True,
        slips={
            "That is its recall for “broken”. Accuracy counts every right prediction.": 0,
            "That is the share that it gets wrong. Count the right predictions.": broken / phones,
        },
        explanation=f"The model is right about all {working} working phones, so its accuracy is "
        f"{working} ÷ {phones:,} = **{percent(working / phones, 0)}**. Yet it finds no broken "
        "phone.\n\nWhen a class is rare, a useless model can have a high accuracy.",
    )


RARE_DISEASE_QUIZ = (Question("quiz-matrix-rare-class", "Broken phones", _rare_class),)
