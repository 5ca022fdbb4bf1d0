"""The steps on swapping estimators, and the terms that they teach."""

from ....course.beats import Beat
from ....course.lesson import Step
from ....ml.estimators import NEIGHBOURS, SVM, TREE
from ..data import POINTS
from ..words import HELD_OUT, REGIONS
from .exercises import SWAPPING
from .experiment import SwapSettings, swap
from .words import CODE, MODEL

ONE_INTERFACE_STEP = Step(
    "One interface",
    SwapSettings,
    swap,
    SWAPPING,
    beats=(
        Beat(
            f"Here are {POINTS} made-up points in two classes. A model will learn from the filled "
            "marks. The hollow marks are [[held out|held-out]], so that we can test it.",
            shows=(REGIONS,),
        ),
        Beat(
            "Logistic regression divides the chart with a straight line. The area where a model "
            "predicts one class is a [[decision region]], and its edge is the boundary. A faint "
            "colour means that the model is unsure.",
            shows=(REGIONS, MODEL, HELD_OUT.label),
        ),
        Beat(
            "There are many kinds of model. [[Nearest neighbours]] finds the five training points "
            "closest to a new point, and predicts their most common class. Its boundary can bend "
            "to follow the points.",
            sets={"estimator": NEIGHBOURS},
        ),
        Beat(
            "A [[decision tree]] asks yes-or-no questions, each about one feature. So its regions "
            "are made of boxes.",
            sets={"estimator": TREE},
        ),
        Beat(
            "In scikit-learn, each kind of model is called an [[estimator]]. All have one "
            "interface: you call `fit` to train, and `predict` to predict. **Choose another "
            "estimator**, and see that only one line changes.",
            shows=(CODE, "estimator"),
        ),
    ),
    recap=(
        Beat(
            "Every model that predicts a class is used with `fit` and `predict`, but each kind "
            "draws its own shape of boundary. Start with a simple model. Keep a more complex model "
            "only if it does better on held-out rows.",
            shows=(REGIONS, MODEL),
            sets={"estimator": SVM},
        ),
    ),
    terms={
        "decision region": "The part of a chart in which a model predicts one class. The border "
        "between two regions is called the decision boundary.",
        "nearest neighbours": "A model that finds the training rows that are most like a new row, "
        "and predicts the most common class among them.",
        "random forest": "A model that trains many decision trees, each on a different random "
        "sample of the training rows, and averages their answers.",
        "svm": "Short for support vector machine. This model puts its boundary between the "
        "classes, as far as it can from the training points on both sides.",
        "pipeline": "One model made of several steps: first the steps that prepare the features, "
        "and then an estimator. Every step learns from the training rows only.",
    },
    minutes=3,
)
