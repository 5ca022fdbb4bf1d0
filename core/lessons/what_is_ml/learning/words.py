"""The figures and remarks, worded so that they are true of the result in hand."""

from .models import LearningSettings, Sorter

# The names of the pictures, of what they can gain, and of the figures.
BY_SPECIES, BY_MASS, BY_CLUSTER = "by species", "by mass", "by cluster"
REGIONS, STAR = "regions", "star"
PREDICTION, MASS, CLUSTER = "Prediction for the star", "Predicted mass", "The star's cluster"


def on_learning(sorter: Sorter, settings: LearningSettings) -> str:
    species = sorter.predict(settings)
    answer = f"The star is in the {species} region, so the model's [[prediction]] is **{species}**."
    if not sorter.has_seen_the_like_of(settings):
        return (
            f"{answer} But no example is anywhere near the star. A model always gives an answer, "
            "even when it has never seen a similar penguin."
        )
    if settings.learn_examples <= 3:
        return (
            f"{answer} With only {len(sorter.penguins)} examples, the regions depend on luck. "
            "Under **More**, press **Other penguins** and watch them change."
        )
    return (
        f"{answer} Nobody drew the regions by hand. The computer learned them from "
        f"{len(sorter.penguins)} examples."
    )
