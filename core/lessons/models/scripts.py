"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from dataclasses import asdict

from ...examples.cells import as_code, fill_example
from ...examples.reading import DataFile, dataset_lines, preprocessor_lines
from ...examples.splitting import split_lines
from ...ml.estimators import Recipe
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


def fill(name: str, sample: Sample, swap: dict[str, str], **settings: object) -> str:
    """One of this lesson's examples, on these made-up points."""
    return fill_example(f"models/{name}", swap, **settings, **asdict(sample))


def file_cells(own: OwnData, file: DataFile) -> dict[str, str]:
    """The cells that make X_train, X_test, y_train, y_test and `prepare` from a learner's file."""
    classify = own.split.task.classify
    why = " stratify=y gives both parts the same mix of classes." if classify else ""
    options = f"test_size={HELD_OUT_SHARE}, {'stratify=y, ' * classify}random_state={own.seed}"
    cells = {
        "Data": f"{file.lines}\n{dataset_lines(own.dataset)}",
        "Split": f"# Hold out {HELD_OUT_SHARE:.0%} of the rows.{why}\n"
        f"X_train, X_test, y_train, y_test = train_test_split(\n    X, y, {options}\n)",
        "Prepare": preprocessor_lines(own.dataset),
    }
    if own.split.splitter:
        cells["Split"] = split_lines(
            own.dataset, HELD_OUT_SHARE, ("y", str(HELD_OUT_SHARE), str(own.seed))
        )
    return cells


def estimator_lines(recipe: Recipe, comment: str = "") -> str:
    arguments = ""
    for name, value in recipe.arguments:
        meaning = f"  # {_MEANINGS[name]}" if name in _MEANINGS else ""
        arguments += f"    {name}={as_code(value)},{meaning}\n"
    inside = f"\n{arguments}" if arguments else ""
    return f"{recipe.import_line}\n{comment}estimator = {recipe.name}({inside})"
