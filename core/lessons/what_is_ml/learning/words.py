"""The figures and remarks, worded so that they are true of the result in hand."""

from .models import SPECIES, LearningSettings, Sorter


def on_learning(sorter: Sorter, settings: LearningSettings) -> str:
    species = SPECIES[sorter.predict(settings)]
    answer = f"The star is in the {species} region, so the model's [[prediction]] is **{species}**."
    if not sorter.has_seen_the_like_of(settings):
        return (
            f"{answer} But no example is anywhere near the star. A model always gives an answer, "
            "even when it has never seen a similar penguin."
        )
    if settings.learn_examples <= 3:
        return (
            f"{answer} With only {len(sorter.penguins)} examples, the regions depend on luck. "
            "Press **Other penguins** and watch them change."
        )
    return (
        f"{answer} Nobody drew the regions by hand. The computer learned them from "
        f"{len(sorter.penguins)} examples."
    )
