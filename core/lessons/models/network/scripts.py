"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from ..scripts import fill
from .experiment import Network


def network_script(network: Network) -> str:
    settings, chosen = network.settings, dict(network.fit.recipe.arguments)
    return fill(
        "neural_network",
        settings.sample(settings.network_data),
        {},
        hidden_layers=list(settings.hidden_layers),
        activation=chosen["activation"],
        most_steps=chosen["max_iter"],
    )
