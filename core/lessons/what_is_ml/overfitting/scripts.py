"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from ....examples.cells import cell_of, fill_example
from ....examples.own_points import own_points_lines, removing_lines
from ....examples.reading import DataFile, rows_lines
from ....ml.own_points import Plane
from ....ml.polynomials import FOLDS, SampleSettings
from ....tables import Rows
from .fits import FitResult
from .refits import RefitResult
from .settings import DEGREE_OF, FoldSettings

_NO_NEW_POINTS = {"Test on new points": ""}  # they can be drawn only from the true curve


def folds_script(settings: FoldSettings) -> str:
    return fill_example(
        "what_is_ml/cross_validation",
        hidden_fold=settings.hidden_fold,
        degree=DEGREE_OF[settings.hidden_model],
    )


def fit_script(result: FitResult) -> str:
    name, sample = "what_is_ml/overfitting", result.sweep.sample
    swap = {"Data": _edited_curve(sample.plane, cell_of(name, "Data"))} if sample.plane else {}
    swap |= {} if sample.simulated else _NO_NEW_POINTS
    folds = min(FOLDS, len(sample.x))
    return fill_example(
        name, swap, degree=result.fit.degree, fold_count=folds, **_sample(result.settings)
    )


def _edited_curve(plane: Plane, made_up: str) -> str:
    *drawing, as_table = made_up.splitlines()
    if plane.edits.empty:
        return "\n".join([own_points_lines(plane), "x, y = own[:, 0], own[:, 1]", as_table])
    lines = [*drawing, removing_lines(list(plane.removed), "x", "y")]
    if plane.added:
        lines += [
            own_points_lines(plane),
            "x, y = np.append(x, own[:, 0]), np.append(y, own[:, 1])",
        ]
    return "\n".join(filter(None, [*lines, as_table]))


def own_fit_script(result: FitResult, file: DataFile, rows: Rows) -> str:
    feature, target = rows.columns
    data = f"""\
{file.lines}
{rows_lines(rows)}
x = X[{feature!r}].to_numpy()  # the feature
y = X[{target!r}].to_numpy()  # the target
X = x.reshape(-1, 1)  # fit needs a table: a row for each point, a column for each feature"""
    swap = {"Data": data} | _NO_NEW_POINTS
    return fill_example("what_is_ml/overfitting", swap, degree=result.fit.degree)


def refits_script(result: RefitResult) -> str:
    settings = result.settings
    degrees = [family.fit.degree for family in result.families]
    return fill_example(
        "what_is_ml/refits", degrees=degrees, refits=settings.fit_refits, **_sample(settings)
    )


def _sample(settings: SampleSettings) -> dict[str, float]:
    return {
        "sample_size": settings.fit_samples,
        "noise": settings.fit_noise,
        "seed": settings.fit_seed,
    }
