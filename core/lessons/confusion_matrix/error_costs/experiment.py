"""Which error hurts? One model, trained with different class weights, on two jobs."""

from dataclasses import dataclass

import numpy as np

from ....ml.matrix import Matrix
from ....settings import choice, slider

CASES = 2000  # half to train on, and half held out
GAP = 1.5  # between the classes' centres, along each of two features
EAGERNESS = range(-5, 6)  # a positive case weighs 3 to this power, and a negative one weighs 1
POSITIVE = 1  # the place of the positive class


@dataclass(frozen=True)
class Story:
    classes: tuple[str, str]  # negative, positive
    positives: int  # of all the cases
    metric: str  # the one that the worse error lowers


VIDEOS, DISEASE = "Videos for children", "Fatal disease"
STORIES = {
    VIDEOS: Story(("unsafe", "safe"), 1200, "Precision"),
    DISEASE: Story(("healthy", "ill"), 200, "Recall"),
}


@dataclass(frozen=True)
class StakesSettings:
    stakes_story: str = choice(VIDEOS, STORIES, label="Job", help="What the model is used for.")
    stakes_eagerness: int = slider(
        0,
        (EAGERNESS[0], EAGERNESS[-1]),
        label="Extra weight on positives",
        help="At 0, every case counts the same in training. Each step to the right makes a "
        "positive case count three times as much, and each step to the left a third as much.",
    )


@dataclass(frozen=True)
class Stakes:
    settings: StakesSettings
    matrices: dict[int, Matrix]  # on held-out cases, at every class weight
    positive: int = POSITIVE

    @property
    def story(self) -> Story:
        """The chosen job."""
        return STORIES[self.settings.stakes_story]

    @property
    def matrix(self) -> Matrix:
        """The matrix at the chosen class weight."""
        return self.matrices[self.settings.stakes_eagerness]


def run(settings: StakesSettings) -> Stakes:
    """The chosen job's matrices at every class weight."""
    return Stakes(settings, fit_every_eagerness(settings.stakes_story))


def fit_every_eagerness(story_name: str) -> dict[int, Matrix]:
    """For each step of the class weight, the held-out matrix of a model trained with it."""
    from sklearn.linear_model import LogisticRegression
    from sklearn.metrics import confusion_matrix
    from sklearn.model_selection import train_test_split

    story = STORIES[story_name]
    y = (np.arange(CASES) < story.positives).astype(int)
    x = np.random.RandomState(0).randn(CASES, 2) + GAP * y[:, None]
    x_train, x_test, y_train, y_test = train_test_split(
        x, y, test_size=0.5, stratify=y, random_state=0
    )
    matrices = {}
    for eagerness in EAGERNESS:
        model = LogisticRegression(class_weight={0: 1, 1: 3.0**eagerness}).fit(x_train, y_train)
        counts = confusion_matrix(y_test, model.predict(x_test)).tolist()
        matrices[eagerness] = Matrix(story.classes, tuple(map(tuple, counts)))
    return matrices
