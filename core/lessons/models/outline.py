"""Models and tuning: the kinds of model, and how to choose one and its settings fairly."""

from ...course.lesson import Lesson
from .depth.steps import TREE_DEPTH_STEP
from .grid_search.steps import GRID_SEARCH_STEP
from .lucky_winners.steps import LUCKY_WINNERS_STEP
from .methods.steps import WHICH_METHOD_STEP
from .network.steps import NEURAL_NETWORKS_STEP
from .parameters.steps import PARAMETERS_STEP
from .swap.steps import ONE_INTERFACE_STEP

LESSON = Lesson(
    path="models",
    title="Models and tuning",
    icon="network_node",
    learn="how the main kinds of model differ, and how to choose their settings fairly",
    step_parameter="models_step",
    steps=(
        ONE_INTERFACE_STEP,
        TREE_DEPTH_STEP,
        WHICH_METHOD_STEP,
        NEURAL_NETWORKS_STEP,
        PARAMETERS_STEP,
        GRID_SEARCH_STEP,
        LUCKY_WINNERS_STEP,
    ),
    screens=(
        "models-rings",
        "models-overlap",
        "tree-prune",
        "method-shoppers",
        "network-smallest",
        "network-no-bend",
        "network-stop-early",
        "parameters-one-voter",
        "Grid search",
        "flattery-more-rows",
        "Recap",
        "Quiz",
    ),
    reading={
        "scikit-learn user guide: tuning hyperparameters": "https://scikit-learn.org/stable/modules/grid_search.html",
        "scikit-learn user guide: neural networks": "https://scikit-learn.org/stable/modules/neural_networks_supervised.html",
        "scikit-learn's map for choosing an estimator": "https://scikit-learn.org/stable/machine_learning_map.html",
        "TensorFlow Playground: watch a network train": "https://playground.tensorflow.org/",
    },
    credit="The penguins are the Palmer penguins (CC0), by Allison Horst, Alison Hill and Kristen "
    "Gorman.",
)
