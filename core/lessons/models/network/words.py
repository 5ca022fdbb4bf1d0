"""The figures and remarks, worded so that they are true of the result in hand."""

import math

from ....wording import counted, decimal
from .experiment import Network


def on_network(network: Network) -> str:
    settings = network.settings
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
    return (
        "Each neuron in the first hidden layer can split the chart along one straight line. The "
        "neurons after it combine those lines into the boundary. If a square is all one shade, "
        "its neuron gives about the same answer everywhere."
    )


def on_training(network: Network) -> str:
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
