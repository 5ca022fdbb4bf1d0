"""What the page shows of neural networks."""

from core.course.lesson import Step
from core.lessons.models.network import scripts, words
from core.lessons.models.network.charts import loss_picture, network_picture, snapshot_picture
from core.lessons.models.network.experiment import (
    INCEPTION_PARAMETERS,
    Network,
    NetworkSettings,
    run_training,
    train_network,
)
from ui.cache import shared
from ui.controls import control, control_row, controls
from ui.course import on_screen
from ui.layout import captioned_pair, figure, figure_row, workbench
from ui.lessons.models.common import REGIONS, SAMPLE, chart_and_notice, scores, warn_if_unfinished
from ui.live import live, play_button
from ui.text import fold, prose, show_code


def show_network(settings: NetworkSettings) -> Network:
    networks = live(_network, settings, "network_snapshot")
    network = networks.now
    warn_if_unfinished(shared(run_training, settings.finished).finished)
    with figure_row():
        scores(network.fit, networks)
        count = f"It has {network.weight_count} weights and {network.bias_count} biases."
        figure("Parameters", networks.text(lambda each: each.parameter_count), help=count)
        with control_row("training"):
            play_button(NetworkSettings, "network_snapshot")
            control(NetworkSettings, "network_snapshot")
    regions = (networks.picture(snapshot_picture), REGIONS)
    losses = (networks.picture(loss_picture), "A lower loss means better predictions.")
    # A phone has room for one chart beside the slider, so the exercise's chart comes first.
    exercise = on_screen.open_exercise()
    if exercise and exercise.look_at == losses[0].name:
        captioned_pair(losses, regions)
    else:
        captioned_pair(regions, losses)
    chart_and_notice(
        network_picture(network),
        "Each line is a weight. Each square is a small map of where a feature or a neuron is low "
        "(blue) or high (orange). A ReLU neuron never goes below 0, so it is never blue.",
        f"{words.on_training(network)}\n\n{words.on_network(network)}",
    )
    return network


def _network(settings: NetworkSettings) -> Network:
    return train_network(settings, shared(run_training, settings.finished))


def neural_networks(step: Step) -> None:
    prose("""
        A [[neuron]] is a small calculation, such as 2 × feature 1 − 3 × feature 2 + 0.5. Here 2 and
        −3 are its weights, and 0.5 is its bias. A function called the [[activation]] then changes
        this sum. For example, it may turn every negative sum into 0.

        In a [[neural network]], the features go through groups of neurons, called hidden layers,
        to one output neuron that predicts the class. The weights and biases are the network's
        [[parameters|parameter]], and training changes them step by step to lower the [[loss]].
        **Press Play** to watch it learn. Then **add neurons**, and watch the boundary bend.
    """)
    with workbench(step):
        more = ("network_data", "network_activation", "network_steps", *SAMPLE)
        settings = controls(NetworkSettings, "network_neurons", "network_layers", more=more)
        network = show_network(settings)
    with fold("How a network is trained, and what deep learning is"):
        prose(f"""
            Training starts with random parameters, and improves them in small steps. Each step
            works backwards from the output to find how every parameter affects the loss. This
            method is called backpropagation, and it dates from the 1970s. When more steps no longer
            help, training has [[converged|converge]]. The loss here is the log loss, which is
            large when the network gives a point's true class a low probability. Training also adds
            a small penalty for large weights, which the chart leaves out.

            [[Deep learning]] is the same idea with many more layers and much more data. Inception
            v3, a model that recognises pictures, has about {INCEPTION_PARAMETERS:,} parameters.
            That is about {network.times_smaller_than_inception:,} times as many as your network
            has. Such large networks are built with PyTorch, Keras or JAX, not with scikit-learn.
        """)
    show_code(scripts.network_script(network), "neural_network.py")
