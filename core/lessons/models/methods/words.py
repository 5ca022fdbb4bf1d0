"""The figures and remarks, worded so that they are true of the result in hand."""

from .experiment import CLASSIFICATION, CLUSTERING, FEW, MANY, REDUCTION, REGRESSION, Method

ROUTE, PENGUINS = "route", "penguins"  # the names of the pictures


def on_method(method: Method) -> str:
    settings, count = method.settings, len(method.points)
    advice = {
        FEW: f"With only {count} penguins, the score depends a lot on luck. Collecting more rows "
        "would probably help more than trying another estimator.",
        MANY: f"`{settings.recipe.name}` can learn from a few rows at a time, so it can handle "
        f"millions of rows, although this example has only {count}.",
    }.get(settings.method_rows, "Keep a more complex estimator only if it does better.")
    return f"Start with `{settings.recipe.name}`. {_ON_THE_PENGUINS[settings.family]}\n\n{advice}"


# What the estimator does here, and what its score means.
_ON_THE_PENGUINS = {
    CLASSIFICATION: "Here it predicts a penguin's species from the size of its bill (its beak). "
    "Held-out accuracy is the share of the held-out penguins whose species it gets right.",
    REGRESSION: "This [[linear model]] predicts a penguin's mass from the length of its flippers. "
    "R² is 1 for perfect predictions. It is 0 for a model that is only as good as predicting the "
    "average mass, and below 0 for a worse one.",
    CLUSTERING: "Here it sorts the penguins into three groups by the size of their bills (their "
    "beaks). It is never told their species. The silhouette is near 1 when the groups are tight "
    "and far apart, and much lower when they touch.",
    REDUCTION: "Here four body measurements become two new columns. [[Variance]] measures how "
    "spread out values are. If the two new columns kept 100% of the variance, no difference "
    "between penguins would be lost.",
}

WHAT_NEXT = """
    - **Classification and regression.** On tables, a [[random forest]] often does very well. So
      does gradient boosting, in which each small tree corrects the mistakes of the trees before
      it. For pictures, sound and text, use a [[neural network]] that someone has already trained.
    - **Clustering.** `HDBSCAN` finds groups of any shape, and decides how many there are.
    - **Dimensionality reduction.** `TSNE` draws a map in which similar rows lie close together.
    """
