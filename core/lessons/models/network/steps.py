"""The steps on neural networks, and the terms that they teach."""

from ....course.lesson import Step
from . import exercises
from .experiment import NetworkSettings, train_network

NEURAL_NETWORKS_STEP = Step(
    "Neural networks",
    NetworkSettings,
    train_network,
    exercises.NETWORKS,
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
