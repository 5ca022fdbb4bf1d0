"""The figures and remarks, worded so that they are true of the result in hand."""

from ..tumours import CASES
from .experiment import Crowd

# The names of the pictures, and of what the first can gain.
HISTOGRAMS, CUT, ROC_CURVE, BUMPY_CURVE = "histograms", "cut", "roc", "precision-recall"


def on_crowd(crowd: Crowd) -> str:
    if crowd.size == CASES:
        return (
            f"These are the same {CASES} tumours, piled up by radius. Each mark adds the same "
            "height to its bar."
        )
    return (
        f"We added {crowd.size - CASES:,} simulated tumours: a computer made them up to resemble "
        f"the real data. The AUC is higher only because our first {CASES} were hard cases."
    )
