"""The project on tables of people, of time, with copies and with leaks, taking each suggestion."""

import io
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from scipy.stats import binomtest
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.metrics import mean_absolute_error, precision_score
from sklearn.model_selection import GroupKFold, TimeSeriesSplit, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from core.lessons.penguin_project import charts, findings
from core.lessons.penguin_project.analysis import export, stages
from core.lessons.penguin_project.analysis.by_group import results_by
from core.lessons.penguin_project.analysis.settings import MASS, FeatureSettings, Worse
from core.lessons.penguin_project.report import report_html
from core.lessons.penguin_project.scripts import project_notebook
from core.ml.estimators import LOGISTIC
from core.tables import TableError
from tests.lessons.penguin_project.files import finish, suggested_problem
from tests.real_tables import as_csv, cases, days, people, twice, with_a_rare_class

FEATURES = [*"abcd"]
RIDGE = make_pipeline(StandardScaler(), Ridge())


def claims_to_win(project):
    return "The model beats the baseline" in findings.on_test(project.tested)


def mae_by_fold(rows, **options):
    scoring = "neg_mean_absolute_error"
    return -cross_val_score(RIDGE, rows[FEATURES], rows["y"], scoring=scoring, **options)


def test_new_people_get_the_figures_of_plain_scikit_learn():
    frame = people(classify=False, signal=1)
    project = finish(suggested_problem(frame))
    training, test = (
        frame.loc[it.index] for it in (project.tested.split.training, project.tested.split.test)
    )
    assert (training["who"].nunique(), test["who"].nunique()) == (21, 9)
    folds = GroupKFold(5, shuffle=True, random_state=0)
    expected = mae_by_fold(training, cv=folds, groups=training["who"])
    assert project.comparison.by_fold[LOGISTIC] == pytest.approx(expected)
    predicted = RIDGE.fit(training[FEATURES], training["y"]).predict(test[FEATURES])
    assert project.tested.figures[0].value == pytest.approx(
        mean_absolute_error(test["y"], predicted)
    )
    coefficients = project.tested.coefficients["Coefficient"]
    assert coefficients[FEATURES].to_numpy() == pytest.approx(RIDGE[-1].coef_)
    assert coefficients.index[0] == "a"


def test_later_dates_get_the_figures_of_plain_scikit_learn_in_whatever_order_the_file_is():
    frame = days(signal=1)
    frame["day"] = pd.date_range("1990-01-01", periods=len(frame), freq="min").astype(str)
    frame.loc[0, "day"] = "1989-12-31 00:00:00"  # so they span two days, and give only the hour
    shuffled = frame.sample(frac=1, random_state=0)
    project = finish(suggested_problem(shuffled))
    assert sorted(shuffled.index[project.tested.split.test.index]) == list(range(168, 240))

    project = finish(suggested_problem(frame.drop(columns="day")))
    training, test = frame[:168], frame[168:]
    expected = mae_by_fold(training, cv=TimeSeriesSplit(5))
    assert project.comparison.by_fold[LOGISTIC] == pytest.approx(expected)
    predicted = RIDGE.fit(training[FEATURES], training["y"]).predict(test[FEATURES])
    assert project.tested.figures[0].value == pytest.approx(
        mean_absolute_error(test["y"], predicted)
    )


@pytest.mark.parametrize("make", [people, days, twice])
@pytest.mark.walk
def test_tables_with_no_signal_seldom_beat_the_baseline(make):
    """At the level of 5%, 3 of 10 would happen once in 90 tries. A random split gives 9 or 10."""
    projects = [finish(suggested_problem(make(seed)), project_model="best") for seed in range(10)]
    assert sum(map(claims_to_win, projects)) <= 2
    verdicts = [findings.on_comparison(each.comparison) for each in projects]
    assert sum(not each.startswith("No model") for each in verdicts) <= 2


