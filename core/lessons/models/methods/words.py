"""The figures and remarks, worded so that they are true of the result in hand."""

from .experiment import CLASSIFICATION, CLUSTERING, FEW, MANY, REDUCTION, REGRESSION, Method


def on_method(method: Method) -> str:
    settings, count = method.settings, len(method.points)
    start = f"Start with `{settings.recipe.name}`. {ON_THE_PENGUINS[settings.family]}"
    if settings.method_rows == FEW:
        return (
            f"{start} With only {count} penguins, the score depends a lot on luck. Collecting more "
            "rows would help more than trying another estimator."
        )
    if settings.method_rows == MANY:
        return (
            f"{start} It can learn from a few rows at a time, so it can handle millions of rows, "
            f"although this example has only {count}."
        )
    return f"{start} Keep a more complex estimator only if it does better than this simple one."


# Each follows "Start with `TheEstimator`."
ON_THE_PENGUINS = {
    CLASSIFICATION: "Here it predicts a penguin's species from the size of its bill (its beak).",
    REGRESSION: "It is a [[linear model]]. Here it predicts a penguin's mass from the length of "
    "its flippers.",
    CLUSTERING: "Here it sorts the penguins into three groups by the size of their bills (their "
    "beaks). It is never told their species.",
    REDUCTION: "[[Dimensionality reduction]] replaces many columns with a few. Here four body "
    "measurements become two new columns.",
}

HOW_TO_READ_THE_PENGUINS = {
    CLASSIFICATION: "Each mark is a penguin. The background colour shows the predicted species.",
    REGRESSION: "Each dot is a penguin. The line shows the predicted mass.",
    CLUSTERING: "Each mark is a penguin. Its colour shows the group that it was put in.",
    REDUCTION: "Each dot is a penguin. Similar penguins lie close together.",
}
