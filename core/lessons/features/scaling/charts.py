"""Two features as the model sees them, and each feature's part in the distance."""

from ....charts.picture import Picture
from ..charts import rows_picture, shares_picture
from .experiment import ScalingResult


def plane_picture(result: ScalingResult, stretched: bool = False) -> Picture:
    return rows_picture(result.plane, result.examples, result.plane_names, even=not stretched)


def distance_picture(result: ScalingResult, before: ScalingResult | None = None) -> Picture:
    # The widest feature stays at the top, whether or not the features are scaled.
    widest, earlier = result.plane_names[0], before.shares if before else None
    shares = dict(sorted(result.shares.items(), key=lambda share: share[0] != widest))
    return shares_picture(shares, "Share of squared distance", before=earlier)
