"""A neural network and its training, against scikit-learn used directly."""

import warnings

import numpy as np
import pytest
from sklearn.exceptions import ConvergenceWarning
from sklearn.metrics import log_loss
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from core.lessons.models.network import words
from core.lessons.models.network.charts import loss_picture, network_picture, snapshot_picture
from core.lessons.models.network.exercises import NETWORKS
from core.lessons.models.network.experiment import NetworkSettings, run_training, train_network
from core.lessons.models.network.scripts import network_script
from core.lessons.models.network.training import SNAPSHOTS
from core.wording import decimal, percent
from tests.lessons.models.common import (
    assert_prints_the_scores,
)
from tests.support import check_picture, open_page, page_text, run_script

pytestmark = pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")


@pytest.mark.parametrize(("layers", "neurons", "count"), [(1, 1, 5), (1, 4, 17), (3, 8, 177)])
def test_a_network_has_as_many_parameters_as_weights_and_biases(layers, neurons, count):
    settings = NetworkSettings(network_layers=layers, network_neurons=neurons, network_steps=50)
    network = train_network(settings)
    assert network.parameter_count == count
    printed = run_script(network_script(network))
    assert_prints_the_scores(printed, network.fit)
    assert (int(printed["Parameters"]), int(printed["Training steps"])) == (
        count,
        network.fit.estimator.n_iter_,
    )
    picture = network_picture(network)
    check_picture(picture)
    assert len(picture.data["links"]) + len(picture.data["neurons"]) - 2 == count


@pytest.mark.parametrize("activation", ["Tanh", "ReLU", "None"])
def test_the_output_tile_is_the_probability_that_scikit_learn_gives(activation):
    network = train_network(NetworkSettings(network_layers=2, network_activation=activation))
    (tile,) = network.responses[-1]
    spots = len(tile.support)
    x, y = np.meshgrid(np.linspace(*tile.x_span, spots), np.linspace(*tile.y_span, spots))
    expected = network.fit.model.predict_proba(np.column_stack([x.ravel(), y.ravel()]))
    assert np.allclose(tile.support.reshape(-1, 2), expected, atol=1e-6)


@pytest.mark.parametrize(("steps", "converged"), [(5, False), (20, False), (1000, True)])
def test_a_network_is_unfinished_just_when_scikit_learn_warns(steps, converged):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", ConvergenceWarning)
        network = train_network(NetworkSettings(network_steps=steps))
    assert network.fit.converged == (not caught) == converged


def test_a_network_that_was_cut_off_says_so():
    assert "reached its limit of 5 steps" in page_text(open_page("models", network_steps=5))
    assert "reached its limit" not in page_text(open_page("models", models_step="Neural networks"))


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
    assert says in words.on_network(network)


def test_the_held_out_loss_rises_mostly_because_the_mistakes_grow_surer():
    setup = next(each for each in NETWORKS if each.id == "network-stop-early").setup
    training = run_training(setup)
    best = min(training.snapshots, key=lambda each: each.held_out_loss)

    def losses_of_mistakes(fit):
        X, y = fit.split.X_test, fit.split.y_test
        chances = fit.model.predict_proba(X)[np.arange(len(y)), y]
        return -np.log(chances[chances < 0.5]) / len(y)

    early, late = losses_of_mistakes(training.fit_at(best)), losses_of_mistakes(training.finished)
    rise = training.snapshots[-1].held_out_loss - best.held_out_loss
    assert len(early) < len(late)
    assert len(early) * (late.mean() - early.mean()) > rise / 2
