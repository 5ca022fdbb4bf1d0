"""The figures and the remark on what the AUC means."""

from ....wording import counted
from .experiment import Pairs

LATEST, PAIRS = "latest pairs", "share of pairs"
SHARE, AUC = "Share in the right order", "ROC AUC"


def tally(result: Pairs) -> str:
    return (
        f"You have drawn {counted(len(result.points), 'pair')}: {result.how_many(1):,} in the "
        f"right order, {result.how_many(0):,} in the wrong order and {result.how_many(0.5):,} "
        "tied."
    )
