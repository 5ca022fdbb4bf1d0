"""The words that several of this lesson's topics share."""

from ...course.exercise import Watch
from ...wording import decimal
from .cuts import Cut

WATCH_PRECISION: Watch[Cut] = Watch("Precision", lambda cut: decimal(cut.counts.precision, 2))
WATCH_RECALL: Watch[Cut] = Watch("Recall", lambda cut: decimal(cut.counts.recall, 2))
