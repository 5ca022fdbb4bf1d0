"""One training run of a neural network, and the network as it was at moments along the way."""

from copy import copy
from dataclasses import dataclass
from typing import Any

import numpy as np

from ....ml.arrays import Floats
from ....ml.estimators import Recipe
from ..data import Split
from ..fitting import Fit, pipeline, scored

SNAPSHOTS = 25


@dataclass(frozen=True, eq=False)
class Snapshot:
    step: int  # the number of training steps so far
    parameters: Floats  # all the weights, and then all the biases
    training_loss: float
    held_out_loss: float


@dataclass(frozen=True, eq=False)
class Training:
    finished: Fit
    snapshots: tuple[Snapshot, ...]  # the last one is the finished network

    @property
    def steps(self) -> int:
        """The number of steps in the whole run."""
        return self.snapshots[-1].step

    def fit_at(self, snapshot: Snapshot) -> Fit:
        """What fitting gives if its limit is this snapshot's number of steps."""
        finished = self.finished
        if snapshot.step == self.steps:
            return finished
        model = _model_with(finished.model, snapshot.parameters)
        model[-1].max_iter = model[-1].n_iter_ = snapshot.step
        return scored(finished.split, finished.recipe.using(max_iter=snapshot.step), model)


def record_training(split: Split, recipe: Recipe) -> Training:
    """Train a network once, and keep SNAPSHOTS moments of that run."""
    model = pipeline(split, recipe)
    after_step = _fit_and_watch(model, split)
    snapshots = []
    for step in _snapshot_steps(len(after_step) - 1):
        then = _model_with(model, after_step[step])
        training = _loss(then, split.X_train, split.y_train)
        held_out = _loss(then, split.X_test, split.y_test)
        snapshots.append(Snapshot(step, after_step[step], training, held_out))
    return Training(scored(split, recipe, model), tuple(snapshots))


def _snapshot_steps(steps: int) -> list[int]:
    """Close together at first, when the network changes fastest. A short run repeats some."""
    if steps < SNAPSHOTS:
        spread = np.linspace(min(1, steps), steps, SNAPSHOTS)
    else:
        spread = np.maximum(np.geomspace(1, steps, SNAPSHOTS), np.arange(1, SNAPSHOTS + 1))
    return [round(step) for step in spread]


def _fit_and_watch(model: Any, split: Split) -> list[Floats]:
    """Fit the model. Return its parameters at the start, and after each step.

    scikit-learn doesn't report the steps of its lbfgs solver, and the solver also tries parameters
    that it then rejects. So we note the loss and gradient of every try. Given those answers again,
    SciPy's solver (the same one) retraces the run at little cost, and does report each step.
    """
    from scipy.optimize import minimize

    network = model[-1]
    work_out = network._loss_grad_lbfgs
    tries: dict[bytes, tuple[float, Floats]] = {}

    def work_out_and_note(parameters: Floats, *rest: Any) -> tuple[float, Floats]:
        tries[parameters.tobytes()] = answer = work_out(parameters, *rest)
        return answer  # type: ignore[no-any-return]

    network._loss_grad_lbfgs = work_out_and_note
    model.fit(split.X_train, split.y_train)
    del network._loss_grad_lbfgs

    after_step = [np.frombuffer(next(iter(tries)))]
    minimize(
        lambda parameters: tries[parameters.tobytes()],
        after_step[0],
        method="L-BFGS-B",
        jac=True,
        callback=after_step.append,
        options={"maxiter": network.max_iter, "gtol": network.tol},
    )
    return after_step


def _model_with(model: Any, parameters: Floats) -> Any:
    """A copy of a fitted pipeline whose network has these parameters."""
    network = copy(model[-1])
    arrays = network.coefs_ + network.intercepts_
    pieces = np.split(parameters, np.cumsum([array.size for array in arrays])[:-1])
    arrays = [piece.reshape(array.shape) for piece, array in zip(pieces, arrays, strict=True)]
    layers = len(network.coefs_)
    network.coefs_, network.intercepts_ = arrays[:layers], arrays[layers:]
    return type(model)([*model.steps[:-1], ("estimator", network)])


def _loss(model: Any, X: Floats, y: Any) -> float:
    """The log loss. scikit-learn's `log_loss` spends far longer on checking its input."""
    for_own_class = model.predict_proba(X)[np.arange(len(y)), y]
    return float(-np.log(for_own_class.clip(np.finfo(float).eps)).mean())
