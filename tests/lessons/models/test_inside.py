"""A tree's nodes and a network's training, against scikit-learn used directly."""

import numpy as np
import pytest
from core.lessons.models.depth.tree_charts import boxes_picture, tree_picture
from sklearn.metrics import log_loss
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeClassifier

from core.lessons.models.depth.experiment import DepthSettings, grow_tree
from core.lessons.models.depth.nodes import left_to_right
from core.lessons.models.network import words
from core.lessons.models.network.charts import loss_picture, snapshot_picture
from core.lessons.models.network.experiment import NetworkSettings, run_training, train_network
from core.lessons.models.network.scripts import network_script
from core.lessons.models.network.training import SNAPSHOTS
from core.wording import decimal, percent
from tests.support import check_picture, run_script

pytestmark = pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
TREES = [("Moons", 1), ("Rings", 3), ("Spirals", 6), ("Blobs", 15)]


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
    below = nodes[1:]
    assert ((below["x"] < below["parent_x"]) == below["path"].str.endswith("y")).all()


@pytest.mark.parametrize(
    ("layers", "activation", "name", "limit"),
    [((4,), "tanh", "Tanh", 1000), ((5, 5), "relu", "ReLU", 60), ((1,), "identity", "None", 5)],
)
def test_each_snapshot_is_what_fitting_with_that_limit_gives(layers, activation, name, limit):
    chosen = {"network_layers": len(layers), "network_neurons": layers[0], "network_steps": limit}
    training = run_training(NetworkSettings(network_activation=name, **chosen))
    split, steps = training.finished.split, [each.step for each in training.snapshots]
    assert (len(steps), steps[0], steps) == (SNAPSHOTS, 1, sorted(steps))
    for snapshot in training.snapshots[::4]:
        most = limit if snapshot is training.snapshots[-1] else snapshot.step
        plain = MLPClassifier(
            layers, activation, solver="lbfgs", alpha=0.1, max_iter=most, random_state=0
        )
        model = make_pipeline(StandardScaler(), plain).fit(split.X_train, split.y_train)
        fit = training.fit_at(snapshot)
        assert snapshot.step == fit.estimator.n_iter_ == plain.n_iter_
        chances = model.predict_proba(split.X_test)
        assert (fit.model.predict_proba(split.X_test) == chances).all()
        assert fit.held_out_score == model.score(split.X_test, split.y_test)
        assert snapshot.held_out_loss == pytest.approx(log_loss(split.y_test, chances))
        chances = model.predict_proba(split.X_train)
        assert snapshot.training_loss == pytest.approx(log_loss(split.y_train, chances))
    assert fit is training.finished


def test_a_snapshot_shows_no_later_loss_and_its_script_prints_its_figures():
    network = train_network(NetworkSettings(network_snapshot=16))
    check_picture(snapshot_picture(network))
    check_picture(loss_picture(network))
    assert loss_picture(network).data["lines"]["step"].max() == network.fit.estimator.n_iter_
    assert network.fit.estimator.n_iter_ < network.training.steps
    printed = run_script(network_script(network))
    assert printed["Held-out accuracy"] == percent(network.fit.held_out_score)
    assert int(printed["Training steps"]) == network.fit.estimator.n_iter_
    assert printed["Training loss"] == decimal(network.so_far[-1].training_loss)
    assert printed["Held-out loss"] == decimal(network.so_far[-1].held_out_loss)


@pytest.mark.parametrize(
    ("snapshot", "says"),
    [(1, "After 1 step,"), (10, "on the held-out points"), (25, "overfitting")],
)
def test_the_remark_follows_the_training(snapshot, says):
    large = {"network_layers": 2, "network_neurons": 8, "network_steps": 300}
    network = train_network(NetworkSettings(network_snapshot=snapshot, **large))
    assert says in words.on_training(network)
