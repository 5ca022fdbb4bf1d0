"""The project's choices. Each step keeps those of the steps before it."""

from dataclasses import dataclass
from enum import Enum, auto

from ....ml.estimators import FOREST, LOGISTIC, NEIGHBOURS
from ....settings import choice, seed, slider, switch
from ....tables import YOUR_FILE

PENGUINS = "Penguins"
MODELS = (LOGISTIC, NEIGHBOURS, FOREST)
MASS, MASS_AND_SPECIES, EVERYTHING = "Mass", "Mass and species", "Everything"

# For each choice of features: the categorical columns, and the columns of numbers.
FEATURES = {
    MASS: ([], ["body_mass_g"]),
    MASS_AND_SPECIES: (["species"], ["body_mass_g"]),
    EVERYTHING: (
        ["species", "island"],
        ["bill_length_mm", "bill_depth_mm", "flipper_length_mm", "body_mass_g"],
    ),
}


class Worse(Enum):
    """Which mistake matters more. That decides the threshold."""

    NEITHER = auto()
    A_MISS = auto()
    A_FALSE_ALARM = auto()
    TOO_LOW_A_RECALL = auto()


@dataclass(frozen=True, kw_only=True)
class _DataSettings:
    project_data: str = choice(
        PENGUINS,
        (PENGUINS, YOUR_FILE),
        label="Data",
        help="Take the penguins through the steps, or a table of your own.",
    )


@dataclass(frozen=True)
class SplitSettings(_DataSettings):
    project_test_share: float = slider(
        0.3,
        (0.1, 0.5),
        step=0.05,
        label="Share kept for the test",
        help="More test rows make the final result more reliable, but leave fewer training rows.",
        format="percent",
    )
    project_seed: int = seed(label="New split", help="Choose other test rows at random.")

    @property
    def test_share(self) -> float:
        return round(self.project_test_share, 6)  # a slider can send 0.30000000000000004


@dataclass(frozen=True, kw_only=True)
class LookSettings(SplitSettings):
    project_column: str = choice(
        "body_mass_g",
        (*FEATURES[EVERYTHING][1], *FEATURES[EVERYTHING][0]),
        label="Column",
        help="The column to show in the two charts.",
        menu=True,
    )


@dataclass(frozen=True)
class FeatureSettings(SplitSettings):
    project_features: str = choice(
        MASS_AND_SPECIES,
        FEATURES,
        label="Features",
        help="What the model knows about each penguin. “Everything” adds its island, the length "
        "and depth of its bill (its beak), and the length of its flipper.",
    )

    @property
    def model(self) -> str:
        """The steps before Compare use the simplest model."""
        return LOGISTIC


@dataclass(frozen=True)
class CompareSettings(FeatureSettings):
    project_compare: bool = switch(
        False,
        label="Compare all three",
        help="Show the AUC of every choice of features. Your own choice stays as it is.",
    )


@dataclass(frozen=True, kw_only=True)
class ModelSettings(FeatureSettings):
    project_model: str = choice(
        LOGISTIC, MODELS, label="Your model", help="The model that the later steps use."
    )

    @property
    def model(self) -> str:
        return self.project_model


@dataclass(frozen=True, kw_only=True)
class _CostSettings(ModelSettings):
    project_cost: int = slider(
        4, (2, 20), label="Times as bad", help="How many of the lesser mistakes equal a worse one."
    )


@dataclass(frozen=True)
class RecallSettings(_CostSettings):
    project_recall: float = slider(
        0.95,
        (0.5, 1.0),
        step=0.01,
        label="Required recall",
        help="The share of the positive class that the model must find.",
        format="%.2f",
    )

    @property
    def required_recall(self) -> float:
        return round(self.project_recall, 6)


@dataclass(frozen=True)
class ReportSettings(RecallSettings):
    # Released links can say this. It opens nothing: only a press of the button does.
    project_opened: bool = switch(
        False, label="Link to a result", help="The link's sender had opened the test rows."
    )
