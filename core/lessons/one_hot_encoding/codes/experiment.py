"""Three experiments that give one column to a linear model, as one number or one-hot encoded."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations
from typing import Any

import numpy as np
import pandas as pd

from ....datasets import load_penguins
from ....settings import choice, seed, switch

INTEGER_CODES, ONE_NUMBER, ONE_HOT = "Integer codes", "One number", "One-hot"
POSTCODE, AGE = "Postcode", "Age in years"

SPECIES = ("Adelie", "Chinstrap", "Gentoo")
# The rest is made up. Rents have nothing to do with the size of the postcode, and the step from
# one T-shirt size to the next is not always the same.
RENTS = {1020: 1150, 2340: 700, 3150: 1400, 4480: 850, 5610: 1300, 6790: 900}
CHESTS = {"S": 90, "M": 95, "L": 102, "XL": 120}
MADE_UP_ROWS = 80


def orders_of(levels: Sequence[str]) -> tuple[str, ...]:
    """Every order of the levels, each written as in "S-M-L"."""
    return tuple("-".join(order) for order in permutations(levels))


def levels_in(order: str) -> list[str]:
    """The levels of an order such as "S-M-L"."""
    return order.split("-")


def swapped(order: str, place: int) -> str:
    """The order after the level at `place` has changed places with the next."""
    levels = levels_in(order)
    levels[place], levels[place + 1] = levels[place + 1], levels[place]
    return "-".join(levels)


@dataclass(frozen=True)
class PenguinSettings:
    species_encoding: str = choice(
        INTEGER_CODES,
        (INTEGER_CODES, ONE_HOT),
        label="Encoding",
        help="Integer codes make one column that holds 0, 1 or 2. One-hot makes a column of 0s "
        "and 1s for each species.",
    )
    species_order: str = choice(
        "-".join(SPECIES),
        orders_of(SPECIES),
        label="Order of the species",
        help="The species get their codes in this order.",
    )
    species_compare: bool = switch(
        False, label="Compare all orders", help="Show R² for both encodings in all six orders."
    )


@dataclass(frozen=True)
class KindSettings:
    kind_column: str = choice(
        POSTCODE,
        (POSTCODE, AGE),
        label="Column",
        help="Predict a flat's rent from its postcode, or a tree's height from its age.",
    )
    kind_encoding: str = choice(
        ONE_NUMBER,
        (ONE_NUMBER, ONE_HOT),
        label="Encoding",
        help="Give the model the number as it is, or give each different value its own column.",
    )
    kind_seed: int = seed(help="Make up new rows in the same way.")


@dataclass(frozen=True)
class SizeSettings:
    size_encoding: str = choice(
        INTEGER_CODES,
        (INTEGER_CODES, ONE_HOT),
        label="Encoding",
        help="Integer codes make one column that holds 0, 1, 2 or 3. One-hot makes a column of 0s "
        "and 1s for each size.",
    )
    size_order: str = choice(
        "-".join(sorted(CHESTS)),
        orders_of(list(CHESTS)),
        label="Order of the sizes",
        help="The sizes get their codes in this order.",
    )


@dataclass(frozen=True, kw_only=True)
class ColumnFit:
    """A linear model of a target, fitted to one encoded column."""

    one_hot: bool
    columns: int  # how many the model was given
    training_r2: float
    r2: float  # on `rows`
    rows: pd.DataFrame  # those it is scored on: x, target, prediction, and whether x was seen

    @cached_property
    def by_value(self) -> pd.DataFrame:
        """The average target and the prediction at each distinct x."""
        return self.rows.groupby("x")[["target", "prediction"]].mean()

    @property
    def average_miss(self) -> float:
        return float((self.rows["target"] - self.rows["prediction"]).abs().mean())


@dataclass(frozen=True)
class OrderedFit:
    """A fit to levels that were numbered 0, 1, 2, ... in the order given."""

    settings: Any
    levels: list[str]
    fit: ColumnFit

    @property
    def worst_miss(self) -> tuple[str, float]:
        """The level whose prediction is furthest from its average, and prediction - average."""
        misses = (self.fit.by_value["prediction"] - self.fit.by_value["target"]).to_numpy()
        place = int(np.abs(misses).argmax())
        return self.levels[place], float(misses[place])


@dataclass(frozen=True)
class KindFit:
    settings: KindSettings
    fit: ColumnFit  # scored on held-out rows

    @property
    def unseen_rows(self) -> int:
        """Held-out rows whose value is in no training row."""
        return int((~self.fit.rows["seen"]).sum())


def fit_penguins(settings: PenguinSettings) -> OrderedFit:
    """A linear model of the penguins' body mass, from their encoded species."""
    weighed = load_penguins().dropna(subset="body_mass_g")
    levels = levels_in(settings.species_order)
    rows = _numbered(weighed["species"], weighed["body_mass_g"], levels)
    fit = _fit(rows, rows, one_hot=settings.species_encoding == ONE_HOT)
    return OrderedFit(settings, levels, fit)


