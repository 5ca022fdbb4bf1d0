"""The steps on two principal components, and the terms that they teach."""

from ....course.lesson import Step
from . import exercises
from .exercises import PCA_QUIZ
from .experiment import PcaSettings, run_pca

PCA_STEP = Step("PCA", PcaSettings, run_pca, exercises.COMPONENTS, quiz=PCA_QUIZ)
