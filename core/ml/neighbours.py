"""The vote of nearest neighbours, for experiments that are repeated on many tiny samples.

There, KNeighborsClassifier spends far longer checking its input than voting. The tests hold
this to its predictions.
"""

from collections.abc import Sequence

import numpy as np

from .arrays import Floats, Integers

NEIGHBOURS = 5  # scikit-learn's default


def vote(training: Floats, labels: Integers, new: Floats, voters: Sequence[int]) -> Integers:
    """Predict 0 or 1 for each new row, with a column for each odd number of voters."""
    from scipy.spatial.distance import cdist

    distances = cdist(new, training, "sqeuclidean")
    nearest_first = distances.argsort(axis=1)[:, : max(voters)]
    running_total = labels[nearest_first].cumsum(axis=1)
    counts = np.array(voters)
    votes_for_1 = running_total[:, counts - 1]
    return np.where(2 * votes_for_1 > counts, 1, 0)
