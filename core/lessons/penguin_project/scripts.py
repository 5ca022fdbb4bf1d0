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
_AVERAGE_PRECISION = f"""\
metric_name, metric = "{AVERAGE_PRECISION.name}", metrics.average_precision_score
scorer = metrics.make_scorer(metric, response_method="predict_proba")"""
_SPLIT_BY_LABELS = """\
# We split first, so that the test rows cannot help with any choice.
# stratify gives both parts about the same share of each class.
X_train, X_test, y_train, y_test = train_test_split(
    X, y, test_size=test_share, stratify=labels, random_state=seed
)
folds = StratifiedKFold(5, shuffle=True, random_state=0)
# The places of each class among the test rows. The intervals need them later.
groups = [np.flatnonzero(y_test == each) for each in np.unique(y_test)]"""
_INTRODUCTION = """\
# Your project

This notebook from First Fit repeats your project, with the choices that you made. It works out the
figures of your report again, with more digits. It reads the file that the part **Data** names, so
put that file in the same folder as the notebook. In Colab, upload it under **Files**.

The parts from **Report** onwards score the test rows. To try other choices, stop before them."""
_FOR_THE_PENGUINS = """\
# Your penguin project

This notebook from First Fit repeats the project, with the choices that you made. It works out the
figures of your report again, with more digits.

The parts from **Report** onwards score the test rows. To try other choices, stop before them."""


def project_script(
    settings: RecallSettings, rows: Split | None = None, file: reading.DataFile | None = None
) -> str:
    """The whole project. Without a learner's `rows` and `file`, it is that of the penguins."""
    categorical, numeric = FEATURES[settings.project_features]
    swap, chosen = {}, settings.model
    if rows and file:
        dataset = rows.problem.dataset
        categorical, numeric = list(dataset.categorical), list(dataset.numeric)
        swap = _file_cells(rows.problem, file) | _cells_for_the_target(rows)
        chosen = model_title(settings.model, rows.problem.kind)
    return fill_example(
        _WHOLE,
        swap,
        test_share=settings.test_share,
        seed=settings.project_seed,
        categorical=categorical,
        numeric=numeric,
        chosen=chosen,
        required_recall=settings.required_recall,
    )


def project_notebook(script: str, *, is_penguins: bool) -> str:
    """The text of an .ipynb file, with a cell for each part of the project's script."""
    introduction = _FOR_THE_PENGUINS if is_penguins else _INTRODUCTION
    return script_notebook(introduction, script, with_penguins=is_penguins)


def _file_cells(problem: Problem, file: reading.DataFile) -> dict[str, str]:
    data = [file.lines, reading.dataset_lines(problem.dataset, with_lists=False)]
    if problem.positive is not None:
        data.append("labels = y  # the split uses these, whichever class is the positive one")
        data.append(f"y = labels == {problem.positive!r}  # True is the positive class")
    return {"Data": "\n".join(data), "Encode": reading.preprocessor_lines(problem.dataset)}


def _cells_for_the_target(rows: Split) -> dict[str, str]:
    kind = rows.problem.kind
    if kind is Kind.TWO_CLASSES:
        metric = {"Metric": _AVERAGE_PRECISION} if metric_for(rows) is AVERAGE_PRECISION else {}
        return {"Split": _SPLIT_BY_LABELS} | metric
    example, titles, other_figure = _OTHER_KINDS[kind]
    cells = {title: cell_of(example, title) for title in titles}
    cells["Imports"] = f"{cell_of(_WHOLE, 'Imports')}\n{cell_of(example, 'Imports')}"
    cells["Report"] = "\n".join([cell_of(example, "Report"), _MAIN_FIGURE, other_figure])
    unused = ["Fit", "Choose the threshold", *(["Shares"] if kind is Kind.QUANTITY else [])]
    return cells | dict.fromkeys(unused, "")
