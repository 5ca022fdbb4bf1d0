"""The words that several of this lesson's topics share."""

from typing import Any

from ...course.exercise import Watch
from ...ml.estimators import Recipe
from ...wording import counted, percent

# For any result that has a `fit`.
ACCURACIES: tuple[Watch[Any], ...] = (
    Watch("Training accuracy", lambda result: percent(result.fit.training_score)),
    Watch("Held-out accuracy", lambda result: percent(result.fit.held_out_score)),
)


def not_converged(recipe: Recipe) -> str:
    steps = counted(recipe.build().max_iter, "step")
    return f"This model did not converge: training reached its limit of {steps} before it was done."
