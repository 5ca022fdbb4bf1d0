"""The threshold playground."""

from ...course.lesson import Lesson, Step
from ...threshold_playground import (
    algorithms,
    calibration,
    comparing,
    objectives,
    pairs,
    playground,
    validation,
)
from ...threshold_playground.algorithms import RivalSettings
from ...threshold_playground.calibration import CalibrationSettings
from ...threshold_playground.comparing import CompareSettings
from ...threshold_playground.objectives import PurposeSettings
from ...threshold_playground.pairs import PairSettings
from ...threshold_playground.settings import PlaygroundSettings
from ...threshold_playground.validation import HoldSettings
from .exercises import (
    centres_balanced,
    centres_imbalanced,
    choosing,
    real_data,
    scores,
    threshold_balanced,
    threshold_imbalanced,
)
from .quiz import CHOOSE_BY_PURPOSE_QUIZ, THE_VIEWS_QUIZ

COMPARE = "Compare"
_GUIDE = "https://scikit-learn.org/stable/modules"

THE_VIEWS_STEP = Step(
    "The views",
    PlaygroundSettings,
    playground.run,
    (
        *threshold_balanced.EXERCISES,
        *centres_balanced.EXERCISES,
        *threshold_imbalanced.EXERCISES,
        *centres_imbalanced.EXERCISES,
        *real_data.EXERCISES,
    ),
    quiz=THE_VIEWS_QUIZ,
    terms={
        "out of fold": "A case's score is out of fold if the model that gave it was trained "
        "without that case. The cases are split into folds, and each fold is scored by a model "
        "that was trained on the other folds.",
    },
    minutes=2,
)

CHOOSE_BY_PURPOSE_STEP = Step(
    "Choose by purpose",
    PurposeSettings,
    objectives.run,
    choosing.PURPOSE,
    quiz=CHOOSE_BY_PURPOSE_QUIZ,
    minutes=3,
)

WILL_IT_HOLD_STEP = Step(
    "Will it hold?",
    HoldSettings,
    validation.run,
    choosing.HOLDING,
    terms={
        "bootstrap": "A way to see how much a figure depends on luck. You pick cases from your "
        "data at random, with repeats allowed, and work out the figure again. Then you do that "
        "many times.",
    },
    minutes=3,
)

WHAT_AUC_MEANS_STEP = Step("What AUC means", PairSettings, pairs.run, scores.PAIRS)

COMPARE_STEP = Step(COMPARE, CompareSettings, comparing.run, scores.COMPARING)

BETTER_ALGORITHM_STEP = Step("Better algorithm?", RivalSettings, algorithms.run, scores.RIVALS)

PROBABILITIES_STEP = Step(
    "Probabilities?",
    CalibrationSettings,
    calibration.run,
    scores.CALIBRATION,
    terms={
        "calibrated": "Scores are calibrated if they work as probabilities. Of all the cases with "
        "a score of 0.7, about 70% are then positive.",
        "brier score": "The average squared gap between a score and the truth, which is 1 for a "
        "positive case and 0 for a negative case. It is 0 for a perfect model, and 0.25 for a "
        "model that always gives 0.5.",
    },
)

TAKE_IT_AWAY_STEP = Step("Take it away", PlaygroundSettings, playground.run, scores.TAKEAWAY)

LESSON = Lesson(
    path="threshold_playground",
    title="Threshold playground",
    icon="tune",
    learn="how a threshold trades one mistake for the other, and how to choose one",
    step_parameter="playground_step",
    steps=(
        THE_VIEWS_STEP,
        CHOOSE_BY_PURPOSE_STEP,
        WILL_IT_HOLD_STEP,
        WHAT_AUC_MEANS_STEP,
        COMPARE_STEP,
        BETTER_ALGORITHM_STEP,
        PROBABILITIES_STEP,
        TAKE_IT_AWAY_STEP,
    ),
    recap=(
        "A higher [[threshold]] gives fewer false positives and more false negatives. It moves "
        "the star along each curve, but it never moves the curve itself.",
        "When the positives become rare, the [[ROC curve]] stays about the same, but "
        "[[precision]] falls. So a model with a good [[AUC]] can still raise many false alarms.",
        "A threshold of 0.5 is only a starting point. Choose the threshold by what each kind of "
        "mistake costs. Then test it on cases that you did not use to choose it.",
    ),
    reading={
        "scikit-learn: tuning the decision threshold": f"{_GUIDE}/classification_threshold.html",
        "scikit-learn: the ROC curve": f"{_GUIDE}/model_evaluation.html#roc-metrics",
        "scikit-learn: probability calibration": f"{_GUIDE}/calibration.html",
        "Saito and Rehmsmeier (2015): precision-recall against ROC on imbalanced data": (
            "https://doi.org/10.1371/journal.pone.0118432"
        ),
    },
    credit=(
        "The playground's set-up and its questions are adapted from Daniel Voigt Godoy's "
        "“Evaluation Metrics” (CC BY 4.0). The breast cancer data is by Wolberg, Street and "
        "Mangasarian, and the digits are by Alpaydin and Kaynak."
    ),
)

# This lesson's screens on each guided path: the title of a step, or the id of an exercise.
SHORT_PATH = ("threshold-raise-roc", "rare-positives", "rare-high-recall", "Quiz")
WHOLE_PATH = (
    "threshold-raise-roc",
    "threshold-and-auc",
    "centres-nearer",
    "rare-positives",
    "rare-high-recall",
    "real-tumours-missed",
    "purpose-videos",
    "purpose-screening",
    "hold-few-positives",
    "pairs-in-wrong-order",
    "takeaway-worst-digits",
    "Recap",
    "Quiz",
)