def some_penguins(settings: PenguinSettings, encoded: bool) -> pd.DataFrame:
    """Six rows of the penguins' table: as recorded, or with their species encoded."""
    headings = {"flipper_length_mm": "flipper (mm)", "body_mass_g": "mass (g)"}
    rows = load_penguins().iloc[[0, 276, 152, 153, 30, 277]].rename(columns=headings)
    if not encoded:
        return rows[["species", "island", *headings.values()]]
    species = rows["species"].astype(pd.CategoricalDtype(levels_in(settings.species_order)))
    is_one_hot = settings.species_encoding == ONE_HOT
    new = pd.get_dummies(species, "species") if is_one_hot else species.cat.codes.rename("code")
    return pd.concat([species, new, rows["mass (g)"]], axis="columns")


def compare_orders() -> pd.DataFrame:
    """The penguins' R² for each order and encoding."""
    scores = [
        (order, encoding, fit_penguins(PenguinSettings(encoding, order)).fit.r2)
        for order in orders_of(SPECIES)
        for encoding in (INTEGER_CODES, ONE_HOT)
    ]
    return pd.DataFrame(scores, columns=["order", "encoding", "r2"])


def fit_sizes(settings: SizeSettings) -> OrderedFit:
    """A linear model of made-up chest measurements, from the encoded T-shirt size."""
    random = np.random.default_rng(0)
    sizes = pd.Series(random.choice(list(CHESTS), MADE_UP_ROWS))
    chests = sizes.map(CHESTS) + random.normal(0, 2.5, MADE_UP_ROWS)
    levels = levels_in(settings.size_order)
    rows = _numbered(sizes, chests, levels)
    return OrderedFit(settings, levels, _fit(rows, rows, one_hot=settings.size_encoding == ONE_HOT))


def fit_kind(settings: KindSettings) -> KindFit:
    """A linear model of made-up rents or tree heights, scored on held-out rows."""
    random = np.random.default_rng(settings.kind_seed)
    if settings.kind_column == POSTCODE:
        x = pd.Series(random.choice(list(RENTS), 2 * MADE_UP_ROWS))
        target = x.map(RENTS) + random.normal(0, 90, len(x))
    else:
        x = pd.Series(random.integers(10, 91, 2 * MADE_UP_ROWS))
        target = 6 + 0.3 * x + random.normal(0, 2, len(x))
    rows = pd.DataFrame({"x": x, "target": target})
    training, held_out = rows.iloc[:MADE_UP_ROWS], rows.iloc[MADE_UP_ROWS:]
    return KindFit(settings, _fit(training, held_out, one_hot=settings.kind_encoding == ONE_HOT))


def _numbered(values: pd.Series, target: pd.Series, levels: list[str]) -> pd.DataFrame:
    from sklearn.preprocessing import OrdinalEncoder

    codes = OrdinalEncoder(categories=[levels], dtype=int).fit_transform(values.to_frame())
    return pd.DataFrame({"x": codes[:, 0], "target": target.to_numpy()})


def _fit(training: pd.DataFrame, scored: pd.DataFrame, *, one_hot: bool) -> ColumnFit:
    from sklearn.linear_model import LinearRegression
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import OneHotEncoder

    encoder = OneHotEncoder(handle_unknown="ignore", sparse_output=False)
    model = make_pipeline(encoder if one_hot else "passthrough", LinearRegression())
    x_training, x_scored = training[["x"]].to_numpy(), scored[["x"]].to_numpy()
    model.fit(x_training, training["target"])
    return ColumnFit(
        one_hot=one_hot,
        columns=model[-1].n_features_in_,
        training_r2=model.score(x_training, training["target"]),
        r2=model.score(x_scored, scored["target"]),
        rows=scored.assign(
            prediction=model.predict(x_scored), seen=scored["x"].isin(training["x"])
        ),
    )
