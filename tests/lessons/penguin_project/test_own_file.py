"""The project on each kind of target: its figures, its messages, and what it hands over."""

import io
import json
import re
from dataclasses import astuple, replace
from functools import cache
from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import average_precision_score

from core.lessons.penguin_project import charts, findings, plots
from core.lessons.penguin_project.analysis import looking, splitting, stages
from core.lessons.penguin_project.analysis.comparing import BASELINE, model_title
from core.lessons.penguin_project.analysis.export import playground_cases, predictions_csv
from core.lessons.penguin_project.analysis.metrics import lead_of_random_scores
from core.lessons.penguin_project.analysis.settings import FeatureSettings, SplitSettings, Worse
from core.lessons.penguin_project.report import report_html
from core.lessons.penguin_project.scripts import project_notebook, project_script
from core.ml.bootstrap import Interval
from core.ml.estimators import FOREST, LOGISTIC, NEIGHBOURS
from core.tables import TableError
from tests import colab, real_tables
from tests.lessons.penguin_project.files import (
    ODD,
    as_csv,
    finish,
    patients,
    problem_in,
    suggested_problem,
)
from tests.support import check_picture, run_script
from tests.table_files import file_of


def with_a_rare_class():
    frame = patients(1800)
    return frame.assign(outcome=np.where(frame["grade"] + frame.index % 2 == 1, "Poor", "Well"))


CASES = {
    "two classes": (patients, "outcome", FOREST, "ROC AUC"),
    "a rare class": (with_a_rare_class, "outcome", LOGISTIC, "average precision"),
    "several classes": (patients, "ward", NEIGHBOURS, "macro recall"),
    "a quantity": (patients, "days", LOGISTIC, "MAE"),
    "the penguins": (None, "sex", LOGISTIC, "ROC AUC"),
}
# These take each suggestion, and their threshold is the cheapest.
SUGGESTED = {
    "people": lambda: real_tables.people(count=40, signal=1),
    "people, a quantity": lambda: real_tables.people(classify=False, signal=1),
    "days": lambda: real_tables.days(count=800, memory=0.8, signal=1),
    "days, two classes": lambda: real_tables.days(classify=True, memory=0.7, signal=1),
    "days, three classes": lambda: real_tables.days(memory=0.7).pipe(in_three_classes),
    "no dates": lambda: real_tables.days().drop(columns="day"),
    "copies": lambda: real_tables.twice(signal=1),
    "words and new rows": lambda: real_tables.reviews().pipe(without_some_targets),
    "topped up": real_tables.with_a_rare_class,
}
CASES |= {name: (frame, "y", LOGISTIC, None) for name, frame in SUGGESTED.items()}


def in_three_classes(frame):
    return frame.assign(y=pd.qcut(frame["y"], 3, labels=["low", "middle", "high"]))


def without_some_targets(frame):
    return frame.assign(y=frame["y"].mask(frame.index >= len(frame) - 10), id=frame.index + 101)


@cache
def project_for(case):
    frame, target, model, _ = CASES[case]
    if case in SUGGESTED:
        return finish(
            suggested_problem(frame()),
            worse=Worse.A_MISS,
            project_cost=20 if case == "topped up" else 2,
        )
    return finish(frame and problem_in(frame(), target), project_model=model)


@pytest.mark.parametrize("case", CASES)
@pytest.mark.walk
def test_the_notebook_gets_every_figure_from_the_file_with_plain_scikit_learn(case, tmp_path):
    project, (frame, _, _, metric) = project_for(case), CASES[case]
    tested, comparison = project.tested, project.comparison
    metric = metric or tested.metric.name
    if frame:
        (tmp_path / "mine.csv").write_bytes(as_csv(frame()))
    file = file_of(tested.split.problem.table, tmp_path) if frame else None
    script = project_script(project.settings, tested.split, file, project.decision)
    cells = json.loads(project_notebook(script, is_penguins=not frame))["cells"]
    code = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    printed = run_script(code, tmp_path, draw=True)

    expected = {f"Importance of {name}": [it.mean()] for name, it in tested.importance.items()}
    expected["Baseline on the test rows"] = [tested.figures[0].baseline]
    for name in comparison.by_fold:
        title = model_title(name, tested.split.problem.kind)
        expected[f"{title}, mean {metric}"] = [comparison.mean(name)]
    for it in tested.figures:
        expected[f"Test {it.name}"] = [
            it.value,
            *astuple(it.interval or Interval(it.value, it.value)),
        ]
    for label, values in expected.items():
        found = [float(each) for each in re.findall(r"-?\d[\d.e-]*", printed[label])]
        # Another version of scikit-learn breaks a few of a forest's ties in another way.
        assert found == pytest.approx(values, rel=1e-3 if colab.PYTHON else 1e-5, abs=1e-9), label
    if project.decision:
        matrix = plots.class_matrix(tested.split.problem, tested.actual, tested.predicted)
        assert json.loads(printed["Test matrix"]) == [list(row) for row in matrix.counts]


