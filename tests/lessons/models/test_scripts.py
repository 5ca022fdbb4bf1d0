"""The tests of each experiment also compare what its script prints with the page."""

import re

import pytest

from core.examples.cells import fill_example
from core.lessons.models.data import SHAPES, split_sample
from core.lessons.models.depth import scripts as depth_scripts
from core.lessons.models.depth.experiment import DepthSettings, grow_tree
from core.lessons.models.depth.nodes import left_to_right
from core.lessons.models.grid_search import scripts as grid_search_scripts
from core.lessons.models.grid_search.experiment import (
    GridSettings,
    plan_search,
)
from core.lessons.models.lucky_winners import scripts as lucky_winners_scripts
from core.lessons.models.lucky_winners.experiment import (
    FlatterySettings,
)
from core.lessons.models.methods import scripts as methods_scripts
from core.lessons.models.methods.experiment import (
    MethodSettings,
)
from core.lessons.models.network import scripts as network_scripts
from core.lessons.models.network.experiment import NetworkSettings, train_network
from core.lessons.models.parameters import scripts as parameters_scripts
from core.lessons.models.parameters.experiment import ParameterSettings, inspect_model
from core.lessons.models.swap import scripts as swap_scripts
from core.lessons.models.swap.experiment import SwapSettings, swap
from core.wording import percent
from tests.support import run_script


def text_of(name):
    return fill_example(f"models/{name}")


def test_with_default_settings_a_script_is_the_very_file():
    grid = GridSettings()
    points = grid.sample(grid.grid_data)
    shown = {
        "one_interface": swap_scripts.swap_script(swap(SwapSettings())),
        "tree_depth": depth_scripts.depth_script(DepthSettings()),
        "classification": methods_scripts.method_script(MethodSettings()),
        "regression": methods_scripts.method_script(MethodSettings(method_target="A quantity")),
        "clustering": methods_scripts.method_script(MethodSettings("No")),
        "dimensionality_reduction": methods_scripts.method_script(
            MethodSettings("No", method_aim="Fewer columns")
        ),
        "neural_network": network_scripts.network_script(train_network(NetworkSettings())),
        "parameters": parameters_scripts.inspection_script(inspect_model(ParameterSettings())),
        "grid_search": grid_search_scripts.search_script(points, plan_search(grid)),
        "lucky_winners": lucky_winners_scripts.flattery_script(FlatterySettings()),
    }
    assert shown == {name: text_of(name) for name in shown}


@pytest.mark.parametrize("name", ["tree_depth", "neural_network", "parameters", "grid_search"])
@pytest.mark.parametrize("shape", SHAPES)
def test_every_example_holds_out_the_points_that_the_page_does(name, shape):
    start, names = text_of(name).replace("# %% Data", f"shape = {shape!r}"), {}
    exec(start.split("# %% Prepare")[0].split("# %% Model")[0], names)
    split = split_sample(SwapSettings().sample(shape))
    assert (names["X_test"] == split.X_test).all()
    assert (names["y_test"] == split.y_test).all()


@pytest.mark.parametrize(("shape", "depth"), list(zip(SHAPES, (1, 4, 15, 8), strict=True)))
def test_a_tree_without_scaling_gets_the_figures_of_the_page(shape, depth):
    settings = DepthSettings(0.35, 2, tree_depth=depth, tree_data=shape)
    printed, fit = run_script(depth_scripts.depth_script(settings)), grow_tree(settings).fit
    assert printed["Training accuracy"] == percent(fit.training_score)
    assert printed["Held-out accuracy"] == percent(fit.held_out_score)


@pytest.mark.parametrize("depth", [2, 15])
def test_the_tree_prints_the_questions_and_leaves_that_the_page_draws(depth, capsys):
    settings = DepthSettings(tree_depth=depth, tree_data="Spirals")
    exec(depth_scripts.depth_script(settings), {})
    printed, nodes = capsys.readouterr().out, left_to_right(grow_tree(settings).nodes)
    questions = [node.question for node in nodes if node.question]
    assert re.findall(r"Feature (\d) <= (\S+)", printed.replace("-0.00", "0.00")) == [
        (str(each.feature + 1), f"{each.cut:z.2f}") for each in questions
    ]
    assert re.findall(r"\[(\d+)\.00, (\d+)\.00\] class: (.)", printed) == [
        (*map(str, node.counts), "AB"[node.predicted]) for node in nodes if not node.question
    ]
