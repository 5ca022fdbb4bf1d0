"""The one thing to notice in each experiment, worded so that it is true of the result."""

import math

from ...models.depth import Tree
from ...models.estimators import LOGISTIC, Recipe
from ...models.fitting import Fit
from ...models.grid_search import Plan, Search
from ...models.methods import FEW, MANY, Method
from ...models.network import Network
from ...models.optimism import REPEATS, Flattery
from ...models.own_file import Comparison
from ...models.parameters import Inspection
from ...models.swap import Swap, edited_split
from ...wording import counted, decimal, percentage_points, points_between
from .descriptions import HOW_IT_CLASSIFIES, HYPERPARAMETERS, ON_THE_PENGUINS, WHAT_IT_LEARNS

_CLEAR_GAP = 0.0499  # five points, allowing for binary rounding


def not_converged(recipe: Recipe) -> str:
    steps = counted(recipe.build().max_iter, "step")
    return f"This model did not converge: training reached its limit of {steps} before it was done."


def on_swap(result: Swap) -> str:
    plane, _ = edited_split(result.settings)
    is_line = result.settings.estimator == LOGISTIC
    verdict = _verdict(result.fit, is_edited=bool(plane.in_effect), is_line=is_line)
    return f"{HOW_IT_CLASSIFIES[result.settings.estimator]} {verdict}".strip()


def _verdict(fit: Fit, *, is_edited: bool, is_line: bool) -> str:
    gap = fit.training_score - fit.held_out_score
    if not len(fit.split.y_test):
        return (
            "All of your points are training points. None are held out, so nothing here shows how "
            "well the model predicts new points."
        )
    if fit.training_score < 0.75:
        return "Here it gets many of its own training points wrong. Guessing would score about 50%."
    if gap > _CLEAR_GAP:
        better = "Here it does better on the training points than on the held-out points."
        if is_line:
            cause = "comes mostly from luck or your changes" if is_edited else "is mostly luck"
            return f"{better} For a model as simple as a straight line, this gap {cause}."
        sign = "can be luck, or a sign" if gap < 2 * _CLEAR_GAP else "is a sign"
        return f"{better} A gap of this size {sign} of [[overfitting]]."
    if gap < -_CLEAR_GAP and is_edited:
        return (
            "Here it does worse on the training points than on the held-out points. Your changes "
            "can cause this: every point that you add is a training point. It can also be luck."
        )
    if gap < -_CLEAR_GAP:
        return "Here, by chance, the held-out points are easier for it than the training points."
    return ""


def on_comparison(comparison: Comparison) -> str:
    split = comparison.own.split
    task, best = split.task, comparison.best
    score, baseline = comparison.fits[best].held_out_score, task.written(comparison.baseline)
    guess = "the most common class" if task.classify else "the average"
    if score <= comparison.baseline:
        why = "These features may say little about this target."
        if task.classify and comparison.baseline >= 0.8:
            why = (
                "When one class is this common, accuracy can hide a useful model. The lesson "
                "Penguin project also takes your file, and uses a metric that suits a rare class."
            )
        return f"No estimator beats always predicting {guess}, which scores {baseline}. {why}"
    leak = " When a score is this high, check that no feature is a copy of the target."
    highest = "shares the highest" if comparison.is_tied else "has the highest"
    return (
        f"**{task.title(best)}** {highest} held-out {task.measure}, {task.written(score)}. "
        f"Always predicting {guess} scores {baseline}. With "
        f"{counted(len(split.y_test), 'held-out row')}, a small difference between two estimators "
        f"can be luck.{leak if score > 0.995 else ''}"
    )


def on_tree(tree: Tree) -> str:
    depth, best = tree.settings.tree_depth, tree.curve.best_depth
    boxes = f"This tree makes {counted(tree.leaves, 'box', 'boxes')}."
    if tree.grown_depth < depth:
        boxes += f" It stops at depth {tree.grown_depth}, where it gets every training point right."
    if tree.shortfall == 0:
        return f"{boxes} No depth has a higher held-out accuracy on these points."
    behind = f"Its held-out accuracy is {percentage_points(tree.shortfall)} below the best."
    if tree.shortfall < 0.0199:
        return f"{boxes} {behind} So this depth is nearly as good as any other."
    if depth > best:
        return f"{boxes} {behind} Some boxes only fit noise, which is [[overfitting]]."
    scores = tree.curve.held_out
    if any(scores[shallower] > scores[depth] for shallower in range(1, depth)):
        return f"{boxes} {behind} A shallower tree does better, and so does a deeper one."
    if tree.fit.training_score >= 0.97:
        return (
            f"{boxes} {behind} It already gets nearly all of its training points right, but a "
            "deeper tree does better on these held-out points."
        )
    return f"{boxes} {behind} It has too few boxes for the pattern, which is [[underfitting]]."


