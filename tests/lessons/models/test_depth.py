"""A tree's depth and its nodes, against scikit-learn used directly."""

import re

import numpy as np
import pytest
from sklearn.tree import DecisionTreeClassifier

from core.lessons.models.depth import words
from core.lessons.models.depth.charts import boxes_picture, depth_picture, tree_picture
from core.lessons.models.depth.experiment import DEPTHS, DepthSettings, grow_tree
from core.lessons.models.depth.nodes import left_to_right
from tests.lessons.models.common import (
    problems,
)
from tests.support import check_picture

TREES = [("Moons", 1), ("Rings", 3), ("Spirals", 6), ("Blobs", 15)]


def test_the_depth_curve_passes_through_each_tree():
    curve = grow_tree(DepthSettings()).curve
    for depth in DEPTHS:
        tree = grow_tree(DepthSettings(tree_depth=depth), curve)
        dots = depth_picture(tree).data["now"]
        assert list(dots["accuracy"]) == [tree.fit.training_score, tree.fit.held_out_score]
        assert tree.leaves <= 2**depth
    check_picture(depth_picture(tree))
    assert curve.training[15] == 1


@pytest.mark.parametrize(
    ("depth", "says"), [(1, "underfitting"), (2, "nearly"), (4, "No depth"), (15, "overfitting")]
)
def test_the_remark_on_a_tree_follows_its_place_on_the_curve(depth, says):
    assert says in words.on_tree(grow_tree(DepthSettings(tree_depth=depth)))


def test_a_tree_that_knows_its_training_points_is_not_said_to_underfit():
    tree = grow_tree(
        DepthSettings(tree_data="Rings", model_noise=0.25, model_seed=46, tree_depth=6)
    )
    assert tree.fit.training_score > 0.98
    assert "nearly all of its training points" in words.on_tree(tree)


def test_a_tree_that_a_shallower_one_beats_is_not_said_to_underfit():
    settings = DepthSettings(tree_data="Rings", model_noise=0.35, model_seed=0, tree_depth=7)
    tree = grow_tree(settings)
    assert tree.curve.held_out[4] > tree.curve.held_out[7]
    assert tree.curve.best_depth > 7
    assert "A shallower tree does better" in words.on_tree(tree)


@pytest.mark.parametrize(("shape", "depth"), TREES)
def test_the_nodes_are_those_of_a_tree_fitted_to_the_unscaled_points(shape, depth):
    tree = grow_tree(DepthSettings(tree_data=shape, tree_depth=depth))
    X, y = tree.fit.split.X_train, tree.fit.split.y_train
    plain = DecisionTreeClassifier(max_depth=depth, random_state=0).fit(X, y)
    passes = plain.decision_path(X).toarray().astype(bool)
    nodes = left_to_right(tree.nodes)  # as scikit-learn numbers them
    assert len(nodes) == plain.tree_.node_count
    for index, node in enumerate(nodes):
        assert node.counts == tuple(np.bincount(y[passes[:, index]], minlength=2))
        assert (node.question is None) == (plain.tree_.children_left[index] < 0)
        if node.question:
            assert node.question.feature == plain.tree_.feature[index]
            assert node.question.cut == pytest.approx(plain.tree_.threshold[index], abs=1e-6)


@pytest.mark.parametrize(("shape", "depth"), TREES)
def test_a_box_holds_just_the_places_that_pass_through_its_node(shape, depth):
    tree = grow_tree(DepthSettings(0.35, tree_data=shape, tree_depth=depth))
    model = tree.fit.model
    places = np.random.default_rng(0).uniform(*np.transpose(tree.fit.split.spans), (5000, 2))
    passes = model[-1].decision_path(model[0].transform(places)).toarray().astype(bool)
    predicted, (x, y) = model.predict(places), places.T
    boxes = boxes_picture(tree).data["boxes"].set_index("path")
    for index, node in enumerate(left_to_right(tree.nodes)):
        box = boxes.loc[node.path]
        inside = (box.x < x) & (x <= box.x2) & (box.y < y) & (y <= box.y2)
        assert (inside == passes[:, index]).all()
        assert not box.leaf or (predicted[inside] == box.predicted).all()


def test_a_shallow_tree_shows_every_question_and_yes_goes_left():
    tree = grow_tree(DepthSettings(tree_depth=3))
    check_picture(boxes_picture(tree))
    check_picture(tree_picture(tree))
    nodes = tree_picture(tree).data["nodes"]
    assert ((nodes["label"] == "") == nodes["leaf"]).all()
    assert ((nodes["gap"] * 280 < 64) == nodes["leaf"]).all()  # room for a label on a phone
    below = nodes[1:]
    assert ((below["x"] < below["parent_x"]) == below["path"].str.endswith("y")).all()


def test_the_right_tree_has_the_best_held_out_accuracy_and_the_deepest_overfits():
    for problem in problems("quiz-best-tree"):
        trees = re.findall(r"(\d+) \| (\d+)% \| (\d+)%", problem.facts)
        depths, training, held_out = ([int(n) for n in each] for each in zip(*trees, strict=True))
        assert held_out.count(max(held_out)) == 1
        assert problem.right.endswith(f"depth {depths[held_out.index(max(held_out))]}")
        assert training == sorted(training)
        assert training[-1] - held_out[-1] >= 8
