"""Classifiers overfit too: a decision tree's depth against its accuracy."""

from dataclasses import dataclass
from functools import cached_property

from ....ml.estimators import CLASSIFIERS, TREE
from ....settings import slider
from ..data import MOONS, Sample, SampleSettings, shape_choice, split_sample
from ..fitting import Fit, fit, prepared
from .nodes import Node, nodes_of

DEPTHS = range(1, 16)


@dataclass(frozen=True)
class DepthSettings(SampleSettings):
    tree_depth: int = slider(
        2,
        (DEPTHS[0], DEPTHS[-1]),
        label="Tree depth",
        help="The largest number of yes-or-no questions that the tree may ask about one point.",
    )
    tree_data: str = shape_choice(MOONS)


@dataclass(frozen=True)
class DepthCurve:
    """Accuracy at each of DEPTHS."""

    training: dict[int, float]
    held_out: dict[int, float]

    @property
    def best_depth(self) -> int:
        """The shallowest tree with the highest held-out accuracy."""
        return max(self.held_out, key=self.held_out.__getitem__)


@dataclass(frozen=True)
class Tree:
    settings: DepthSettings
    fit: Fit
    curve: DepthCurve

    @cached_property
    def nodes(self) -> list[Node]:
        """Every question and leaf, level by level from the root."""
        return nodes_of(self.fit)

    @property
    def leaves(self) -> int:
        """The number of boxes that the tree cuts the plane into."""
        return int(self.fit.estimator.get_n_leaves())

    @property
    def grown_depth(self) -> int:
        """The depth reached. A tree stops short of its limit once no leaf mixes the classes."""
        return int(self.fit.estimator.get_depth())

    @property
    def shortfall(self) -> float:
        """How far held-out accuracy is below that of the best depth."""
        return self.curve.held_out[self.curve.best_depth] - self.fit.held_out_score


def depth_curve(sample: Sample) -> DepthCurve:
    """The training and held-out accuracy of a tree at every depth."""
    split = prepared(split_sample(sample))
    fits = {depth: fit(split, CLASSIFIERS[TREE].using(max_depth=depth)) for depth in DEPTHS}
    training = {depth: each.training_score for depth, each in fits.items()}
    return DepthCurve(training, {depth: each.held_out_score for depth, each in fits.items()})


def grow_tree(settings: DepthSettings, curve: DepthCurve | None = None) -> Tree:
    """The fitted tree. Its curve doesn't depend on the depth, so a caller may pass that in."""
    sample = settings.sample(settings.tree_data)
    recipe = CLASSIFIERS[TREE].using(max_depth=settings.tree_depth)
    return Tree(settings, fit(split_sample(sample), recipe), curve or depth_curve(sample))
