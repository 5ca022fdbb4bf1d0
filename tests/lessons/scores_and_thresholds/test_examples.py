"""The examples write out the lesson's twenty tumours, so they must stay the same twenty."""

import pytest

from core.examples.cells import cell_of
from core.lessons.scores_and_thresholds.settings import RadiusSettings
from core.lessons.scores_and_thresholds.threshold.scripts import scores_script
from core.lessons.scores_and_thresholds.tumours import twenty_tumours
from tests.support import run_script


def test_the_first_example_gives_the_lessons_scores():
    printed = run_script(scores_script(RadiusSettings()))
    assert printed["Sorted scores"] == str(twenty_tumours().score.tolist())


@pytest.mark.parametrize(
    "example", ["threshold", "precision_and_recall", "roc_curve", "precision_recall_curve"]
)
def test_the_listed_scores_are_the_lessons(example):
    tumours, listed = twenty_tumours(), {}
    exec(cell_of(f"scores_and_thresholds/{example}", "Settings"), listed)
    assert listed["benign_scores"] == tumours.score[~tumours.malignant].tolist()
    assert listed["malignant_scores"] == tumours.score[tumours.malignant].tolist()
