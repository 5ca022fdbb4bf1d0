"""The controls of each step."""

from dataclasses import dataclass

from ...settings import choice, slider
from .tumours import CASES

CROWD_SIZES = (CASES, 100, 300, 1000)
_THRESHOLD_HELP = "A tumour is predicted malignant when its score is at or above this number."
_PASSED_HELP = "How many tumours the threshold has passed on its way down from the highest score."


@dataclass(frozen=True)
class RadiusSettings:
    tumour_radius: float = slider(
        15.0,
        (8.0, 22.0),
        step=0.5,
        label="Radius of the cell nuclei",
        help="The average radius of the nuclei (the centres) of a new tumour's cells.",
        format="%.1f",
    )


@dataclass(frozen=True)
class CutSettings:
    tumour_threshold: float = slider(
        0.5, (0.0, 1.0), step=0.01, label="Threshold", help=_THRESHOLD_HELP, format="%.2f"
    )


@dataclass(frozen=True)
class RocSettings:
    roc_passed: int = slider(0, (0, CASES), label="Cases passed", help=_PASSED_HELP)


@dataclass(frozen=True)
class PrecisionRecallSettings:
    pr_passed: int = slider(0, (0, CASES), label="Cases passed", help=_PASSED_HELP)


@dataclass(frozen=True)
class CrowdSettings:
    crowd_size: int = choice(
        CASES,
        CROWD_SIZES,
        label="Number of cases",
        help=f"The first {CASES} are the real tumours. The others are simulated. Half of the cases "
        "are malignant.",
    )
    crowd_threshold: float = slider(
        0.5, (0.05, 0.95), step=0.05, label="Threshold", help=_THRESHOLD_HELP, format="%.2f"
    )
