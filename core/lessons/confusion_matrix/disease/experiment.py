"""A test for a rare disease, beside a model that calls everybody healthy."""

from dataclasses import dataclass

from ....ml.matrix import Matrix
from ....settings import slider

PEOPLE = 1000
_CLASSES = ("healthy", "ill")
ILL = _CLASSES.index("ill")


@dataclass(frozen=True)
class DiseaseSettings:
    # The starting numbers are from David Mertz's course.
    disease_found: int = slider(
        1,
        (0, 30),
        label="Ill, and found",
        help="Ill people whom the test calls ill. They are its true positives.",
    )
    disease_missed: int = slider(
        2,
        (0, 30),
        label="Ill, but missed",
        help="Ill people whom the test calls healthy. They are its false negatives.",
    )
    disease_alarms: int = slider(
        0,
        (0, 30),
        label="False alarms",
        help="Healthy people whom the test calls ill. They are its false positives.",
    )


@dataclass(frozen=True)
class Screening:
    settings: DiseaseSettings
    matrix: Matrix  # of the test
    always_healthy: Matrix  # on the same people
    positive: int = ILL

    @property
    def ill(self) -> int:
        """How many of the people are ill."""
        return self.matrix.actual_totals[ILL]

    @property
    def lead(self) -> int:
        """How many more people the test gets right than the model that does nothing."""
        return self.matrix.right - self.always_healthy.right


def run(settings: DiseaseSettings) -> Screening:
    """The matrices of the test and of always saying "healthy", on the same people."""
    found, missed, alarms = settings.disease_found, settings.disease_missed, settings.disease_alarms
    healthy = PEOPLE - found - missed
    test = Matrix(_CLASSES, ((healthy - alarms, alarms), (missed, found)))
    return Screening(settings, test, Matrix(_CLASSES, ((healthy, 0), (found + missed, 0))))
