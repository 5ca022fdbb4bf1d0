"""The playground's settings."""

from dataclasses import dataclass, fields, replace

from ...settings import choice, seed, slider, switch
from ...tables import YOUR_FILE

SIMULATED, BREAST_CANCER, DIGITS = "Simulated", "Breast cancer", "Digits"
BALANCED, IMBALANCED = 0.5, 0.05  # shares of positives


@dataclass(frozen=True)
class DataSettings:
    """Everything that decides the cases and their scores."""

    data: str = choice(
        SIMULATED,
        (SIMULATED, BREAST_CANCER, DIGITS, YOUR_FILE),
        label="Data",
        help="Choose made-up cases that you can change, a real data set, or a file of your own.",
    )
    negative_center: float = slider(
        -1.0,
        (-3.0, 3.0),
        step=0.1,
        label="Negative center",
        help="The average feature value of the negatives. It moves the blue histogram.",
        format="%.1f",
    )
    positive_center: float = slider(
        1.0,
        (-3.0, 3.0),
        step=0.1,
        label="Positive center",
        help="The average feature value of the positives. It moves the orange histogram.",
        format="%.1f",
    )
    positive_share: float = slider(
        BALANCED,
        (0.01, 0.99),
        step=0.01,
        label="Positive share",
        help="The share of all cases that really are positive.",
        format="percent",
    )
    same_test: bool = switch(
        False,
        label="Keep the same test",
        help="Keep the model that learned from 50% positives, whatever the share is now. When this "
        "is off, the model is trained again at each share.",
    )
    samples: int = slider(
        1000,
        (200, 10_000),
        step=100,
        label="Samples",
        help="How many cases there are. More cases give smoother curves.",
    )
    positive_spread: float = slider(
        1.0,
        (0.5, 3.0),
        step=0.1,
        label="Positive spread",
        help="How wide the orange histogram is (its standard deviation). The blue one has 1.",
        format="%.1f",
    )
    flip_scores: bool = switch(
        False,
        label="Flip the scores",
        help="Replace each score by 1 − score, as if someone had mixed up the two classes.",
    )
    # Most single samples stray from the long-run figures somewhere. This one is typical throughout.
    sample_seed: int = seed(37, help="Make up new cases with the same settings.")


@dataclass(frozen=True)
class PlaygroundSettings(DataSettings):
    threshold: float = slider(
        0.5,
        (0.0, 1.0),
        step=0.001,
        label="Threshold",
        help="A case is predicted positive when its score is at least this.",
        format="%.3f",
    )


def training_part(settings: DataSettings) -> DataSettings:
    """The settings of the cases that the model learns from."""
    share = BALANCED if settings.same_test else settings.positive_share
    return replace(settings, positive_share=share, same_test=False)


def data_part(settings: DataSettings) -> DataSettings:
    """Only the settings that the scores depend on, so that moving the threshold refits nothing."""
    if settings.data != SIMULATED:
        return DataSettings(data=settings.data)
    return DataSettings(
        **{each.name: getattr(settings, each.name) for each in fields(DataSettings)}
    )
