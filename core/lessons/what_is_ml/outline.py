"""The first lesson: what learning from examples is, and how to tell whether it worked."""

from ...course.lesson import Lesson
from .game.steps import GAME_STEP
from .kmeans.steps import KMEANS_STEP, MOVE_BY_MOVE_STEP
from .learning.steps import LEARNING_STEP, THREE_TASKS_STEP
from .overfitting.steps import HIDDEN_POINTS_STEP, OVERFITTING_STEP, THREE_FITS_STEP
from .toolbox.steps import TOOLBOX_STEP

_GUIDE = "https://scikit-learn.org/stable"

LESSON = Lesson(
    path="what_is_ml",
    title="What is ML?",
    icon="lightbulb",
    learn="how a computer learns from examples, and how to test what it has learned",
    step_parameter="ml_step",
    steps=(
        GAME_STEP,
        LEARNING_STEP,
        THREE_TASKS_STEP,
        OVERFITTING_STEP,
        HIDDEN_POINTS_STEP,
        THREE_FITS_STEP,
        KMEANS_STEP,
        MOVE_BY_MOVE_STEP,
        TOOLBOX_STEP,
    ),
    opens_at=LEARNING_STEP.title,
    screens=(
        "You against the model",
        "Learning",
        "Three tasks",
        "fit-degree-15",
        "fit-best-degree",
        "Hidden points",
        "fit-more-data",
        "Three fits",
        "kmeans-k-15",
        "kmeans-choose-k",
        "kmeans-moons",
        "kmeans-lowest-inertia",
        "kmeans-downhill",
        "Toolbox",
        "Recap",
        "Quiz",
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
