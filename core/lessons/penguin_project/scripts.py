"""The project as code: the files in examples/, with the learner's choices filled in."""

from collections.abc import Sequence

from ...examples import reading, splitting
from ...examples.cells import cell_of, fill_example
from ...examples.notebook import script_notebook
from ...ml.folds import FOLDS
from ...wording import literal
from .analysis import luck
from .analysis.comparing import model_title
from .analysis.export import rows_without_a_target
from .analysis.metrics import AVERAGE_PRECISION, metric_for
from .analysis.problem import Kind
from .analysis.settings import FEATURES, RecallSettings, Worse
from .analysis.splitting import Split
from .analysis.stages import Decision, costs

_WHOLE = "penguin_project/whole_project"
# For a target that is not two classes: the example with the cells that differ, those cells, and
# the figures to print.
_MAIN_FIGURE = "print_with_bootstrap(metric_name, metric, predicted)"
_OTHER_KINDS = {
    Kind.SEVERAL_CLASSES: (
        "penguin_project/several_classes",
        ("Metric", "Chart"),
        'print_share("accuracy", y_test.to_numpy() == predicted, np.full(len(y_test), True))',
    ),
    Kind.QUANTITY: (
        "penguin_project/quantity",
        ("Split", "Classes in the test", "Models", "Metric", "Chart"),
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
folds = StratifiedKFold(5, shuffle=True, random_state=0)"""
_LOWEST_COST = """\
cost_fp, cost_fn = {!r}, {!r}  # of a false alarm, and of a miss
fpr, recall, thresholds = metrics.roc_curve(y_scored, scores, drop_intermediate=False)
cost = cost_fp * fpr * (~y_scored).sum() + cost_fn * (1 - recall) * y_scored.sum()
threshold = thresholds[1 + np.argmin(cost[1:].round(6))]  # the first one flags no row at all
print(f"Chosen threshold: {{threshold}}")"""
_AFTER_SCORES_IN_TIME = """\
y_scored, scores = y_train[is_scored], scores[is_scored]
print(f"Out-of-fold {metric_name}: {metric(y_scored, scores):.3f}")"""
_SHARES_BY_BOOTSTRAP = """\
def print_share(name: str, is_right: np.ndarray, among: np.ndarray) -> None:
    '''The share of some test rows that are right, with a bootstrap interval.'''
    counts = among{weights}
    shares = [np.average(is_right[it], weights=counts[it]) for it in resamples if among[it].any()]
    if shares:  # a share of no rows is undefined
        low, high = np.quantile(shares, [tail, 1 - tail])
        share = np.average(is_right, weights=counts)
        print(f"Test {{name}}: {{share:.6g}} ({{low:.6g}} to {{high:.6g}})")"""
_NEW_ROWS = """\
# The model can also predict the rows that have no target.
print(new.assign(predicted={}))"""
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
    settings: RecallSettings,
    rows: Split | None = None,
    file: reading.DataFile | None = None,
    decision: Decision | None = None,
) -> str:
    """The whole project. Without a learner's `rows` and `file`, it is that of the penguins."""
    categorical, numeric = FEATURES[settings.project_features]
    swap, chosen = {}, settings.model
    if rows and file:
        dataset = rows.problem.dataset
        categorical, numeric = list(dataset.categorical), list(dataset.numeric)
        swap = _cells_for_the_target(rows, decision) | _cells_for_the_rows(rows)
        swap |= _file_cells(rows, file, swap.get("Report", cell_of(_WHOLE, "Report")))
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


def project_notebook(script: str, *, is_penguins: bool, notes: Sequence[str] = ()) -> str:
    """The text of an .ipynb file, with a cell for each part of the project's script."""
    introduction = _FOR_THE_PENGUINS
    if not is_penguins:
        items = "\n".join(f"- {literal(each)}" for each in notes)
        introduction = f"{_INTRODUCTION}\n\n## Your answers, and notes on your table\n\n{items}"
    return script_notebook(introduction, script, with_penguins=is_penguins)


def _file_cells(rows: Split, file: reading.DataFile, report: str) -> dict[str, str]:
    problem, dataset, first = rows.problem, rows.problem.dataset, []
    if len(rows_without_a_target(problem)):
        first = [f"new = df[df[{dataset.target!r}].isna()]  # these rows have no target"]
        scores = "model.predict_proba(new[X.columns])[:, 1] >= threshold"
        report += "\n" + _NEW_ROWS.format(
            scores if problem.positive else "model.predict(new[X.columns])"
        )
    data = [file.lines, reading.dataset_lines(dataset, with_lists=False, first=first)]
    if problem.positive is not None:
        data.append("labels = y  # the split uses these, whichever class is the positive one")
        data.append(f"y = labels == {problem.positive!r}  # True is the positive class")
    return {
        "Data": "\n".join(data),
        "Encode": reading.preprocessor_lines(dataset),
        "Report": report,
    }


def _cells_for_the_target(rows: Split, decision: Decision | None) -> dict[str, str]:
    kind = rows.problem.kind
    if kind is Kind.TWO_CLASSES:
        cells = {"Split": _SPLIT_BY_LABELS}
        if metric_for(rows) is AVERAGE_PRECISION:
            cells["Metric"] = _AVERAGE_PRECISION
        if decision and decision.worse is not Worse.TOO_LOW_A_RECALL:
            both = costs(decision.settings, decision.scored, decision.worse)
            cells["Choose the threshold"] = _LOWEST_COST.format(*both)
        return cells
    example, titles, other_figure = _OTHER_KINDS[kind]
    cells = {title: cell_of(example, title) for title in titles}
    cells["Imports"] = f"{cell_of(_WHOLE, 'Imports')}\n{cell_of(example, 'Imports')}"
    cells["Report"] = "\n".join([cell_of(example, "Report"), _MAIN_FIGURE, other_figure])
    unused = ["Fit", "Choose the threshold", *(["Shares"] if kind is Kind.QUANTITY else [])]
    return cells | dict.fromkeys(unused, "")


def _cells_for_the_rows(rows: Split) -> dict[str, str]:
    """What changes if rows stay together or in order, or if a sample was topped up."""
    problem, dataset, cells = rows.problem, rows.problem.dataset, {}
    splitter, labels = dataset.splitter, "y" if problem.positive is None else "labels"
    if splitter.groups is not None:
        count = len(rows.splitter_of(rows.training).folds(rows.y_train, FOLDS))
        split = splitting.split_lines(
            dataset, rows.settings.test_share, (labels, "test_share", "seed")
        )
        folds = splitting.folds_lines(splitter, count, "y_train", "groups[is_first]")
        cells["Split"] = f"{split}\n{folds}"
    if splitter.is_in_time and problem.positive is not None:
        scores = splitting.scores_in_time_lines("model", "X_train", "y_train", "scores")
        cells["Fit"] = f"{scores}\n{_AFTER_SCORES_IN_TIME}"
    if rows.splitter_of(rows.test).units is not None:
        cells["Resample"] = splitting.resamples_lines(splitter, "y_test", "groups[~is_first]", "0")
    if problem.classes and not luck.are_separate(rows):
        why = "  # so that the classes have the file's shares"
        weights = f" * {labels}[y_test.index].map({dataset.weights!r}).to_numpy(){why}"
        cells["Shares"] = _SHARES_BY_BOOTSTRAP.format(weights=weights if dataset.weights else "")
    return cells
