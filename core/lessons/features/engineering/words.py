"""The figures and remarks, worded so that they are true of the result in hand."""

from ....wording import decimal
from .experiment import NOTHING, PRODUCT, RINGS, SQUARE, SQUARES, SUM, XOR, MadeResult


def on_made(result: MadeResult) -> str:
    feature = result.settings.made_feature
    if feature == NOTHING:
        return "No straight line can separate these two classes."
    if feature == SUM:
        return "The model could already add x to y, so its boundary is still straight."
    pairing = result.settings.made_shape, feature
    if pairing in ((RINGS, SQUARES), (XOR, PRODUCT)):
        return (
            f"The feature {feature} is high for one class and low for the other, so the model can "
            f"use it to separate them. On the chart of x and y, the boundary is curved."
        )
    if pairing == (RINGS, SQUARE):
        return (
            "The feature x² is high at the left and right of the outer ring, but not at its top "
            "and bottom. So it helps only in part."
        )
    return (
        f"The boundary can bend now. But both classes have about the same average of {feature}, so "
        f"this feature is little help."
    )


def weighted_sum(result: MadeResult) -> str:
    """The fitted model's formula, such as "1.20 − 0.31 × x + 2.00 × y"."""
    terms = [
        f"{'−' if weight < 0 else '+'} {decimal(abs(weight), 2)} × "
        + (f"({name})" if len(name) > 2 else name)
        for name, weight in result.weights.items()
    ]
    return " ".join([decimal(result.intercept, 2), *terms])
