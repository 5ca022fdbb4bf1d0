"""Traces each column that a fitted preprocessor makes to the feature that it came from."""

from typing import Any

import pandas as pd

from ....ml.one_hot import Column
from ....tables import Dataset


def encoded_columns(prepare: Any, dataset: Dataset) -> list[Column]:
    """The columns that `prepare` gives, in their order."""
    columns = [Column(name, name, None) for name in dataset.numeric]
    for place, name in enumerate(dataset.categorical):
        levels = _levels(prepare.named_transformers_["categories"], place)
        columns += [Column(f"{name}_{level}", name, level) for level in levels]
    return columns


def _levels(encoder: Any, place: int) -> list[str]:
    levels, rare = pd.Index(encoder.categories_[place]), encoder.infrequent_categories_[place]
    common = levels if rare is None else levels[~levels.isin(rare)]
    names = ["(missing)" if pd.isna(level) else level for level in common]
    return names if rare is None else [*names, "(others)"]
