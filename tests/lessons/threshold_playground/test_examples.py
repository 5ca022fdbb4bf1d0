"""The example files as a set, a learner's file in them, and the released parts cut from them."""

import numpy as np
import pandas as pd
import pytest

from core.examples.cells import fill_example
from core.lessons.threshold_playground import scripts
from core.tables import read_table
from core.threshold_playground import algorithms, calibration, objectives, pairs, validation
from core.threshold_playground.own_file import Columns, own_cases
from core.threshold_playground.settings import DataSettings, PlaygroundSettings
from core.wording import decimal
from tests.support import run_script


def test_the_files_hold_the_pages_defaults():
    data, pair = DataSettings(), pairs.PairSettings()
    shown = {
        "threshold": scripts.threshold_script(data, PlaygroundSettings.threshold),
        "choose_threshold": scripts.purpose_script(data, objectives.PurposeSettings()),
        "will_it_hold": scripts.holding_script(data, validation.run(validation.HoldSettings())),
        "auc_pairs": scripts.pairs_script(data, pair.pairs, pair.pairs_seed),
        "compare": scripts.second_model_script(data, data.samples),
        "better_algorithm": scripts.contest_script(algorithms.RivalSettings()),
        "calibration": scripts.calibration_script(
            data, calibration.CalibrationSettings.score_power
        ),
    }
    for name, script in shown.items():
        assert script == fill_example(f"threshold_playground/{name}")


@pytest.fixture
def table(tmp_path):
    rng = np.random.default_rng(0)
    ill = np.arange(80) < 30
    columns = {"ill": np.where(ill, "yes", "no"), "iron": rng.normal(-1.0 * ill).round(2)}
    columns["fever"] = np.where(np.arange(80) % 9, rng.normal(2.0 * ill).round(2), np.nan)
    text = pd.DataFrame(columns).to_csv(index=False)
    (tmp_path / "mine.csv").write_text(text, encoding="utf-8")
    return read_table(text.encode(), "mine.csv")


def test_two_columns_of_a_file_each_keep_their_own_rows_and_direction(table, tmp_path):
    fever = own_cases(table, Columns("ill", "yes", "fever"))
    iron = own_cases(table, Columns("ill", "yes", "iron", lower_is_positive=True))
    printed = run_script(scripts.second_column_script(fever, iron), tmp_path, draw=True)
    assert printed["ROC AUC, first"] == decimal(fever.cases.sweep.roc_auc)
    assert printed["AP, second"] == decimal(iron.cases.sweep.average_precision)


@pytest.mark.parametrize("score", ["iron", None])
def test_a_threshold_chosen_on_a_file_holds_as_the_page_says(score, table, tmp_path):
    own = own_cases(table, Columns("ill", "yes", score, bool(score), ("iron", "fever")))
    result = validation.study_holding(own.cases, validation.HoldSettings(data="Your file"))
    script = scripts.holding_script(own, result).replace("resamples = 200", "resamples = 5")
    printed = run_script(script, tmp_path, draw=True)
    for figure in result.figures:
        assert printed[figure.name].split()[0] == decimal(figure.when_reported)
