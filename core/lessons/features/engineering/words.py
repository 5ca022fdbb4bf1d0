"""The remark and the fold on made features, which are true of the result in hand."""

from ....wording import decimal
from .experiment import NOTHING, PRODUCT, RINGS, SQUARE, SQUARES, SUM, XOR, MadeResult

BOUNDARY, LIFTED = "boundary", "made feature"  # the names of the pictures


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
            "use it to separate them. On the chart of x and y, the boundary is curved."
        )
    if pairing == (RINGS, SQUARE):
        return (
            "The feature x² is high at the left and right of the outer ring, but not at its top "
            "and bottom. So it helps only in part."
        )
    return (
        f"The boundary can bend now. But both classes have about the same average of {feature}, so "
        "this feature is little help."
    )


def about_the_formula(result: MadeResult) -> str:
    terms = [
        f"{'−' if weight < 0 else '+'} {decimal(abs(weight), 2)} × "
        + (f"({name})" if len(name) > 2 else name)
        for name, weight in result.weights.items()
    ]
    return f"""
        The model predicts class B wherever this sum is above zero:

        **{decimal(result.intercept, 2)} {" ".join(terms)}**

        With any made feature, the model still only multiplies by weights and adds. In real work,
        good features come from knowing the subject. Examples are the price per square metre of a
        flat, or the number of days since a customer's last visit.

        XOR is short for “exclusive or”. In that shape, a point is in class A when x or y is above
        0, but not both. Noise can move a few points into the wrong corner.
        """