@pytest.mark.parametrize(
    "frame", [people(count=80, signal=3), days(signal=3, memory=0.9), twice(signal=2)]
)
def test_a_real_signal_still_beats_it(frame):
    assert claims_to_win(finish(suggested_problem(frame)))


def test_two_things_that_only_rise_together_are_not_said_to_be_linked():
    frame, rise = days(memory=0.9), np.arange(240) / 4
    tested = finish(
        suggested_problem(frame.assign(a=frame["a"] + rise, y=frame["y"] + rise))
    ).tested
    assert tested.lead.low > 0
    assert "can look related by chance" in findings.on_test(tested)


def test_a_feature_that_is_the_same_in_all_the_test_rows_is_not_called_useless():
    frame = days(signal=1).assign(era=["old"] * 100 + ["new"] * 140)
    words = findings.on_shuffling(finish(suggested_problem(frame)).tested, 12)
    assert "shuffling says nothing of “era”," in words


def test_an_interval_is_as_wide_for_rows_that_are_there_many_times_as_for_single_ones():
    frame = cases(count=200, classify=False)
    once, often = (
        finish(suggested_problem(pd.concat([frame] * n))).tested.figures[0] for n in (1, 9)
    )
    widths = [it.interval.high - it.interval.low for it in (once, often)]
    assert widths[1] == pytest.approx(widths[0], rel=0.2)


def test_a_sample_keeps_a_rare_class_and_its_precision_is_for_the_files_share():
    frame = with_a_rare_class()
    project = finish(suggested_problem(frame), worse=Worse.A_MISS, project_cost=20)
    tested, y = project.tested, project.tested.split.problem.actual
    assert (y == "fault").sum() == 30
    is_fault = tested.actual == "fault"
    weights = np.where(is_fault, 1, 11_970 / (y == "fine").sum())
    expected = precision_score(is_fault, tested.predicted == "fault", sample_weight=weights)
    assert tested.figures[2].value == pytest.approx(expected)
    assert tested.figures[2].baseline == pytest.approx(30 / 12_000, rel=0.02)
    table = findings.rules_table(project.counts, tested.split.problem)
    assert table["By the threshold"][4] == f"{expected:.3f}"


@pytest.mark.parametrize(
    ("worse", "alarm", "miss"),
    [(Worse.NEITHER, 1, 1), (Worse.A_MISS, 1, 4), (Worse.A_FALSE_ALARM, 4, 1)],
)
def test_the_threshold_is_the_cheapest_for_the_mistake_that_is_worse(worse, alarm, miss):
    decision = finish(suggested_problem(cases(signal=1)), worse=worse).decision
    y, scores = decision.scored.y, decision.scored.scores
    costs = {it: alarm * sum(scores[~y] >= it) + miss * sum(scores[y] < it) for it in scores}
    assert costs[decision.threshold] == min(costs.values())
    table = findings.rules_table(decision.counts, decision.scored.split.problem)
    assert table["Everyone"][3:] == ["1.000", f"{y.mean():.3f}", f"{y.mean():.3f}"]
    assert table["No one"][3:] == ["0.000", "undefined", f"{1 - y.mean():.3f}"]


def test_results_by_a_column_count_each_groups_test_rows():
    frame = cases(signal=1).assign(sex=["f", "m", "m"] * 50)
    tested = finish(suggested_problem(frame), worse=Worse.NEITHER).tested
    rows = frame.loc[tested.split.test.index].assign(flagged=tested.predicted == "yes")
    results = results_by(tested, "sex")
    for (sex, y), flagged in rows.groupby(["sex", "y"])["flagged"]:
        rate = results[sex]["Positives found" if y == "yes" else "False alarms"]
        assert (rate.total, rate.rows) == (flagged.sum(), len(flagged))
        expected = binomtest(flagged.sum(), len(flagged)).proportion_ci(method="wilson")
        assert (rate.interval.low, rate.interval.high) == pytest.approx(tuple(expected))


