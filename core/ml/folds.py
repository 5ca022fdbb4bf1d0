"""How the rows are dealt out whenever a classifier is cross-validated on shuffled folds."""

from typing import Any

FOLDS = 5


def folds() -> Any:
    """A splitter that makes the same folds every time, so that two scores can be compared."""
    from sklearn.model_selection import StratifiedKFold

    return StratifiedKFold(FOLDS, shuffle=True, random_state=0)
