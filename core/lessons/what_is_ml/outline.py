"""The first lesson: what learning from examples is, and how to tell whether it worked."""

from ...course.lesson import Lesson, Step
from ...first_models import LearningSettings, NewPenguin
from ...kmeans.clusters import run_clusters
from ...kmeans.settings import ClusterSettings, WalkSettings
from ...kmeans.walk import run_walk
from ...overfitting.folds import run_folds
from ...overfitting.polynomials import run_fit
from ...overfitting.settings import FitSettings, FoldSettings, RefitSettings
from .exercises.kmeans import CLUSTER_EXERCISES, WALK_EXERCISES
from .exercises.overfitting import FIT_EXERCISES, FOLD_EXERCISES
from .quiz import HIDDEN_POINTS_QUIZ, KMEANS_QUIZ, OVERFITTING_QUIZ, THREE_TASKS_QUIZ

_GUIDE = "https://scikit-learn.org/stable"

LEARNING_STEP = Step(
    "Learning",
    LearningSettings,
    terms={
        "model": "A rule that a computer has learned from examples. For instance, a model can take "
        "a penguin's measurements and predict its species.",
        "feature": "A fact about each example that a model uses to make its prediction, such as "
        "the length of a penguin's flipper.",
        "target": "The thing that a model should predict, such as a penguin's species.",
        "training": "Working out a model's rule from examples. Training is also called fitting.",
        "prediction": "The answer that a model gives for one example, such as “this penguin is a "
        "Gentoo”. A prediction can be wrong.",
    },
)

THREE_TASKS_STEP = Step(
    "Three tasks",
    NewPenguin,
    quiz=THREE_TASKS_QUIZ,
    terms={
        "classification": "Predicting a category, such as which of three species a penguin is.",
        "regression": "Predicting a quantity, such as a penguin's mass or the price of a house.",
        "clustering": "Putting similar examples into groups, when nobody has said what the right "
        "groups are. Each group is called a cluster.",
        "supervised": "Learning is supervised when each training example comes with the right "
        "answer. Classification and regression are supervised.",
        "unsupervised": "Learning is unsupervised when the examples come with no right answers. "
        "Clustering is unsupervised.",
    },
)

HIDDEN_POINTS_STEP = Step(
    "Hidden points",
    FoldSettings,
    run_folds,
    FOLD_EXERCISES,
    quiz=HIDDEN_POINTS_QUIZ,
    terms={
        "held-out": "Held-out examples are hidden from a model during training, so that they can "
        "be used to test it fairly.",
        "fold": "One of the groups that the data is split into for cross-validation. For "
        "instance, 30 points make 10 folds of 3 points each.",
        "mse": "Mean squared error. Square the error of each prediction, then take the average. "
        "Errors of 1 and 3 give an MSE of (1 + 9) ÷ 2 = 5. Lower is better, and 0 is perfect.",
        "cross-validation": "A way to test a model. Split the data into groups, called folds. "
        "Hide one fold, train on the others and test on the hidden one. Do this for every fold, "
        "and average the results.",
    },
    minutes=3,
)

OVERFITTING_STEP = Step(
    "Overfitting",
    FitSettings,
    run_fit,
    FIT_EXERCISES,
    quiz=OVERFITTING_QUIZ,
    terms={
        "noise": "The random part of data, such as small mistakes in measuring. No model can "
        "predict it.",
        "polynomial": "A curve that is made by adding powers of x, such as y = 1 + 2x + 3x².",
        "degree": "The highest power of x in a polynomial. Degree 1 is a straight line, degree 2 "
        "can bend once, and each higher degree allows one more bend.",
        "log scale": "An axis on which equal steps multiply instead of adding, such as 1, 10, "
        "100. It fits very small and very large numbers into one chart.",
        "overfitting": "A model overfits when it learns the noise in its training examples as "
        "well as the pattern. It does well on those examples, but worse on new ones.",
        "underfitting": "A model underfits when it is too simple to follow the pattern. It does "
        "badly even on its own training examples.",
    },
    minutes=3,
)

THREE_FITS_STEP = Step("Three fits", RefitSettings)

KMEANS_STEP = Step(
    "k-means",
    ClusterSettings,
    run_clusters,
    CLUSTER_EXERCISES,
    quiz=KMEANS_QUIZ,
    terms={
        "k-means": "A method of clustering. You choose a number k, and it places k centres among "
        "the points. Each point belongs to the cluster of its nearest centre.",
        "inertia": "Measure the distance from each point to the centre of its cluster, square it, "
        "and add up the squares. A low inertia means that the points are near their centres.",
        "silhouette": "A score from −1 to 1 for how clearly clusters are separated. It is high "
        "when points are much nearer to their own cluster than to the next one.",
    },
)

MOVE_BY_MOVE_STEP = Step("Move by move", WalkSettings, run_walk, WALK_EXERCISES)

TOOLBOX_STEP = Step(
    "Toolbox",
    terms={
        "estimator": "The word that scikit-learn uses for anything that learns from data when you "
        "call its fit method. Every model in scikit-learn is an estimator.",
    },
    minutes=2,
)

LESSON = Lesson(
    path="what_is_ml",
    title="What is ML?",
    icon="lightbulb",
    learn="how a computer learns from examples, and how to test what it has learned",
    step_parameter="ml_step",
    steps=(
        LEARNING_STEP,
        THREE_TASKS_STEP,
        HIDDEN_POINTS_STEP,
        OVERFITTING_STEP,
        THREE_FITS_STEP,
        KMEANS_STEP,
        MOVE_BY_MOVE_STEP,
        TOOLBOX_STEP,
    ),
    recap=(
        "A [[model]] is a rule that is learned from examples. [[Classification]] predicts a "
        "category, [[regression]] predicts a quantity, and [[clustering]] finds groups of similar "
        "examples.",
        "Test a model on [[held-out]] data that it has never seen. A model that does well on its "
        "training data but badly on new data is [[overfitting]].",
        "[[k-means]] makes as many clusters as you ask for, even if the data has fewer real "
        "groups. More clusters lower the [[inertia]], so the lowest inertia does not show the "
        "best k.",
    ),
    reading={
        "scikit-learn user guide: cross-validation": f"{_GUIDE}/modules/cross_validation.html",
        "scikit-learn user guide: k-means": f"{_GUIDE}/modules/clustering.html#k-means",
        "scikit-learn: getting started": f"{_GUIDE}/getting_started.html",
        "scikit-learn example: underfitting and overfitting": f"{_GUIDE}/auto_examples/"
        "model_selection/plot_underfitting_overfitting.html",
        "scikit-learn example: where k-means fails": f"{_GUIDE}/auto_examples/cluster/"
        "plot_kmeans_assumptions.html",
    },
    credit="The penguins were measured near Palmer Station, Antarctica, and published by "
    "Allison Horst, Alison Hill and Kristen Gorman (CC0). The noisy curve follows an example "
    "in scikit-learn's documentation.",
)

# This lesson's screens on each guided path: the title of a step, or the id of an exercise.
SHORT_PATH = (
    "Learning",
    "Three tasks",
    "Hidden points",
    "fit-degree-15",
    "fit-best-degree",
    "Quiz",
)
WHOLE_PATH = (
    "Learning",
    "Three tasks",
    "fit-lucky-turn",
    "fit-degree-15",
    "fit-best-degree",
    "fit-more-data",
    "Three fits",
    "kmeans-k-15",
    "kmeans-choose-k",
    "kmeans-downhill",
    "Toolbox",
    "Recap",
    "Quiz",
)
