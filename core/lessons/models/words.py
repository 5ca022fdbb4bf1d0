"""The words that several of this lesson's topics share."""

from typing import Any

from ...course.exercise import Watch
from ...wording import counted, percent
from .charts import MOST_POINTS
from .fitting import Fit

REGIONS = "regions"  # the name of the picture

# For any result that has a `fit`.
TRAINING = Watch[Any]("Training accuracy", lambda it: percent(it.fit.training_score))
HELD_OUT = Watch[Any]("Held-out accuracy", lambda it: percent(it.fit.held_out_score))
BOTH_SCORES = (TRAINING.label, HELD_OUT.label)

ON_REGIONS = "The background shows the predicted class. It is faint where the model is unsure."
ON_OWN_REGIONS = f"The chart draws at most {MOST_POINTS} rows, and none with a missing value."


def if_unfinished(fit: Fit) -> str:
    """A paragraph to put before a remark, or nothing."""
    if fit.converged:
        return ""
    return (
        "**This model did not [[converge]].** Training reached its limit of "
        f"{counted(fit.recipe.build().max_iter, 'step')} before it was done.\n\n"
    )
