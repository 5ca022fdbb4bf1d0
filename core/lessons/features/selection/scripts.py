"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from ....examples.cells import fill_example
from .leakage import LeakSettings
from .noise import FOREST, SelectionSettings

_FOREST = """\
from sklearn.ensemble import RandomForestClassifier
# A forest grows its trees at random. A fixed random_state gives the same trees in every run.
classifier = RandomForestClassifier(n_estimators=20, random_state=0)"""


def selection_script(settings: SelectionSettings) -> str:
    return fill_example(
        "features/selection",
        {"Classifier": _FOREST} if settings.select_model == FOREST else {},
        noise_columns=settings.noise_columns,
        select=settings.select_on,
        columns_to_keep=settings.select_keep,
        seed=settings.select_seed,
    )


def leak_script(settings: LeakSettings) -> str:
    return fill_example(
        "features/leakage",
        columns=settings.leak_columns,
        rows=settings.leak_rows,
        seed=settings.leak_seed,
    )
