"""What becomes of a row that arrives after training, with a level that may be new."""

from dataclasses import dataclass

import pandas as pd

from ....settings import choice, switch

EMPTY = "Empty cell"
STRICT, LENIENT, DUMMIES = "OneHotEncoder", "OneHotEncoder, ignoring unknowns", "pd.get_dummies"
KNOWN = ("alien", "human", "octopus", "penguin")


@dataclass(frozen=True)
class ArrivalSettings:
    arrival_species: str = choice(
        "penguin",
        ("penguin", "robot", EMPTY),
        label="New row",
        help="The species of a row that arrives after training.",
    )
    arrival_tool: str = choice(
        STRICT,
        (STRICT, LENIENT, DUMMIES),
        label="Encoded with",
        help="Use the encoder from training, with its default options or with "
        '`handle_unknown="ignore"`. Or call `pd.get_dummies` on the new row.',
        menu=True,
    )
    arrival_drop: bool = switch(
        False, label="Drop first level", help="Leave out the column of the first level."
    )

    @property
    def species(self) -> str | None:
        return None if self.arrival_species == EMPTY else self.arrival_species


@dataclass(frozen=True)
class Arrival:
    settings: ArrivalSettings
    training: pd.DataFrame  # one encoded row for each known species
    row: pd.DataFrame | None  # the new row encoded, or None if the encoder refused it

    @property
    def fits(self) -> bool:
        """Whether the new row has the columns that the model was trained on."""
        return self.row is not None and list(self.row.columns) == list(self.training.columns)

    @property
    def looks_like(self) -> str | None:
        """The known species that has the very same 0s and 1s."""
        if self.row is None or not self.fits:
            return None
        same = self.training.eq(self.row.iloc[0]).all(axis="columns")
        return str(same.idxmax()) if same.any() else None

    def table(self, with_new_row: bool) -> pd.DataFrame:
        """The training rows and the new one. A cell is empty where a row has no such column."""
        new = pd.DataFrame(self.row, index=[self.settings.arrival_species]).rename("new: {}".format)
        rows = pd.concat([self.training, new]) if with_new_row else self.training
        return rows.reset_index(names="species")


def encode_arrival(settings: ArrivalSettings) -> Arrival:
    """The training rows and the new row, as the chosen tool encodes them."""
    from sklearn.preprocessing import OneHotEncoder

    known = _table(list(KNOWN), list(KNOWN))
    new = _table([settings.species], [settings.arrival_species])
    first = int(settings.arrival_drop)
    if settings.arrival_tool == DUMMIES:
        training, row = (pd.get_dummies(each, dtype=int).iloc[:, first:] for each in (known, new))
        return Arrival(settings, training, row)

    # Cutting off the first column is what drop="first" does, without its warning about unknowns.
    unknown = "ignore" if settings.arrival_tool == LENIENT else "error"
    encoder = OneHotEncoder(handle_unknown=unknown, sparse_output=False, dtype=int)
    training = encoder.set_output(transform="pandas").fit_transform(known).iloc[:, first:]
    try:
        return Arrival(settings, training, encoder.transform(new).iloc[:, first:])
    except ValueError:
        return Arrival(settings, training, None)


def _table(species: list[str | None], labels: list[str]) -> pd.DataFrame:
    return pd.DataFrame({"species": species}, index=labels, dtype=object)