def on_method(method: Method) -> str:
    settings, count = method.settings, len(method.points)
    start = f"Start with `{settings.recipe.name}`. {ON_THE_PENGUINS[settings.family]}"
    if settings.method_rows == FEW:
        return (
            f"{start} With only {count} penguins, the score depends a lot on luck. Collecting more "
            "rows would help more than trying another estimator."
        )
    if settings.method_rows == MANY:
        return (
            f"{start} It can learn from a few rows at a time, so it can handle millions of rows, "
            f"although this example has only {count}."
        )
    return f"{start} Keep a more complex estimator only if it does better than this simple one."


def on_network(network: Network) -> str:
    settings = network.settings
    if settings.network_activation == "None":
        return (
            "The [[activation]] is now None, so each neuron only multiplies and adds. The whole "
            "network is then one weighted sum, and its boundary cannot bend."
        )
    if settings.network_neurons == 1:
        return (
            "One neuron can only tell how far a point lies to one side of a straight line. "
            "The network needs several neurons in a layer before its boundary can bend."
        )
    return (
        "Each neuron in the first hidden layer can split the chart along one straight line. The "
        "neurons after it combine those lines into the boundary. If a square is all one shade, "
        "its neuron gives about the same answer everywhere."
    )


def on_training(network: Network) -> str:
    """What the loss has done so far. It gives away nothing about later snapshots."""
    now = network.so_far[-1]
    lowest = min(network.so_far, key=lambda each: each.held_out_loss)
    if now.held_out_loss > lowest.held_out_loss + 0.03 and now.training_loss < lowest.training_loss:
        return (
            f"Since step {lowest.step}, the training loss has fallen, but the held-out loss has "
            f"risen from {decimal(lowest.held_out_loss)} to {decimal(now.held_out_loss)}. If it "
            "stays higher as training goes on, the network is fitting noise, which is "
            "[[overfitting]]. A short rise can also go away again."
        )
    losses = (
        f"After {counted(now.step, 'step')}, the [[loss]] is {decimal(now.training_loss)} on the "
        f"training points and {decimal(now.held_out_loss)} on the held-out points."
    )
    guessing = f"Giving each class a chance of 50% everywhere has a loss of {decimal(math.log(2))}."
    return f"{losses} {guessing}"


def on_inspection(inspection: Inspection) -> str:
    kind = inspection.settings.inspected_estimator
    if kind == LOGISTIC and inspection.chosen[0].name == "alpha":
        renamed = "This version of scikit-learn takes 1 / `C`, and calls it `alpha`."
        return f"{WHAT_IT_LEARNS[kind]} {renamed}"
    return WHAT_IT_LEARNS[kind]


def on_grid(plan: Plan) -> str:
    return "\n".join(f"- `{name}` {HYPERPARAMETERS[name]}." for name in plan.grid)


def on_plan(plan: Plan) -> str:
    rows, columns = map(len, plan.grid.values())
    return (
        f"The grid has {rows} × {columns} cells. Each cell's model is fitted (trained) once for "
        f"each of the {plan.folds} folds, which makes {plan.validation_fits} fits. The winner is "
        f"then fitted once more, so there are **{plan.fits} fits** in all."
    )


def on_search(search: Search, cell: str) -> str:
    if cell != search.best_cell:
        return (
            f"This cell scores {_standing(search, cell)} the winner. Its test score stays hidden. "
            "If you used the test set to compare cells, it would become a second validation set."
        )
    return (
        f"{_on_winner(search)} The [[test set]] was not used to choose it, so the test "
        f"{search.plan.task.measure} is the figure to report."
    )


def _standing(search: Search, cell: str) -> str:
    """From the rounded scores, so that it agrees with what the learner can subtract."""
    task, best, score = search.plan.task, search.best_score, search.validation[cell]
    if best - score < 1e-9 or task.written(score) == task.written(best):
        return "the same as"
    if task.classify:
        return f"{points_between(best, score)} less than"
    return f"{decimal(round(best, 3) - round(score, 3))} less than"


def _on_winner(search: Search) -> str:
    winner = f"The winner is **{search.plan.label(search.best_cell)}**"
    if tied := search.cells_within(0):
        return f"{winner}. It ties with {counted(tied, 'other cell')}, but a search keeps only one."
    if close := search.cells_within(0.01):
        margin = "1 percentage point" if search.plan.task.classify else "0.01"
        return f"{winner}, with {counted(close, 'other cell')} within {margin} of it."
    return f"{winner}."


def on_flattery(result: Flattery) -> str:
    if result.settings.candidates_tried == 1:
        return (
            "With one candidate, the validation rows choose nothing. The validation score was the "
            f"higher one in {result.flattered} of the {REPEATS} searches, only by chance."
        )
    gap = points_between(result.mean_validation, result.mean_test)
    if not result.beyond_chance:
        return (
            f"On average, validation accuracy minus test accuracy is {gap}. These {REPEATS} "
            "searches do not show clearly that the validation score is too high."
        )
    return (
        "A candidate wins partly because it was lucky on the validation rows. So its validation "
        f"score is optimistic: here it is {gap} too high on average."
    )
