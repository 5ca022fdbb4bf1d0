"""A small neural network: its layers, its parameters, and what each neuron responds to."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ....ml.arrays import Floats
from ....ml.estimators import CLASSIFIERS, NETWORK
from ....ml.regions import Regions
from ....settings import choice, slider
from ..data import RINGS, SPANS, SampleSettings, shape_choice, split_sample
from ..fitting import Fit
from .training import SNAPSHOTS, Snapshot, Training, record_training

_ACTIVATIONS = {"Tanh": "tanh", "ReLU": "relu", "None": "identity"}
_SPOTS = 24


@dataclass(frozen=True)
class NetworkSettings(SampleSettings):
    network_layers: int = slider(
        1,
        (1, 3),
        label="Hidden layers",
        help="How many layers of neurons stand between the features and the output neuron.",
    )
    network_neurons: int = slider(
        4, (1, 8), label="Neurons per layer", help="How many neurons each hidden layer has."
    )
    network_data: str = shape_choice(RINGS)
    network_activation: str = choice(
        "Tanh",
        _ACTIVATIONS,
        label="Activation",
        help="The function that each hidden neuron applies to its sum. Tanh is a smooth S-shaped "
        "curve. ReLU turns negative sums into 0. None leaves the sum as it is.",
    )
    network_steps: int = slider(
        1000,
        (5, 1000),
        step=5,
        label="Limit on training steps",
        help="Each step adjusts all the weights a little. Training stops at this limit.",
    )
    network_snapshot: int = slider(
        SNAPSHOTS,
        (1, SNAPSHOTS),
        label="Snapshot of training",
        help=f"The network was saved {SNAPSHOTS} times during its training, most often near the "
        "start. The last snapshot is the finished network.",
    )

    @property
    def finished(self) -> "NetworkSettings":
        """The same settings at the end of training."""
        return replace(self, network_snapshot=SNAPSHOTS)

    @property
    def hidden_layers(self) -> tuple[int, ...]:
        """The number of neurons in each hidden layer."""
        return (self.network_neurons,) * self.network_layers


@dataclass(frozen=True)
class Network:
    settings: NetworkSettings
    fit: Fit
    # For each layer, features and output included, where each neuron's output is high and low.
    responses: tuple[tuple[Regions, ...], ...]
    training: Training  # the whole run, of which `fit` is one moment

    @property
    def so_far(self) -> tuple[Snapshot, ...]:
        """The snapshots of training up to this one."""
        return self.training.snapshots[: self.settings.network_snapshot]

    @property
    def sizes(self) -> tuple[int, ...]:
        """The size of every layer, from the features to the output."""
        return tuple(len(layer) for layer in self.responses)

    @property
    def weight_count(self) -> int:
        """The number of weights: one for each link between two layers."""
        return sum(each.size for each in self.fit.estimator.coefs_)

    @property
    def parameter_count(self) -> int:
        """The number of weights and biases. Each hidden or output neuron has one bias."""
        return self.weight_count + sum(self.sizes[1:])


def run_training(settings: NetworkSettings) -> Training:
    """The whole training run. It is the same whichever snapshot the settings ask for."""
    recipe = CLASSIFIERS[NETWORK].using(
        hidden_layer_sizes=settings.hidden_layers,
        activation=_ACTIVATIONS[settings.network_activation],
        max_iter=settings.network_steps,
    )
    return record_training(split_sample(settings.sample(settings.network_data)), recipe)


def train_network(settings: NetworkSettings, training: Training | None = None) -> Network:
    """The network at one snapshot, with each neuron's output. A caller may pass its run in."""
    training = training or run_training(settings)
    fitted = training.fit_at(training.snapshots[settings.network_snapshot - 1])
    x_span, y_span = SPANS[settings.network_data]
    x, y = np.meshgrid(np.linspace(*x_span, _SPOTS), np.linspace(*y_span, _SPOTS))
    layers = _outputs(fitted.model, np.column_stack([x.ravel(), y.ravel()]))
    responses = tuple(
        tuple(Regions(x_span, y_span, (0, 1), _low_and_high(neuron)) for neuron in layer.T)
        for layer in layers
    )
    return Network(settings, fitted, responses, training)


def _outputs(model: Any, places: Floats) -> list[Floats]:
    """Run the network by hand, since scikit-learn shows only the last layer's output."""
    network = model[-1]
    bends = {"tanh": np.tanh, "relu": lambda total: total.clip(0), "identity": np.asarray}
    bend: Any = bends[network.activation]
    layers = [model[0].transform(places)]
    for weights, biases in zip(network.coefs_[:-1], network.intercepts_[:-1], strict=True):
        layers.append(bend(layers[-1] @ weights + biases))
    total = layers[-1] @ network.coefs_[-1] + network.intercepts_[-1]
    return [*layers, np.tanh(total / 2)]  # the probability of class B, stretched to -1 to 1


def _low_and_high(output: Floats) -> NDArray[np.float32]:
    """Negative outputs as support for the first colour, and positive ones for the second."""
    within_one = output / max(1.0, abs(output).max())
    high = (1 + within_one) / 2
    return np.column_stack([1 - high, high]).reshape(_SPOTS, _SPOTS, 2).astype(np.float32)
