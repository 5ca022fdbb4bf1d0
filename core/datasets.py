"""The real data sets that several experiments share."""

from pathlib import Path

import pandas as pd

from .ml.arrays import Integers

PENGUINS_CSV = Path(__file__).with_name("data") / "penguins.csv"


def load_penguins() -> pd.DataFrame:
    """The 344 Palmer penguins (CC0), by Allison Horst, Alison Hill and Kristen Gorman."""
    return pd.read_csv(PENGUINS_CSV)


def load_wines() -> tuple[pd.DataFrame, Integers]:
    """Thirteen measurements of 178 Italian wines, and which of three grapes each is made from."""
    from sklearn.datasets import load_wine

    wines = load_wine()
    return pd.DataFrame(wines.data, columns=wines.feature_names), wines.target
