"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from ....ml.estimators import LOGISTIC
from ..scripts import estimator_lines, fill
from .experiment import Inspection


def inspection_script(inspection: Inspection) -> str:
    settings, comment = inspection.settings, ""
    if settings.inspected_estimator == LOGISTIC:  # the learner's scikit-learn need not be ours
        c = settings.logistic_c
        comment = f"# Write C={c} up to scikit-learn 1.9, and alpha={1 / c} from 1.10.\n"
    swap = {"Estimator": estimator_lines(inspection.fit.recipe, comment)}
    return fill("parameters", settings.sample(settings.inspected_data), swap)
