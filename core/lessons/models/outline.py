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
        "tree-gap",
        "tree-prune",
        "method-shoppers",
        "network-smallest",
        "network-count",
        "network-stop-early",
        "parameters-one-voter",
        "grid-fits",
        "flattery-more-rows",
        "Recap",
        "Quiz",
    ),
    recap=(
        "Every model that predicts a class is used with `fit` and `predict`, but each kind draws "
        "its own shape of boundary. Start with a simple model. Keep a more complex model only if "
        "it does better on held-out rows.",
        "A model learns its [[parameters|parameter]], such as weights, from the training rows. You "
        "choose its [[hyperparameters|hyperparameter]], such as a tree's depth, by hand or with a "
        "[[grid search]].",
        "Train on the training rows, choose a model on a [[validation set]], and report its score "
        "on a [[test set]]. The winner's validation score is too high on average, because luck "
        "helped it to win.",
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