@pytest.mark.parametrize("target", ["outcome", "ward", "days"])
@pytest.mark.walk
def test_the_test_rows_change_nothing_that_is_learned_or_chosen(target):
    frame = patients()
    honest = stages.compare_models(FeatureSettings(), problem_in(frame, target))
    frame.loc[honest.split.test.index, ["age", "town"]] = [500, "elsewhere"]
    frame.loc[honest.split.test.index, ODD] += 9
    changed = stages.compare_models(FeatureSettings(), problem_in(frame, target))
    for name, outputs in honest.outputs.items():
        assert np.array_equal(changed.outputs[name], outputs)
    assert looking.column_facts(changed.split) == looking.column_facts(honest.split)


def test_the_positive_class_moves_no_row_to_the_other_part():
    poor, good = (
        splitting.split(SplitSettings(), problem_in(patients(), "outcome", positive=name))
        for name in ("Poor", "Good")
    )
    assert list(poor.test.index) == list(good.test.index)
    assert np.array_equal(poor.y_train, ~good.y_train)


@pytest.mark.parametrize("case", CASES)
def test_every_chart_is_valid_and_the_groups_hold_every_training_row(case):
    project = project_for(case)
    rows, tested = project.tested.split, project.tested
    for name in rows.problem.features:
        assert looking.groups_of(rows, name).sizes.sum() == len(rows.training)
    check_picture(charts.bars_picture(plots.relation_bars(looking.groups_of(rows, name))))
    check_picture(charts.strips_picture(plots.fold_strips(project.comparison)))
    if not rows.problem.classes:
        check_picture(
            charts.cloud_picture(plots.residual_cloud(tested.actual, tested.predicted, "y"))
        )


def test_a_columns_groups_agree_with_pandas():
    rows = project_for("a quantity").tested.split
    training, groups = patients().loc[rows.training.index], looking.groups_of(rows, "age")
    ranges = pd.cut(training["age"], range(10, 81, 10), right=False)
    by_range = training.groupby(ranges, observed=False, dropna=False)["days"]
    assert (groups.labels[0], groups.labels[-1]) == ("10 to 20", "(missing)")
    assert list(groups.sizes) == list(by_range.size())
    assert groups.means == pytest.approx(by_range.mean().to_numpy())


def test_encoded_columns_are_named_for_gaps_and_for_grouped_levels():
    result = stages.encode(FeatureSettings(), problem_in(patients(), "outcome"))
    assert (result.after["gender_(missing)"] == result.before["gender"].isna()).all()
    towns = [column for column in result.columns if column.source == "town"]
    assert (len(towns), towns[-1].level) == (25, "(others)")
    assert (result.after[towns[3].name] == (result.before["town"] == towns[3].level)).all()


@pytest.mark.parametrize(
    ("frame", "target", "message"),
    [
        (patients(20), "days", "at least 30 rows"),
        (patients().assign(outcome=["Poor"] + ["Good"] * 112), "outcome", "only 1 row.*least 12"),
        (patients().assign(days=3), "days", "same value in all the training rows"),
    ],
)
def test_a_table_that_is_not_enough_gets_told_what_would_be(frame, target, message):
    with pytest.raises(TableError, match=message):
        splitting.split(SplitSettings(), problem_in(frame, target))


def test_rows_that_are_left_out_or_sampled_get_a_note():
    frame = patients(6000).drop(columns="town")
    frame.loc[:2, "ward"], frame.loc[3:7, "ward"] = None, "rare"
    notes = " ".join(problem_in(frame, "ward", ("age",)).dataset.notes)
    assert re.search("3 rows were left out.*sample of 5,000.*fewer than 12 rows: “rare”", notes)


def test_many_columns_of_text_get_a_smaller_sample_whichever_features_are_chosen():
    frame = patients(3000)
    frame = frame.assign(**{f"town {n}": np.roll(frame["town"], n) for n in range(12)})
    few, many = (problem_in(frame, "days", it) for it in (("age",), ("age", "town", "town 1")))
    assert f"sample of {len(few.rows):,}" in " ".join(few.dataset.notes)
    assert list(few.dataset.row_numbers) == list(many.dataset.row_numbers)


@pytest.mark.parametrize("share", [0.1, 0.5])
def test_the_smallest_table_that_is_taken_reaches_its_report(share):
    frame = patients(30).assign(outcome=["Poor"] * 12 + ["Good"] * 18)
    report = report_html(finish(problem_in(frame, "outcome"), project_test_share=share), "a.csv")
    assert "The test has only" in report
    assert "The model beats the baseline" not in report
    assert not re.search(r"\bnan\b", report)


@pytest.mark.parametrize(
    ("leads", "words"),
    [
        ((-0.1, -0.1, -0.1), "No model beats the baseline"),
        ((0.01, -0.1, 0), "No model clearly beats"),
        ((0.3, 0.29, 0.1), "Every model clearly.*can't be told apart from nearest neighbours:"),
        ((0.3, 0.3, 0.1), "regression and nearest neighbours share the best mean.*apart.$"),
        ((0.3, 0.3, 0.29), "share the best mean.*Their lead over random forest could be luck"),
        ((0.3, 0, 0), "Only logistic regression clearly beats.*clearly better than the other"),
    ],
)
@pytest.mark.parametrize("case", ["two classes", "a quantity"])
def test_the_verdict_follows_the_folds(case, leads, words):
    comparison, luck = project_for(case).comparison, np.array([-0.02, -0.01, 0, 0.01, 0.02])
    by_fold = {BASELINE: np.full(5, 0.5)}
    for place, (name, lead) in enumerate(zip(comparison.models, leads, strict=True)):
        by_fold[name] = 0.5 + comparison.metric.sign * (lead + np.roll(luck, place))
    verdict = findings.on_comparison(replace(comparison, by_fold=by_fold))
    assert re.search(words, verdict.replace("ridge", "logistic"))


