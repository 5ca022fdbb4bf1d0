"""What the page shows of neural networks."""

from core.lessons.models.data import SAMPLE
from core.lessons.models.network import charts, experiment, scripts, words
from core.lessons.models.words import HELD_OUT, ON_REGIONS, REGIONS, TRAINING
from ui.cache import shared
from ui.live import live, play_button
from ui.stage.parts import Stage


def neural_networks(stage: Stage) -> None:
    stage.control("network_snapshot", play_button, experiment.NetworkSettings, "network_snapshot")
    more = ("network_data", "network_activation", "network_steps", *SAMPLE)
    stage.controls("network_snapshot", "network_neurons", "network_layers", more=more)
    networks = live(_network, stage.settings, "network_snapshot")
    network = networks.now
    stage.picture(REGIONS, networks.picture, charts.snapshot_picture, caption=ON_REGIONS)
    caption = "A lower loss means better predictions."
    stage.picture(words.LOSSES, networks.picture, charts.loss_picture, caption=caption, main=True)
    stage.picture(words.DIAGRAM, charts.network_picture, network, caption=words.ON_DIAGRAM)
    stage.watched(TRAINING, networks, "accuracy")
    stage.watched(HELD_OUT, networks, "held-out")
    stage.watched(words.PARAMETERS, networks, "parameter")
    stage.remark(words.on_network, network)
    stage.fold("How a network is trained, and what deep learning is", words.about_training, network)
    stage.code("neural_network.py", scripts.network_script, network)


def _network(settings: experiment.NetworkSettings) -> experiment.Network:
    return experiment.train_network(settings, shared(experiment.run_training, settings.finished))
