"""The course in order. A lesson listed here appears in the menu and on the home page."""

from ..course.lesson import Lesson
from .confusion_matrix import outline
from .features import outline as features
from .how_models_learn import outline as how_models_learn
from .models import outline as models
from .one_hot_encoding import outline as one_hot_encoding
from .penguin_project import outline as penguin_project
from .scores_and_thresholds import outline as scores_and_thresholds
from .threshold_playground import outline as threshold_playground
from .what_is_ml import outline as what_is_ml

LESSONS: tuple[Lesson, ...] = (
    what_is_ml.LESSON,
    how_models_learn.LESSON,
    one_hot_encoding.LESSON,
    outline.LESSON,
    scores_and_thresholds.LESSON,
    threshold_playground.LESSON,
    models.LESSON,
    features.LESSON,
    penguin_project.LESSON,
)

GLOSSARY = {
    term: meaning
    for lesson in LESSONS
    for step in lesson.steps
    for term, meaning in step.terms.items()
}
