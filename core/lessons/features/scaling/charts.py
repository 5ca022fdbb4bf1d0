"""The pictures for scaling."""

from ....charts.picture import Picture
from ....wording import short_names
from ..charts import LONGEST_FEATURE, MOST_BARS, rows_picture, shares_picture
from .experiment import ScalingResult


def plane_picture(result: ScalingResult) -> Picture:
    across, up = short_names(result.plane_names, LONGEST_FEATURE)
    return rows_picture(
        result.plane, result.examples, (across, up), "Two features as the model sees them"
    )


def distance_picture(result: ScalingResult, before: ScalingResult | None = None) -> Picture:
    title, earlier = "Share of the squared distance", before.shares if before else None
    # The widest feature stays at the top, whether or not the features are scaled.
    widest = result.plane_names[0]
    shares = dict(sorted(result.shares.items(), key=lambda share: share[0] != widest))
    return shares_picture(shares, title, highlighted=MOST_BARS, before=earlier)
