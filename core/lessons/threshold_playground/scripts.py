"""What "Show the code" shows: the files in examples/, with the learner's settings filled in.

The files start from simulated cases. For other cases, their cells Data, Model and Score are
swapped for those of real_data.py, or for lines that read the learner's file.
"""

from collections.abc import Mapping
from dataclasses import fields
from typing import NamedTuple

from ...examples import reading, splitting
from ...examples.cells import as_code, cell_of, fill_example, split_cells
from ...ml.own_cases import OwnCases
from ...tables import Dataset
from .purpose.experiment import PurposeSettings
from .settings import SIMULATED, DataSettings, training_part


class FromFile(NamedTuple):
    own: OwnCases
    file: reading.DataFile


Source = DataSettings | FromFile  # where the cases and their scores come from

_REAL = "threshold_playground/real_data"
_SIMULATION = [each.name for each in fields(DataSettings) if each.name not in ("data", "same_test")]
_PURPOSE = ("purpose", "cost_fp", "cost_fn", "min_recall", "min_precision", "max_fpr")

_SAME_TEST = """\
# Keep the same test: the model is not trained again. It scores cases with another share.
positive_share = {:.12g}"""
_CONVERT = """\
import numpy as np
# These numbers say how sure the model is of the class that it predicted. Being 0.9 sure of a
# negative gives the positive class a probability of 1 - 0.9 = 0.1.
predicted_positive = {predicted} == {positive}
y_score = np.where(predicted_positive, y_score, 1 - y_score).round(12)"""
_CHANGE_SIGN = """\
# In this column, lower means positive, but scikit-learn expects the opposite. So the scores
# change sign, and so does every threshold in this script.
y_score = -y_score"""


def is_simulated(source: Source) -> bool:
    return isinstance(source, DataSettings) and source.data == SIMULATED


def fill(
    example: str, source: Source, swap: Mapping[str, str] | None = None, /, **settings: object
) -> str:
    """One of this lesson's examples, working on the cases from this source."""
    name = f"threshold_playground/{example}"
    if isinstance(source, FromFile):
        return fill_example(name, {**own_cells(*source), **(swap or {})}, **settings)
    if source.data != SIMULATED:
        return fill_example(name, {**_real_cells(name, source.data), **(swap or {})}, **settings)
    training = training_part(source)
    simulation = {each: getattr(training, each) for each in _SIMULATION}
    if example == "better_algorithm":  # it scores new cases of its own, and never flips them
        del simulation["flip_scores"]
    elif training.positive_share != source.positive_share:
        other_cases = _SAME_TEST.format(source.positive_share), cell_of(name, "Data")
        swap = {"Score": "\n".join([*other_cases, cell_of(name, "Score")]), **(swap or {})}
    return fill_example(name, swap, **simulation, **settings)


def _real_cells(name: str, data: str) -> dict[str, str]:
    real = dict(split_cells(fill_example(_REAL, data_set=data))[1])
    return {
        "Settings": f"{real['Settings'].strip()}\n{cell_of(name, 'Settings')}",
        "Data": real["Imports"] + real["Data"],
        "Model": real["Prepare"] + real["Model"],
        "Score": real["Score"],
    }


def own_cells(own: OwnCases, file: reading.DataFile) -> dict[str, str]:
    read = f"import pandas as pd\n{file.lines}"
    labels = (
        "# True for the positive class, and False for every other class.\n"
        f"y_true = (y == {as_code(own.columns.positive)}).to_numpy()"
    )
    if isinstance(dataset := own.selection, Dataset):
        return {
            "Data": "\n".join([read, reading.dataset_lines(dataset), labels]),
            "Model": "\n".join(
                [
                    cell_of(_REAL, "Imports"),
                    reading.preprocessor_lines(dataset),
                    cell_of(_REAL, "Model"),
                ]
            ),
            "Score": cell_of(_REAL, "Score")
            if own.cases.splitter is None
            else _scores_apart(own, dataset),
        }
    score = (
        "# The file already has the scores, so there is no model to train.\n"
        f"y_score = X[{as_code(own.columns.score)}].to_numpy()"
    )
    if own.predicted:
        score += "\n" + _CONVERT.format(
            predicted=reading.classes_expression(own.predicted),
            positive=as_code(own.columns.positive),
        )
    return {
        "Data": "\n".join([read, reading.rows_lines(dataset), labels]),
        "Model": "",
        "Score": f"{score}\n{_CHANGE_SIGN}" if own.columns.lower_is_positive else score,
    }


def _scores_apart(own: OwnCases, dataset: Dataset) -> str:
    """The cell "Score" for rows that must stay together or in order."""
    folds = splitting.folds_lines(dataset.splitter, len(own.folds or ()), "y_true")
    lines = [splitting.groups_lines(dataset), folds, "y_all = y_true", scoring_lines("model", own)]
    if dataset.splitter.is_in_time:
        lines.append("y_true, groups = y_true[is_scored], groups[is_scored]")
    return "\n".join(lines)


def scoring_lines(model: str, own: OwnCases) -> str:
    """Defines `y_score` on the folds of `_scores_apart`."""
    if own.cases.splitter and own.cases.splitter.is_in_time:
        lines = splitting.scores_in_time_lines(model, "X", "y_all", "y_score")
        return f"{lines}\ny_score = y_score[is_scored]"
    return f'y_score = cross_val_predict({model}, X, y_all, cv=folds, method="predict_proba")[:, 1]'


def signed(source: Source, threshold: float) -> float:
    """The threshold for the script's scores, which change sign if lower means positive."""
    sign = source.own.cases.sweep.sign if isinstance(source, FromFile) else 1
    return sign * threshold


def purpose_settings(settings: PurposeSettings) -> dict[str, object]:
    return {name: getattr(settings, name) for name in _PURPOSE}
