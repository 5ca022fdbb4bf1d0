"""Models and tuning: the kinds of model, and how to choose one and its settings fairly."""

from ...course.lesson import Lesson, Step
from ...models.depth import DepthSettings, grow_tree
from ...models.grid_search import GridSettings, plan_search
from ...models.methods import MethodSettings, try_method
from ...models.network import NetworkSettings, train_network
from ...models.optimism import FlatterySettings, measure_flattery
from ...models.parameters import ParameterSettings, inspect_model
from ...models.swap import SwapSettings, swap
from .exercises import estimators, grid_search
from .quiz import LUCKY_WINNERS_QUIZ, PARAMETERS_QUIZ, TREE_DEPTH_QUIZ, WHICH_METHOD_QUIZ

ONE_INTERFACE_STEP = Step(
    "One interface",
    SwapSettings,
    swap,
    estimators.SWAPPING,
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
    minutes=4,
)

TREE_DEPTH_STEP = Step(
    "Tree depth",
    DepthSettings,
    grow_tree,
    estimators.TREES,
    quiz=TREE_DEPTH_QUIZ,
    terms={
        "decision tree": "A model that asks a chain of yes-or-no questions, each about one "
        "feature. It predicts the most common class among the training rows that gave the same "
        "answers.",
    },
)

WHICH_METHOD_STEP = Step(
    "Which method?",
    MethodSettings,
    try_method,
    estimators.METHODS,
    quiz=WHICH_METHOD_QUIZ,
    terms={
        "dimensionality reduction": "Replacing many features with a few new features that keep "
        "most of the differences between the rows.",
        "variance": "A number that says how spread out some values are. It is the average squared "
        "distance of the values from their mean.",
    },
    minutes=3,
)

NEURAL_NETWORKS_STEP = Step(
    "Neural networks",
    NetworkSettings,
    train_network,
    grid_search.NETWORKS,
    terms={
        "neural network": "A model made of layers of neurons. The outputs of one layer are the "
        "inputs of the next layer.",
        "neuron": "One unit of a neural network. It multiplies each input by a weight, adds up the "
        "results and one more number (the bias), and passes the sum through an activation.",
        "activation": "The function that a neuron applies to its sum, such as turning negative "
        "numbers into 0. It lets a network learn a curved boundary.",
        "converge": "Training has converged when more steps no longer improve the model's fit.",
        "deep learning": "Machine learning with neural networks that have many layers.",
    },
    minutes=4,
)

PARAMETERS_STEP = Step(
    "Parameters",
    ParameterSettings,
    inspect_model,
    grid_search.PARAMETERS,
    quiz=PARAMETERS_QUIZ,
    terms={
        "hyperparameter": "A setting that you choose before training, such as a tree's depth.",
    },
    minutes=3,
)

GRID_SEARCH_STEP = Step(
    "Grid search",
    GridSettings,
    plan_search,
    grid_search.SEARCHES,
    terms={
        "grid search": "Trying every combination of some hyperparameter values, and keeping the "
        "combination with the best validation score.",
        "validation set": "Rows that are kept out of training, and used to choose between models.",
        "test set": "Rows that are kept out of training and out of every choice. They are used "
        "once, to score the final model.",
    },
    minutes=3,
)

LUCKY_WINNERS_STEP = Step(
    "Lucky winners",
    FlatterySettings,
    measure_flattery,
    grid_search.FLATTERY,
    quiz=LUCKY_WINNERS_QUIZ,
    minutes=3,
)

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

# This lesson's screens on each guided path: the title of a step, or the id of an exercise.
SHORT_PATH: tuple[str, ...] = ()
WHOLE_PATH = (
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
)