@pytest.mark.parametrize(("rows", "positives"), [(2, 1), (12, 1), (9, 3)])
def test_the_lead_of_random_scores_is_the_mean_over_every_ranking(rows, positives):
    ranks, share = np.arange(rows), positives / rows
    rankings = [np.isin(ranks, places) for places in combinations(ranks, positives)]
    mean = np.mean([average_precision_score(y, ranks) for y in rankings])
    assert lead_of_random_scores(rows, share) == pytest.approx(mean - share)


@pytest.mark.parametrize(("times", "words"), [(1, "No model clearly"), (2, "Every model clearly")])
def test_a_steady_lead_that_random_scores_have_too_does_not_beat_the_baseline(times, words):
    comparison, rng = project_for("a rare class").comparison, np.random.default_rng(0)
    y, baseline = comparison.split.y_train[::5], comparison.by_fold[BASELINE]
    noise = np.mean([average_precision_score(y, rng.random(len(y))) for _ in range(300)])
    lead = times * (noise - y.mean()) + np.linspace(-0.003, 0.003, 5)
    by_fold = {BASELINE: baseline, **dict.fromkeys(comparison.models, baseline + lead)}
    assert words in findings.on_comparison(replace(comparison, by_fold=by_fold))
    assert "Even random scores" in findings.on_telling_apart(comparison.metric)


def test_an_average_precision_that_random_scores_reach_is_not_said_to_beat_the_baseline():
    tested = project_for("a rare class").tested
    assert "The model beats the baseline" in findings.on_test(tested)
    rng, y = np.random.default_rng(5), tested.actual == "Poor"
    noise = [average_precision_score(y, rng.random(len(y))) for _ in range(200)]
    assert 0.93 < np.mean(np.array(noise) <= tested.by_luck) < 1
    lucky = replace(tested.figures[0], value=tested.by_luck)
    assert "even random scores" in findings.on_test(replace(tested, figures=(lucky,)))
    assert "may be luck" in findings.on_shuffling(replace(tested, figures=(lucky,)), 12)
    assert "may be luck" not in findings.on_shuffling(tested, 12)


def test_a_perfect_result_gets_no_bootstrap_interval_and_is_not_called_certain():
    perfect = finish(problem_in(patients(), "outcome", ("grade",)), leaks=("grade",), looks=2)
    auc, _, precision = perfect.tested.figures
    assert (auc.value, auc.interval, precision.value) == (1, None, 1)
    assert precision.interval.low < 0.8
    report = report_html(perfect, "mine.csv")
    for words in ("not make it certain", "leans on “grade”", "for 2 sets of choices"):
        assert words in report
    assert "opened only once" not in report


@pytest.mark.parametrize("case", CASES)
def test_the_report_stands_alone_and_keeps_text_as_text(case):
    project = project_for(case)
    report = report_html(project, "mine.csv")
    assert report.count("<svg") >= 6
    assert not re.search(r'<script|<i>|<b>"|http|src=|\bnan\b', report)
    for figure in project.tested.figures:
        assert f"<td>{findings.interval_of(figure)}</td>" in report


@pytest.mark.parametrize(("case", "target"), [("several classes", "ward"), ("a quantity", "days")])
def test_the_predictions_name_their_rows_in_the_file(case, target):
    tested = project_for(case).tested
    table = pd.read_csv(io.BytesIO(predictions_csv(tested)))
    in_file = patients().loc[table["row in the file"] - 2]
    assert list(table["actual"]) == list(in_file[target].replace("=1+1", "'=1+1"))
    assert list(table[ODD]) == list(in_file[ODD])
    value = tested.metric.of(table["actual"].to_numpy(), table["predicted"].to_numpy())
    assert value == pytest.approx(tested.figures[0].value)


def test_a_feature_named_like_a_result_is_told_apart_from_it_in_the_predictions():
    problem = problem_in(patients().rename(columns={"age": "actual"}), "days", ("actual",))
    table = pd.read_csv(io.BytesIO(predictions_csv(finish(problem).tested)))
    assert list(table.columns[1:]) == ["actual", "predicted", "residual", "actual (from the file)"]


def test_the_playground_gets_exactly_the_out_of_fold_scores():
    decision = project_for("two classes").decision
    cases = playground_cases(decision.scored).cases
    assert cases.sweep.counts_at(decision.threshold) == decision.counts
    assert np.array_equal(cases.y_score, decision.scored.scores)
    assert list(patients().loc[cases.rows - 2, "outcome"] == "Poor") == list(cases.y_true)
