"""The inside of a decision tree: each node's question, training points and box on the plane."""

from dataclasses import dataclass
from typing import Any

from ....ml.plane import Frame
from ....wording import decimal
from ..fitting import Fit

YES, NO = "y", "n"
ROOT = "r"


@dataclass(frozen=True)
class Question:
    """Is this feature at most `cut`? The cut is in the feature's own units, not scaled ones."""

    feature: int
    cut: float

    def __str__(self) -> str:
        return f"Feature {self.feature + 1} ≤ {decimal(self.cut, 2)}?"


def question_at(index: int, tree: Any, scaler: Any) -> Question:
    """The question of one node of scikit-learn's `tree_`, which saw scaled features."""
    feature = int(tree.feature[index])
    cut = scaler.mean_[feature] + tree.threshold[index] * scaler.scale_[feature]
    return Question(feature, float(cut))


@dataclass(frozen=True)
class Node:
    path: str  # ROOT, and then the answers that lead here: "ryn" is yes, then no
    box: Frame
    counts: tuple[int, ...]  # the training points of each class in the box
    question: Question | None  # a leaf asks none

    @property
    def depth(self) -> int:
        """The number of questions above this node."""
        return len(self.path) - len(ROOT)

    @property
    def predicted(self) -> int:
        """The most common class. A tie goes to the first, as in `predict`."""
        return self.counts.index(max(self.counts))


def nodes_of(fit: Fit) -> list[Node]:
    """The nodes of a tree that was fitted to a plane, level by level from the root."""
    assert fit.split.spans is not None
    scaler, tree = fit.model[0], fit.estimator.tree_
    nodes = []
    waiting = [(0, ROOT, Frame(*fit.split.spans))]
    while waiting:
        index, path, box = waiting.pop(0)
        shares, size = tree.value[index, 0], tree.n_node_samples[index]
        is_leaf = tree.children_left[index] < 0
        question = None if is_leaf else question_at(index, tree, scaler)
        if question:
            yes, no = _halves(box, question)
            waiting.append((tree.children_left[index], path + YES, yes))
            waiting.append((tree.children_right[index], path + NO, no))
        nodes.append(Node(path, box, tuple(round(share * size) for share in shares), question))
    return nodes


def _halves(box: Frame, question: Question) -> tuple[Frame, Frame]:
    """The parts of a box in which the answer is yes and no."""
    low, high = (box.x, box.y)[question.feature]
    cut = min(max(question.cut, low), high)  # a few points, and so a few cuts, lie off the chart
    if question.feature == 0:
        return Frame((low, cut), box.y), Frame((cut, high), box.y)
    return Frame(box.x, (low, cut)), Frame(box.x, (cut, high))


def left_to_right(nodes: list[Node]) -> list[Node]:
    """The nodes in reading order: each question, then all below its yes, then all below its no."""
    return sorted(nodes, key=lambda node: [answer == NO for answer in node.path])
