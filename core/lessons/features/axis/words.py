"""The remarks and folds on projections, which are true of the result in hand."""

from ....course.exercise import Watch
from ....wording import decimal, percent
from .experiment import FIRST, AxisResult, ThinResult

AXIS, HISTOGRAM = "axis", "histogram"  # what the points gain, and the other picture
PCA_KEEPS = Watch[AxisResult]("PCA keeps", lambda it: percent(it.best.kept))


def on_pca_axis(result: AxisResult) -> str:
    return (
        f"PCA's axis lies along the points, at {result.best.angle:.0f}°, and no other axis keeps "
        "more of the variance. It is called the first [[principal component]]."
    )


def about_variance_kept(result: AxisResult) -> str:
    projected = result.yours
    across, up = (decimal(each, 2) for each in projected.points.var(axis=0))
    return (
        f"The two features have variances of {across} and {up}. Before rounding, they add up to "
        f"{decimal(projected.total_variance, 2)}. The projections have a variance of "
        f"{decimal(projected.variance, 2)}, which is {percent(projected.kept)} of that total. The "
        "variance that you lose is the average squared length of the grey lines."
    )


def on_thin(result: ThinResult) -> str:
    is_first = result.settings.thin_component == FIRST
    keeps = f"This component keeps {percent(result.kept, 0)} of the variance"
    if result.accuracy < 0.7:
        return (
            f"{keeps}, {'but' if is_first else 'and'} the two classes overlap along it. So the "
            "model often cannot tell them apart."
        )
    if result.accuracy < 0.95:
        return (
            "The points spread about equally in every direction, so a few points can change "
            "the component's direction. The accuracy comes from cross-validation, which finds the "
            "component again for each fold. In some folds, the classes overlap along it."
        )
    if is_first:
        return f"{keeps}, and here it also separates the classes. That is not always so."
    return f"{keeps}, yet it separates the classes. A direction with less variance can be useful."


ABOUT_CHECKING_PCA = """
    The number of components is a [[hyperparameter]], so choose it by [[cross-validation]].
    Also compare the result with a model that uses no PCA.

    If you want the directions that separate the classes, try scikit-learn's
    `LinearDiscriminantAnalysis`. It looks at the labels, so put it inside the [[pipeline]].
    """
