"""The step on the playground's linked views, and the terms that it teaches."""

from ....course.beats import Beat, Beats
from ....course.lesson import Step
from ..playground import Playground, run
from ..settings import IMBALANCED, PlaygroundSettings
from .exercises import centres, rare, rare_centres, real_data, threshold
from .exercises.quiz import THE_VIEWS_QUIZ
from .words import ALARMED, HILLS, HISTOGRAMS, ILL, LINE, MISSED, MISSES, PR, ROC

_BLOOD_TEST: Beats[Playground] = (
    Beat(
        "Real tests are used on many people. Imagine that 500 healthy people take a blood test. "
        "They are too many to draw one by one, so we use a [[histogram]]. Each bar counts the "
        "people who got about the same result.",
        shows=(HISTOGRAMS,),
    ),
    Beat(
        "Now 500 ill people take the same test. They are the positives. Most of them get higher "
        "results, but the two histograms overlap. A person with a result near 0 could be ill or "
        "healthy.",
        shows=(HISTOGRAMS, ILL),
    ),
    Beat(
        "As with the tumours, a model turns each result into a score. A result near 0 gets a score "
        "of 0.5, which is our threshold. Everyone past the upright line gets an alarm: the model "
        "predicts that they are ill.",
        shows=(HISTOGRAMS, ILL, LINE),
    ),
    Beat(
        lambda result: (
            f"At a threshold of 0.5, the test misses {result.counts.fn} ill people, because their "
            "results are too low for an alarm. They are the false negatives, and their bars are "
            "strong orange."
        ),
        shows=(HISTOGRAMS, ILL, LINE, MISSES, MISSED),
    ),
    Beat(
        lambda result: (
            f"At the same threshold, {result.counts.fp} healthy people get a false alarm. They are "
            "the false positives, and their bars are strong blue."
        ),
        shows=(*HILLS, MISSED, ALARMED),
    ),
    Beat(
        "**Move the threshold** both ways, and watch the two kinds of mistake. When one of them "
        "shrinks, the other one grows.",
        shows=(*HILLS, MISSED, ALARMED, "threshold"),
    ),
)

THE_VIEWS_STEP = Step(
    "The views",
    PlaygroundSettings,
    run,
    (
        *threshold.EXERCISES,
        *centres.EXERCISES,
        *rare.EXERCISES,
        *rare_centres.EXERCISES,
        *real_data.EXERCISES,
    ),
    heading="The playground",
    beats=_BLOOD_TEST,
    recap=(
        Beat(
            "A higher [[threshold]] gives fewer false positives and more false negatives. It moves "
            "the star along each curve, but it never moves the curve itself.",
            shows=(ROC, "threshold", MISSED, ALARMED),
        ),
        Beat(
            "When the same test is used where positives are rare, its recall and its [[ROC curve]] "
            "stay about the same, but its [[precision]] falls. So a test with a good [[AUC]] can "
            "still raise mostly false alarms.",
            shows=(ROC, PR, "Recall", "Precision"),
            sets={"positive_share": IMBALANCED, "same_test": True},
        ),
    ),
    quiz=THE_VIEWS_QUIZ,
    terms={
        "prevalence": "The share of all cases that really are positive. If 50 of 1,000 people are "
        "ill, the prevalence of the illness is 5%.",
        "positive predictive value": "The name for precision in medicine, often shortened to PPV. "
        "Of all the people whose test is positive, it is the share who really are ill.",
        "out of fold": "A case's score is out of fold if the model that gave it was trained "
        "without that case. The cases are split into folds, and each fold is scored by a model "
        "that was trained on the other folds.",
    },
    minutes=4.5,
)
