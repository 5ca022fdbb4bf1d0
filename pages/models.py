"""Models and tuning: the kinds of model, and how to choose one and its settings fairly."""

from core.lessons.models.outline import LESSON
from ui.lessons.models.depth import tree_depth
from ui.lessons.models.grid_search import grid_search
from ui.lessons.models.lucky_winners import lucky_winners
from ui.lessons.models.methods import which_method
from ui.lessons.models.network import neural_networks
from ui.lessons.models.parameters import parameters
from ui.lessons.models.swap import one_interface
from ui.stage.lesson import run_lesson

run_lesson(
    LESSON,
    {
        "One interface": one_interface,
        "Tree depth": tree_depth,
        "Which method?": which_method,
        "Neural networks": neural_networks,
        "Parameters": parameters,
        "Grid search": grid_search,
        "Lucky winners": lucky_winners,
    },
    slow=[grid_search],
)
