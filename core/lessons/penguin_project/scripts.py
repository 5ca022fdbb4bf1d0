"""The project as code: the files in examples/, with the learner's choices filled in."""

from ...examples import reading
from ...examples.cells import cell_of, fill_example
from ...examples.notebook import script_notebook
from .analysis.comparing import model_title
from .analysis.metrics import AVERAGE_PRECISION, metric_for
from .analysis.problem import Kind, Problem
from .analysis.settings import FEATURES, RecallSettings
from .analysis.splitting import Split

_WHOLE = "penguin_project/whole_project"
# For a target that is not two classes: the example with the cells that differ, those cells, and
# the figures to print.
_MAIN_FIGURE = "print_with_bootstrap(metric_name, metric, predicted)"
_OTHER_KINDS = {
    Kind.SEVERAL_CLASSES: (
        "penguin_project/several_classes",
        ("Metric", "Chart"),
        'print_with_wilson("accuracy", y_test == predicted)',
    ),
    Kind.QUANTITY: (
        "penguin_project/quantity",
        ("Split", "Models", "Metric", "Chart"),
        'print_with_bootstrap("RMSE", metrics.root_mean_squared_error, predicted)',
    ),
}
_INTRODUCTION = """\
# Your project

This notebook from First Fit repeats your project, with the choices that you made. It works out the
figures of your report again, with more digits. It reads your file, so put that file in the same
folder as the notebook, under the name in the part **Data**. In Colab, upload it under **Files**.

The parts from **Report** onwards score the test rows. To try other choices, stop before them."""
_FOR_THE_PENGUINS = """\
# Your penguin project

This notebook from First Fit repeats the project, with the choices that you made. It works out the
figures of your report again, with more digits.

The parts from **Report** onwards score the test rows. To try other choices, stop before them."""


def project_script(settings: RecallSettings, rows: Split | None = None) -> str:
    """The whole project. Without `rows`, it is that of the penguins."""
    choices = {
        "test_share": settings.test_share,
        "seed": settings.project_seed,
        "required_recall": settings.required_recall,
    }
    if rows is None or rows.problem.is_penguins:
        categorical, numeric = FEATURES[settings.project_features]
        return fill_example(
            _WHOLE, categorical=categorical, numeric=numeric, chosen=settings.model, **choices
        )
    swap = _file_cells(rows.problem) | _cells_for_the_target(rows)
    chosen = model_title(settings.model, rows.problem.kind)
    return fill_example(_WHOLE, swap, chosen=chosen, **choices)


def project_notebook(settings: RecallSettings, rows: Split) -> str:
    """The text of an .ipynb file, with a cell for each part of the script."""
    script, is_penguins = project_script(settings, rows), rows.problem.is_penguins
    introduction = _FOR_THE_PENGUINS if is_penguins else _INTRODUCTION
    return script_notebook(introduction, script, with_penguins=is_penguins)


def _file_cells(problem: Problem) -> dict[str, str]:
    dataset = problem.dataset
    data = [reading.read_lines(problem.table), reading.dataset_lines(dataset)]
    if problem.positive is not None:
        data.append("labels = y  # the split uses these, whichever class is the positive one")
        data.append(f"y = labels == {problem.positive!r}  # True is the positive class")
    # The lines that read the file name the features themselves.
    lines = cell_of(_WHOLE, "Settings").splitlines()
    settings = [
        it for it in lines if not it.startswith(("# The features", "categorical", "numeric"))
    ]
    return {
        "Settings": "\n".join(settings),
        "Data": "\n".join(data),
        "Encode": f"{reading.preprocessor_imports(dataset)}\n{reading.preprocessor_lines(dataset)}",
    }


def _cells_for_the_target(rows: Split) -> dict[str, str]:
    kind = rows.problem.kind
    if kind is Kind.TWO_CLASSES:
        metric = cell_of(_WHOLE, "Metric")
        if metric_for(rows) is AVERAGE_PRECISION:
            metric = metric.replace("ROC AUC", AVERAGE_PRECISION.name)
            metric = metric.replace("roc_auc_score", "average_precision_score")
        split = cell_of(_WHOLE, "Split").replace("stratify=y", "stratify=labels")
        return {"Split": split, "Metric": metric}
    example, titles, other_figure = _OTHER_KINDS[kind]
    cells = {title: cell_of(example, title) for title in titles}
    cells["Imports"] = f"{cell_of(_WHOLE, 'Imports')}\n{cell_of(example, 'Imports')}"
    cells["Report"] = "\n".join([cell_of(example, "Report"), _MAIN_FIGURE, other_figure])
    unused = ["Fit", "Choose the threshold", *(["Shares"] if kind is Kind.QUANTITY else [])]
    return cells | dict.fromkeys(unused, "")
