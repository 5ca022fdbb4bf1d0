"""The first models of the course: one for each kind of task, all about the same penguins."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from ....datasets import load_penguins
from ....ml.arrays import Floats, Integers
from ....ml.plane import Frame, nearness_scores, winning_regions
from ....settings import seed, slider

FEATURES = ["flipper_length_mm", "bill_length_mm"]
SPECIES = ("Adelie", "Chinstrap", "Gentoo")
FRAME = Frame(x=(167, 235), y=(28.5, 61.5))
FLIPPERS, BILLS = range(170, 233, 2), range(30, 61)  # where the new penguin can be


@dataclass(frozen=True)
class NewPenguin:
    """A penguin that no model has seen."""

    new_flipper: int = slider(
        206,
        (FLIPPERS[0], FLIPPERS[-1]),
        step=FLIPPERS.step,
        label="Flipper (mm)",
        help="The length of the new penguin's flipper, or wing. It moves the star left and right.",
    )
    new_bill: int = slider(
        40,
        (BILLS[0], BILLS[-1]),
        step=BILLS.step,
        label="Bill (mm)",
        help="The length of the new penguin's bill, or beak. It moves the star up and down.",
    )


@dataclass(frozen=True)
class LearningSettings(NewPenguin):
    learn_examples: int = slider(
        20,
        (1, 68),  # all the Chinstraps that there are
        label="Examples per species",
        help="How many penguins of each species the model learns from.",
    )
    learn_seed: int = seed(label="Other penguins", help="Pick different penguins as the examples.")


@dataclass(frozen=True)
class Sorter:
    """A fitted model that puts a penguin in one of three groups, by its flipper and its bill."""

    penguins: pd.DataFrame  # the examples
    groups: Integers  # each example's species, or its cluster
    weights: Floats  # a group's score is measurements @ weights + offset, and the highest wins
    offsets: Floats
    names: tuple[str, ...] = SPECIES

    def group_at(self, flipper: float, bill: float) -> str:
        """The name of the group that the model chooses for these measurements."""
        return self.names[np.argmax(self.weights @ (flipper, bill) + self.offsets)]

    def predict(self, penguin: NewPenguin) -> str:
        """The same for the new penguin."""
        return self.group_at(penguin.new_flipper, penguin.new_bill)

    def examples(self) -> pd.DataFrame:
        """The table that the model learned from."""
        headings = ["Flipper", "Bill", "Species"]
        return self.penguins[[*FEATURES, "species"]].set_axis(headings, axis="columns")

    def regions(self) -> list[Floats]:
        """For each group, the corners of the part of the plot where the model chooses it."""
        return winning_regions(self.weights, self.offsets, FRAME)

    def has_seen_the_like_of(self, penguin: NewPenguin) -> bool:
        """Whether an example lies within a fifth of the plot's size from this penguin."""
        plot_size = np.ptp([FRAME.x, FRAME.y], axis=1)
        gaps = self.penguins[FEATURES].to_numpy() - (penguin.new_flipper, penguin.new_bill)
        distances = np.linalg.norm(gaps / plot_size, axis=1)
        return bool(distances.min() < 0.2)


@dataclass(frozen=True)
class MassLine:
    """A fitted straight line from flipper length to body mass."""

    penguins: pd.DataFrame
    slope: float  # grams per millimetre
    intercept: float

    def predict(self, flipper: float) -> float:
        """The body mass in grams that the line gives for this flipper length."""
        return self.intercept + self.slope * flipper


@dataclass(frozen=True)
class ThreeTasks:
    classification: Sorter
    regression: MassLine
    clustering: Sorter


def learn_species(examples_each: int, random_state: int) -> Sorter:
    """A classifier trained on a few penguins of each species. More adds to the same examples."""
    shuffled = _measured_penguins().sample(frac=1, random_state=random_state)
    return _classify(shuffled.groupby("species").head(examples_each))


def fit_three_tasks() -> ThreeTasks:
    """A classifier, a regression line and a clustering, each trained on all the penguins."""
    penguins = _measured_penguins()
    return ThreeTasks(_classify(penguins), _regress(penguins), _cluster(penguins))


def _measured_penguins() -> pd.DataFrame:
    return load_penguins().dropna(subset=FEATURES)


def _classify(penguins: pd.DataFrame) -> Sorter:
    from sklearn.linear_model import LogisticRegression
    from sklearn.preprocessing import StandardScaler

    species = penguins["species"].map(SPECIES.index).to_numpy(np.intp)
    scaler = StandardScaler()
    scaled = scaler.fit_transform(penguins[FEATURES].to_numpy())
    model = LogisticRegression().fit(scaled, species)
    return Sorter(penguins, species, *_in_millimetres(model.coef_, model.intercept_, scaler))


def _regress(penguins: pd.DataFrame) -> MassLine:
    from sklearn.linear_model import LinearRegression

    model = LinearRegression().fit(penguins[FEATURES[:1]], penguins["body_mass_g"])
    return MassLine(penguins, float(model.coef_[0]), float(model.intercept_))


def _cluster(penguins: pd.DataFrame) -> Sorter:
    from sklearn.cluster import KMeans
    from sklearn.preprocessing import StandardScaler

    scaler = StandardScaler()
    model = KMeans(n_clusters=3, n_init=10, random_state=0)
    model.fit(scaler.fit_transform(penguins[FEATURES].to_numpy()))
    weights, offsets = nearness_scores(model.cluster_centers_)
    names = ("Cluster 0", "Cluster 1", "Cluster 2")
    return Sorter(penguins, model.labels_, *_in_millimetres(weights, offsets, scaler), names)


def _in_millimetres(weights: Floats, offsets: Floats, scaler: Any) -> tuple[Floats, Floats]:
    """The same scores, for measurements that have not been through the scaler."""
    weights = weights / scaler.scale_
    return weights, offsets - weights @ scaler.mean_
