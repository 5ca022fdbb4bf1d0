"""The figures and remarks, worded so that they are true of the result in hand."""

from ....wording import decimal, percent
from .experiment import FIRST, AxisResult, ThinResult


def on_axis(result: AxisResult) -> str:
    if result.settings.axis_reveal:
        return (
            f"PCA's axis lies at {result.best.angle:.0f}°, in the direction in which the points "
            f"spread the most. It keeps {percent(result.best.kept)} of the variance, and no other "
            "axis keeps more."
        )
    return (
        "The grey lines show the information that you lose. When they get shorter, the projections "
        "spread out more, and your axis keeps more of the variance."
    )


def variance_sum(result: AxisResult) -> str:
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
    keeps = f"This component keeps {percent(result.shadows.kept, 0)} of the variance"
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
