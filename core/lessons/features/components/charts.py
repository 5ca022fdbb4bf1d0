"""The pictures for two principal components."""

from ....charts.picture import Picture
from ..charts import MOST_BARS, rows_picture, shares_picture
from .experiment import PcaResult


def components_picture(result: PcaResult) -> Picture:
    names = ("First component", "Second component")
    return rows_picture(
        result.plane, result.examples, names, "The rows on two principal components"
    )


def recipe_picture(result: PcaResult) -> Picture:
    return shares_picture(result.recipe, "Share of the first component", highlighted=MOST_BARS)


def variance_picture(result: PcaResult, before: PcaResult | None = None) -> Picture:
    earlier = _by_component(before) if before else None
    return shares_picture(
        _by_component(result), "Share of the variance", highlighted=2, before=earlier
    )


def _by_component(result: PcaResult) -> dict[str, float]:
    return {f"Component {number}": each for number, each in enumerate(result.shares, start=1)}
