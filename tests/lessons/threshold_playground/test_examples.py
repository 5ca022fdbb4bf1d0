"""The example files as a set, a learner's file in them, and the released parts cut from them."""

import numpy as np
import pandas as pd
import pytest

from core.examples.cells import fill_example
from core.lessons.threshold_playground.algorithms import experiment as algorithms_experiment
from core.lessons.threshold_playground.algorithms import scripts as algorithms_scripts
from core.lessons.threshold_playground.calibration import experiment as calibration_experiment
from core.lessons.threshold_playground.calibration import scripts as calibration_scripts
from core.lessons.threshold_playground.comparing import experiment as comparing_experiment
from core.lessons.threshold_playground.comparing import scripts as comparing_scripts
from core.lessons.threshold_playground.holding import experiment as holding_experiment
from core.lessons.threshold_playground.holding import scripts as holding_scripts
from core.lessons.threshold_playground.pairs import experiment as pairs_experiment
from core.lessons.threshold_playground.pairs import scripts as pairs_scripts
from core.lessons.threshold_playground.purpose import experiment as purpose_experiment
from core.lessons.threshold_playground.purpose import scripts as purpose_scripts
from core.lessons.threshold_playground.scripts import FromFile
from core.lessons.threshold_playground.settings import DataSettings, PlaygroundSettings
from core.lessons.threshold_playground.views import scripts as views_scripts
from core.ml.own_cases import Columns, own_cases
from core.tables import read_table
from core.wording import decimal
from tests.real_tables import as_csv, days, people, suggested_dataset, twice
from tests.support import run_script
from tests.table_files import file_of


def test_the_files_hold_the_pages_defaults():
    data, pair = DataSettings(), pairs_experiment.PairSettings()
    shown = {
        "threshold": views_scripts.threshold_script(data, PlaygroundSettings.threshold),
        "choose_threshold": purpose_scripts.purpose_script(
            data, purpose_experiment.PurposeSettings()
        ),
        "will_it_hold": holding_scripts.holding_script(
            data, holding_experiment.run(holding_experiment.HoldSettings())
        ),
        "auc_pairs": pairs_scripts.pairs_script(data, pair.pairs, pair.pairs_seed),
        "compare": comparing_scripts.second_model_script(data, data.samples),
        "better_algorithm": algorithms_scripts.contest_script(
            algorithms_experiment.RivalSettings()
        ),
        "calibration": calibration_scripts.calibration_script(
            data, calibration_experiment.CalibrationSettings.score_power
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
    script = comparing_scripts.second_column_script(FromFile(fever, file_of(table)), iron)
    printed = run_script(script, tmp_path, draw=True)
    assert printed["ROC AUC, first"] == decimal(fever.cases.sweep.roc_auc)
    assert printed["AP, second"] == decimal(iron.cases.sweep.average_precision)


@pytest.mark.parametrize("score", ["iron", None])
def test_a_threshold_chosen_on_a_file_holds_as_the_page_says(score, table, tmp_path):
    own = own_cases(table, Columns("ill", "yes", score, bool(score), ("iron", "fever")))
    result = holding_experiment.study_holding(
        own.cases, holding_experiment.HoldSettings(data="Your file")
    )
    script = holding_scripts.holding_script(FromFile(own, file_of(table)), result)
    script = script.replace("resamples = 200", "resamples = 5")
    printed = run_script(script, tmp_path, draw=True)
    for figure in result.figures:
        assert printed[figure.name].split()[0] == decimal(figure.when_reported)


@pytest.mark.parametrize("frame", [people(), days(classify=True, memory=0.8), twice()])
@pytest.mark.walk
def test_people_dates_and_copies_get_fair_scores_and_halves_in_the_scripts_too(frame, tmp_path):
    (tmp_path / "mine.csv").write_bytes(as_csv(frame))
    dataset = suggested_dataset(frame)
    columns = Columns("y", "yes", features=(*"abcd",), aim=dataset.splitter.aim)
    own = own_cases(dataset.table, columns)
    source = FromFile(own, file_of(own.table))
    second = comparing_experiment.own_second_model_curves(own, own.selection)
    assert second.roc_auc < 0.7  # random folds give the people nearly 1
    printed = run_script(comparing_scripts.second_model_script(source, len(frame)), tmp_path)
    aucs = [text for label, text in printed.items() if label.startswith("ROC AUC")]
    assert aucs == [decimal(own.cases.sweep.roc_auc), decimal(second.roc_auc)]

    settings = holding_experiment.HoldSettings(data="Your file", purpose="Best F1")
    result = holding_experiment.study_holding(own.cases, settings)
    printed = run_script(holding_scripts.holding_script(source, result), tmp_path)
    auc = result.figure("ROC AUC")
    ends = f"{decimal(auc.interval.low)} to {decimal(auc.interval.high)}"
    assert printed["ROC AUC"] == f"{decimal(auc.when_reported)} ({ends})"
