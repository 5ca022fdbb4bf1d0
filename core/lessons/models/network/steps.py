"""The steps on neural networks, and the terms that they teach."""

from ....course.beats import Beat
from ....course.lesson import Step
from ..words import HELD_OUT, REGIONS
from .exercises import NETWORKS
from .experiment import NetworkSettings, train_network
from .training import SNAPSHOTS
from .words import DIAGRAM, PARAMETERS

NEURAL_NETWORKS_STEP = Step(
    "Neural networks",
    NetworkSettings,
    train_network,
    NETWORKS,
    beats=(
        Beat(
            "A square under “Hidden” is a [[neuron]]: a small calculation, such as  \n2 × feature "
            "1 + 3 × feature 2 + 0.5.  \nHere 2 and 3 are its weights, and 0.5 is its bias. Each "
            "line stands for a weight.",
            shows=(DIAGRAM,),
            sets={"network_neurons": 1},
        ),
        Beat(
            "A function called the [[activation]] then changes this sum. For example, it may "
            "squeeze every sum to between −1 and 1. Each square is a small map of where a "
            "feature or a neuron is low (blue) or high (orange)."
        ),
        Beat(
            "In a [[neural network]], the features go through groups of neurons, called hidden "
            "layers, to one output neuron that predicts the class. Each neuron in the first layer "
            "splits the chart along a straight line. The output combines those lines.",
            sets={"network_neurons": 4},
        ),
        Beat(
            "The weights and biases are the network's [[parameters|parameter]]. They start at "
            "random, and training changes them step by step to lower the [[loss]]. **Press Play** "
            "to watch it learn.",
            shows=(REGIONS, "network_snapshot", HELD_OUT.label),
            sets={"network_snapshot": 1},
        ),
        Beat(
            "A chat assistant is a neural network with billions of parameters. It was trained to "
            "predict the next word of a text, and then to give answers that people prefer. It "
            "writes one likely word after another, so it can sound right and be wrong.",
            shows=(DIAGRAM, PARAMETERS.label),
            sets={"network_layers": 3, "network_neurons": 6, "network_snapshot": SNAPSHOTS},
        ),
    ),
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
    minutes=3,
)
