"""Many features drawn as two principal components."""

from dataclasses import dataclass

import numpy as np

from ....ml.arrays import Floats
from ....settings import switch
from ....tables import Dataset
from ..rows import DataSettings, Examples, examples_from, neighbours_accuracy, prepare_all


@dataclass(frozen=True)
class PcaSettings(DataSettings):
    pca_scale: bool = switch(
        False,
        label="Scale first",
        help="Before PCA, give every numeric feature a mean of 0 and a standard deviation of 1.",
    )


@dataclass(frozen=True)
class PcaResult:
    settings: PcaSettings
    examples: Examples
    plane: Floats  # every row on the first two components
    shares: tuple[float, ...]  # of the variance, for each component
    recipe: dict[str, float]  # each feature's squared weight in the first component
    accuracy: float  # cross-validated, on two components

    @property
    def kept(self) -> float:
        """The share of the variance that the first two components keep."""
        return sum(self.shares[:2])

    def components_for(self, share: float) -> int:
        """How many components it takes to keep this share of the variance."""
        running_total = np.cumsum(self.shares)
        return int((running_total < share).sum()) + 1


def run_pca(settings: PcaSettings, dataset: Dataset | None = None) -> PcaResult:
    """The principal components of the wines, or of `dataset`, and the accuracy on two of them."""
    from sklearn.decomposition import PCA

    examples = examples_from(dataset)
    prepared = prepare_all(examples, scale=settings.pca_scale)
    # The default solver may be a random one, or lose digits when columns differ hugely in size.
    pca = PCA(svd_solver="full").fit(prepared.values)
    with np.errstate(invalid="ignore"):  # the training rows of one fold may all be the same
        keep_two = PCA(2, svd_solver="full")
        accuracy = neighbours_accuracy(examples, keep_two, scale=settings.pca_scale)
    return PcaResult(
        settings,
        examples,
        plane=pca.transform(prepared.values)[:, :2].copy(),
        shares=tuple(pca.explained_variance_ratio_.tolist()),
        recipe=prepared.by_feature(pca.components_[0] ** 2),
        accuracy=accuracy,
    )
