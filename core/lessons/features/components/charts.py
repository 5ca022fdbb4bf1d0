"""The rows on two components, what each component keeps, and what the first is made of."""

from ....charts.picture import Picture
from ..charts import rows_picture, shares_picture
from .experiment import PcaResult


def components_picture(result: PcaResult) -> Picture:
    return rows_picture(result.plane, result.examples, ("First component", "Second component"))


def variance_picture(result: PcaResult) -> Picture:
    shares = {f"Component {number}": each for number, each in enumerate(result.shares, start=1)}
    return shares_picture(shares, "Share of the variance", highlighted=2)


def recipe_picture(result: PcaResult) -> Picture:
    return shares_picture(result.recipe, "Share of first component")
