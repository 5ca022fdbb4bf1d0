"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from dataclasses import asdict, dataclass

from ...examples.cells import as_code, cell_of, fill_example
from ...examples.own_points import own_points_lines, removing_lines
from ...examples.reading import dataset_lines, preprocessor_imports, preprocessor_lines, read_lines
from ...models.data import Sample, split_sample
from ...models.depth import DepthSettings
from ...models.estimators import CLASSIFYING, LOGISTIC, Recipe, Task
from ...models.fitting import path_to_estimator
from ...models.grid_search import Plan
from ...models.methods import FEW, MethodSettings
from ...models.network import Network
from ...models.optimism import FlatterySettings
from ...models.own_file import HELD_OUT_SHARE, OwnData
from ...models.parameters import Inspection
from ...models.swap import Swap, edited_split
from ...own_points import Plane

# The comment beside each hyperparameter that a recipe sets.
_MEANINGS = {
    "C": "a smaller C pulls the weights towards 0",
    "activation": "the function that each hidden neuron applies to its sum",
    "alpha": "a larger alpha keeps the weights smaller",
    "gamma": "a larger gamma lets the boundary bend more sharply",
    "hidden_layer_sizes": "the number of neurons in each hidden layer",
    "loss": "this makes it a logistic regression",
    "max_features": "each question chooses among this share of the features",
    "max_iter": "training stops after this many steps, at the latest",
    "min_samples_leaf": "each box must hold at least this many training rows",
    "n_clusters": "how many groups to make",
    "n_components": "how many new columns to make",
    "n_estimators": "how many trees to grow",
    "n_init": "it tries this many random starts, and keeps the best",
    "n_neighbors": "how many of the nearest training rows vote",
    "random_state": "this makes every run give the same result",
    "solver": "a way of training that is fast on small tables",
}

_SEARCH_SCORES_AS_R2 = """\
# The validation score chose the winner, so it tends to be too high. Report the test score.
print(f"Validation R²: {search.best_score_:.3f}")
print(f"Test R²: {search.score(X_test, y_test):.3f}")"""


@dataclass(frozen=True)
class Opening:
    """How a script starts: code that makes X_train, X_test, y_train, y_test and `prepare`."""

    imports: tuple[str, ...]
    code: str
    task: Task = CLASSIFYING
    sample: Sample | None = None  # set if the code is the examples' own, with these settings


def made_up(sample: Sample) -> Opening:
    settings = [f"{name} = {as_code(value)}" for name, value in asdict(sample).items()]
    code = "\n".join([*settings, *map(_plane_cell, ("Data", "Split", "Prepare"))])
    return Opening(tuple(_plane_cell("Imports").splitlines()), code, sample=sample)


def from_file(own: OwnData) -> Opening:
    dataset, task = own.dataset, own.split.task
    why = " stratify=y gives both parts the same mix of classes." if task.classify else ""
    options = f"test_size={HELD_OUT_SHARE}, {'stratify=y, ' * task.classify}random_state={own.seed}"
    split = [
        f"# Hold out {HELD_OUT_SHARE:.0%} of the rows.{why}",
        f"X_train, X_test, y_train, y_test = train_test_split(\n    X, y, {options}\n)",
    ]
    reading = [read_lines(own.table), dataset_lines(dataset)]
    code = "\n".join([*reading, "", *split, "", preprocessor_lines(dataset)])
    return Opening(tuple(preprocessor_imports(dataset).splitlines()), code, task)


def _fill(name: str, opening: Opening, swap: dict[str, str], **settings: object) -> str:
    if opening.sample:
        settings |= asdict(opening.sample)
    else:
        data = "\n".join([*opening.imports, opening.code])
        swap = {"Data": data, "Split": "", "Prepare": ""} | swap
    return fill_example(f"models/{name}", swap, **settings)


def _estimator_lines(recipe: Recipe, comment: str = "") -> str:
    arguments = ""
    for name, value in recipe.arguments:
        meaning = f"  # {_MEANINGS[name]}" if name in _MEANINGS else ""
        arguments += f"    {name}={as_code(value)},{meaning}\n"
    inside = f"\n{arguments}" if arguments else ""
    return f"{recipe.import_line}\n{comment}estimator = {recipe.name}({inside})"


def swapped_lines(recipe: Recipe) -> str:
    """The line that changes, and the calls that don't."""
    return f"estimator = {recipe.code}\nestimator.fit(X_train, y_train)\nestimator.predict(X_test)"


