"""The figures and remarks, worded so that they are true of the result in hand."""

import math

from ....course.exercise import Watch
from ....wording import counted, decimal
from ..words import if_unfinished
from .experiment import Network, NetworkSettings

DIAGRAM, LOSSES = "network", "losses"  # the names of the pictures
PARAMETERS = Watch[Network]("Parameters", lambda it: str(it.parameter_count))
ON_DIAGRAM = (
    "Each square is a small map of where a feature or a neuron is low (blue) or high (orange). A "
    "ReLU neuron never goes below 0, so it is never blue."
)
_INCEPTION_PARAMETERS = 23_800_000


def on_network(network: Network) -> str:
    unfinished = if_unfinished(network.training.finished)
    return f"{unfinished}{_on_training(network)}\n\n{_on_neurons(network.settings)}"


def _on_neurons(settings: NetworkSettings) -> str:
    if settings.network_activation == "None":
        return (
            "The [[activation]] is now None, so each neuron only multiplies and adds. The whole "
            "network is then one weighted sum, and its boundary cannot bend."
        )
    if settings.network_neurons == 1:
        return (
            "One neuron can only tell how far a point lies to one side of a straight line. "
            "The network needs several neurons in a layer before its boundary can bend."
        )
    return "If a square is all one shade, its neuron gives about the same answer everywhere."


def _on_training(network: Network) -> str:
    """What the loss has done so far. It gives away nothing about later snapshots."""
    now = network.so_far[-1]
    lowest = min(network.so_far, key=lambda each: each.held_out_loss)
    if now.held_out_loss > lowest.held_out_loss + 0.03 and now.training_loss < lowest.training_loss:
        return (
            f"Since step {lowest.step}, the training loss has fallen, but the held-out loss has "
            f"risen from {decimal(lowest.held_out_loss)} to {decimal(now.held_out_loss)}. If it "
            "stays higher as training goes on, the network is fitting noise, which is "
            "[[overfitting]]. A short rise can also go away again."
        )
    losses = (
        f"After {counted(now.step, 'step')}, the [[loss]] is {decimal(now.training_loss)} on the "
        f"training points and {decimal(now.held_out_loss)} on the held-out points."
    )
    guessing = f"Giving each class a chance of 50% everywhere has a loss of {decimal(math.log(2))}."
    return f"{losses} {guessing}"


def about_training(network: Network) -> str:
    times = float(f"{_INCEPTION_PARAMETERS / network.parameter_count:.2g}")
    return f"""
        Training starts with random parameters, and improves them in small steps. Each step works
        backwards from the output to find how every parameter affects the loss. This method is
        called backpropagation, and it dates from the 1970s. When more steps no longer help,
        training has [[converged|converge]]. The loss here is the log loss, which is large when the
        network gives a point's true class a low probability. Training also adds a small penalty
        for large weights, which the chart leaves out.

        [[Deep learning]] is the same idea with many more layers and much more data. Inception v3,
        a model that recognises pictures, has about {_INCEPTION_PARAMETERS:,} parameters. That is
        about {times:,.0f} times as many as your network has. Such large networks are built with
        PyTorch, Keras or JAX, not with scikit-learn.
        """