def test_a_figure_from_one_persons_rows_says_that_it_has_no_interval():
    tested = finish(suggested_problem(people(classify=False))).tested
    cells = findings.groups_table("who", results_by(tested, "who"))["MAE"]
    assert all(each.endswith("(no interval)") for each in cells)


@pytest.mark.parametrize(("share", "seed"), [(0.1, 1), (0.3, 0), (0.3, 7), (0.5, 3), (0.5, 12)])
def test_the_exercise_on_groups_holds_on_the_learners_own_split(share, seed):
    bars = charts.species_picture(stages.score(FeatureSettings(share, seed, MASS))).data["bars"]
    (adelie, chinstrap, gentoo) = zip(bars["low"], bars["high"], strict=True)
    assert gentoo[1] < adelie[0] - 0.3
    assert min(adelie[1], chinstrap[1]) - max(adelie[0], chinstrap[0]) > 0.03


def with_new_rows():
    frame = cases(signal=2).assign(id=range(101, 251), town=["Oslo", "Rome"] * 75)
    return frame, frame.assign(y=frame["y"].mask(frame.index >= 120))


def test_rows_without_a_target_and_a_second_file_get_the_tested_models_predictions():
    whole, frame = with_new_rows()
    tested = finish(suggested_problem(frame), worse=Worse.NEITHER).tested
    X = pd.get_dummies(whole[[*FEATURES, "town"]], dtype=float)
    training = tested.split.training.index
    X[FEATURES] = StandardScaler().fit(X.loc[training, FEATURES]).transform(X[FEATURES])
    model = LogisticRegression().fit(X.loc[training], whole.loc[training, "y"])
    expected = model.predict_proba(X[120:])[:, 1]

    table, notes = export.read_new_rows(
        as_csv(whole[120:].drop(columns="y").iloc[:, ::-1]), tested.split.problem
    )
    assert not [each for each in notes if "range" not in each]
    for file in (export.predictions_csv(tested), export.new_predictions_csv(tested, table)):
        new = pd.read_csv(io.BytesIO(file)).tail(30)
        assert list(new["id"]) == list(range(221, 251))
        assert new["score for yes"].to_numpy() == pytest.approx(expected, abs=1e-6)
        assert list(new["predicted"] == "yes") == list(expected >= tested.threshold)


def test_a_second_file_is_told_what_does_not_match():
    whole, _ = with_new_rows()
    problem, new = suggested_problem(whole), whole.head(12).drop(columns="y")
    with pytest.raises(TableError, match=r"needs “a”.*It has “A”"):
        export.read_new_rows(as_csv(new.rename(columns={"a": "A"})), problem)
    odd = new.assign(
        town="Lima", b=new["b"].astype(str) + " kg", c=99.5, d=["x", *new["d"][1:]], e=1
    )
    notes = " ".join(export.read_new_rows(as_csv(odd), problem)[1])
    for words in (
        "lacks them: “e”",
        "never seen “Lima”",
        "unit here: “kg”",
        "range in 12",
        "“x” in row 2",
    ):
        assert words in notes


def test_a_code_for_missing_means_the_same_in_a_single_new_row():
    whole, _ = with_new_rows()
    whole.loc[::9, "a"] = -999
    table, notes = export.read_new_rows(as_csv(whole.head(1)), suggested_problem(whole))
    assert table.values("a").isna().all()
    assert notes == ["“a” is missing in 1 row."]


def test_the_report_and_the_notebook_have_the_answers_and_the_learners_words_as_text():
    project = replace(finish(suggested_problem(people())), answers=("For whom? A new <who>.",))
    report = report_html(project, "mine.csv", "who", "Ann <b>", "It is <i>not</i> ready.")
    for words in ("A new &lt;who&gt;", "By Ann &lt;b&gt;", "&lt;i&gt;not", "By who", "Coefficient"):
        assert words in report
    notes = findings.on_the_table(project)
    assert "For whom" in project_notebook("", is_penguins=False, notes=notes)