def fit_script(opening: Opening, recipe: Recipe, *more: str, comment: str = "") -> str:
    """`comment` stands above the estimator, and the lines in `more` run before the chart."""
    swap = {"Estimator": _estimator_lines(recipe, comment)}
    name = "one_interface" if opening.sample else "own_table"
    if name == "own_table" and opening.task.classify:
        swap |= {"Scale the target": "", "Train and score": _plane_cell("Train and score")}
    before, title, chart = _fill(name, opening, swap).rpartition("# %% Chart\n")
    return "\n\n".join([before.rstrip(), *more, title + chart])


def swap_script(result: Swap) -> str:
    """The example of One interface, with any points that the learner added or removed."""
    settings = result.settings
    sample, (plane, _) = settings.sample(settings.model_data), edited_split(settings)
    swap = {"Estimator": _estimator_lines(result.fit.recipe)}
    if plane.edits.empty:
        swap |= _only_own_points(plane)
    elif plane.in_effect:
        swap["Split"] = _edited_split(plane, len(split_sample(sample).y_train))
    return _fill("one_interface", made_up(sample), swap)


def _only_own_points(plane: Plane) -> dict[str, str]:
    scoring = _plane_cell("Train and score").splitlines()
    return {
        "Data": own_points_lines(plane, with_classes=True),
        "Split": "# All of your points are for training, so there is no held-out score.\n"
        "X_train, y_train = own, own_classes",
        "Train and score": "\n".join(line for line in scoring if "X_test" not in line),
    }


def _edited_split(plane: Plane, training_rows: int) -> str:
    """The plane numbers its training points first, and its held-out points after them."""
    training = [row for row in plane.removed if row < training_rows]
    held_out = [row - training_rows for row in plane.removed if row >= training_rows]
    lines = [
        _plane_cell("Split"),
        "# Your changes come after the split, so that every other point stays in its half.",
        removing_lines(training, "X_train", "y_train"),
        removing_lines(held_out, "X_test", "y_test"),
    ]
    if plane.added:
        lines += [
            own_points_lines(plane, with_classes=True),
            "X_train, y_train = np.vstack([X_train, own]), np.append(y_train, own_classes)",
        ]
    return "\n".join(filter(None, lines))


def _plane_cell(title: str) -> str:
    return cell_of("models/one_interface", title)


def depth_script(settings: DepthSettings) -> str:
    opening = made_up(settings.sample(settings.tree_data))
    return _fill("tree_depth", opening, {}, depth=settings.tree_depth)


def method_script(settings: MethodSettings) -> str:
    return fill_example(
        f"models/{settings.family.lower().replace(' ', '_')}",
        {"Estimator": _estimator_lines(settings.recipe)},
        few_rows=settings.method_rows == FEW,
    )


def network_script(network: Network) -> str:
    settings, chosen = network.settings, dict(network.fit.recipe.arguments)
    return _fill(
        "neural_network",
        made_up(settings.sample(settings.network_data)),
        {},
        hidden_layers=list(settings.hidden_layers),
        activation=chosen["activation"],
        most_steps=chosen["max_iter"],
    )


def inspection_script(inspection: Inspection) -> str:
    settings, comment = inspection.settings, ""
    if settings.inspected_estimator == LOGISTIC:  # the learner's scikit-learn need not be ours
        c = settings.logistic_c
        comment = f"# Write C={c} up to scikit-learn 1.9, and alpha={1 / c} from 1.10.\n"
    swap = {"Estimator": _estimator_lines(inspection.fit.recipe, comment)}
    return _fill("parameters", made_up(settings.sample(settings.inspected_data)), swap)


def search_script(opening: Opening, plan: Plan) -> str:
    path = path_to_estimator(plan.task)
    grid = {path + name: list(values) for name, values in plan.grid.items()}
    swap = {
        "Estimator": _estimator_lines(plan.task.recipes[plan.estimator]),
        "Grid": "# Two underscores lead from a part of the model to something inside that part.\n"
        f"grid = {as_code(grid, room=0)}",
    }
    if not plan.task.classify:
        model = [
            "from sklearn.compose import TransformedTargetRegressor",
            cell_of("models/grid_search", "Model"),
            cell_of("models/own_table", "Scale the target"),
        ]
        swap |= {"Model": "\n".join(model), "Score": _SEARCH_SCORES_AS_R2}
    return _fill("grid_search", opening, swap, folds=plan.folds)


def flattery_script(settings: FlatterySettings) -> str:
    return fill_example(
        "models/lucky_winners",
        candidates=settings.candidates_tried,
        validation_rows=settings.validation_rows,
        seed=settings.searches_seed,
    )
