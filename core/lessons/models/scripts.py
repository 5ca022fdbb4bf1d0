"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from dataclasses import asdict, dataclass

from ...examples.cells import as_code, cell_of, fill_example
from ...examples.reading import dataset_lines, preprocessor_imports, preprocessor_lines, read_lines
from ...ml.estimators import CLASSIFYING, Recipe, Task
from .data import Sample
from .own_file import HELD_OUT_SHARE, OwnData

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


@dataclass(frozen=True)
class Opening:
    """How a script starts: code that makes X_train, X_test, y_train, y_test and `prepare`."""

    imports: tuple[str, ...]
    code: str
    task: Task = CLASSIFYING
    sample: Sample | None = None  # set if the code is the examples' own, with these settings


def made_up(sample: Sample) -> Opening:
    settings = [f"{name} = {as_code(value)}" for name, value in asdict(sample).items()]
    code = "\n".join([*settings, *map(plane_cell, ("Data", "Split", "Prepare"))])
    return Opening(tuple(plane_cell("Imports").splitlines()), code, sample=sample)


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


def fill(name: str, opening: Opening, swap: dict[str, str], **settings: object) -> str:
    if opening.sample:
        settings |= asdict(opening.sample)
    else:
        data = "\n".join([*opening.imports, opening.code])
        swap = {"Data": data, "Split": "", "Prepare": ""} | swap
    return fill_example(f"models/{name}", swap, **settings)


def estimator_lines(recipe: Recipe, comment: str = "") -> str:
    arguments = ""
    for name, value in recipe.arguments:
        meaning = f"  # {_MEANINGS[name]}" if name in _MEANINGS else ""
        arguments += f"    {name}={as_code(value)},{meaning}\n"
    inside = f"\n{arguments}" if arguments else ""
    return f"{recipe.import_line}\n{comment}estimator = {recipe.name}({inside})"


def plane_cell(title: str) -> str:
    return cell_of("models/one_interface", title)
