import math
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from scipy.stats import norm
from sklearn import metrics

from core.course.exercise import Goal
from core.lessons.threshold_playground import simulated
from core.lessons.threshold_playground.histograms import (
    boundaries,
    hills_of,
    positives_are_on_the_right,
)
from core.lessons.threshold_playground.outline import LESSON
from core.lessons.threshold_playground.playground import built_in_cases, run
from core.lessons.threshold_playground.settings import (
    BREAST_CANCER,
    DIGITS,
    DataSettings,
    PlaygroundSettings,
)
from core.lessons.threshold_playground.views import charts, words
from core.lessons.threshold_playground.views.histogram_charts import histograms_picture
from core.lessons.threshold_playground.views.scripts import threshold_script
from core.ml.cases import cases_from_scores
from core.ml.curves import curves_of
from core.wording import decimal
from tests.lessons.threshold_playground.support import numbers, press, stops_of, table_of
from tests.support import check_picture, open_page, page_text, run_script

EDGES = {
    "default": {},
    "rare": {"positive_share": 0.05},
    "same test": {"positive_share": 0.05, "same_test": True},
    "same flat test": {"negative_center": 1.0, "positive_share": 0.05, "same_test": True},
    "flat": {"negative_center": 1.0},
    "flat and rare": {"negative_center": 1.0, "positive_share": 0.05, "positive_spread": 2.0},
    "swapped": {"negative_center": 2.0, "positive_center": -0.5},
    "far apart": {"negative_center": -3.0, "positive_center": 3.0, "samples": 10_000},
    "flipped": {"flip_scores": True, "samples": 200, "positive_share": 0.01},
    "cancer": {"data": BREAST_CANCER},
    "digits": {"data": DIGITS},
}
edges = pytest.mark.parametrize("changes", EDGES.values(), ids=EDGES)


def result_of(**changes):
    return run(PlaygroundSettings(**changes))


@pytest.mark.parametrize(
    ("centres", "average_precision", "recall"),
    [
        ((-1, 1), (0.92, 0.55), (0.84, 0.33)),
        ((-2, 1), (0.98, 0.86), (0.93, 0.70)),
        ((0, 1), (0.76, 0.19), (0.69, 0.01)),
        ((0, 0.2), (0.55, 0.07), (0.54, 0)),
    ],
)
@pytest.mark.parametrize("rare", [False, True])
def test_the_reference_figures(centres, average_precision, recall, rare):
    data = {"negative_center": centres[0], "positive_center": centres[1]}
    data["positive_share"] = 0.05 if rare else 0.5
    samples = [result_of(**data, sample_seed=seed) for seed in range(40)]
    figures = [(r.sweep.roc_auc, r.sweep.average_precision, r.counts.recall) for r in samples]
    auc = norm.cdf((centres[1] - centres[0]) / math.sqrt(2))
    expected = (auc, average_precision[rare], recall[rare])
    assert np.mean(figures, axis=0) == pytest.approx(expected, abs=0.025)
    shown = result_of(**data)
    typical = (shown.sweep.roc_auc, shown.sweep.average_precision, shown.counts.recall)
    assert typical == pytest.approx(expected, abs=0.045)


@pytest.mark.parametrize(("share", "precision"), [(0.5, 0.841), (0.05, 0.218), (0.01, 0.051)])
def test_the_same_test_keeps_its_recall_and_loses_its_precision(share, precision):
    data = {"same_test": True, "positive_share": share, "samples": 10_000}
    counts = [result_of(**data, sample_seed=seed).counts for seed in range(20)]
    figures = np.mean([(it.recall, it.specificity, it.precision) for it in counts], axis=0)
    assert figures == pytest.approx((0.841, 0.841, precision), rel=0.015)
    assert result_of(**data).cases.curve == result_of(samples=10_000).cases.curve


def test_training_again_on_rare_positives_lowers_every_score():
    kept, again = (result_of(positive_share=0.05, same_test=it).cases for it in (True, False))
    assert (again.y_score < kept.y_score).all()


@pytest.mark.parametrize(
    "goal", [it for it in LESSON.steps[0].exercises if isinstance(it, Goal)], ids=lambda it: it.id
)
def test_a_finger_can_reach_a_goal(goal):
    """On a phone's slider, or on its histograms. Each is about 270 pixels wide."""
    start = run(goal.setup)
    tried = (replace(start, settings=replace(goal.setup, threshold=n / 1000)) for n in range(1001))
    met = np.array([it.settings.threshold for it in tried if goal.judge(it).met])
    on_chart = np.ptp(boundaries(start.cases, met)) / 12 if words.HISTOGRAMS in goal.shows else 0
    assert 270 * max(np.ptp(met), on_chart) >= 25


def test_moving_a_centre_slides_the_same_points():
    before, after = result_of().cases, result_of(negative_center=-2.5).cases
    assert after.x - before.x == pytest.approx(np.where(before.y_true, 0, -1.5))
    assert after.x[~after.y_true].mean() == pytest.approx(-2.5)


@pytest.mark.parametrize("share", [0.05, 0.5, 0.99])
@pytest.mark.parametrize("centre", [-3.0, 0.3])
def test_equal_centres_rank_nothing(centre, share):
    result = result_of(negative_center=centre, positive_center=centre, positive_share=share)
    assert result.sweep.roc_auc == 0.5
    assert result.sweep.score_range == (share, share)


@pytest.mark.parametrize(
    "name", ["default", "rare", "same test", "swapped", "far apart", "flipped"]
)
def test_the_quick_fit_gives_scikit_learns_scores(name):
    settings = PlaygroundSettings(**EDGES[name])
    x, _ = simulated.draw_sample(settings)
    model = simulated.fit_model(settings)
    expected = simulated.score_with(model, x, flip=settings.flip_scores)
    assert simulated.simulate(settings).y_score == pytest.approx(expected, abs=1e-7)


def test_the_smallest_gap_gets_the_right_slope():
    for centre in (-3.0, 0.0, 2.9):
        for share in (0.01, 0.5, 0.99):
            hills = {"negative_center": centre, "positive_center": centre + 0.1}
            assert result_of(**hills, positive_share=share).cases.curve.slope > 0


def test_the_real_sets_have_the_right_positive_class():
    assert result_of(data=BREAST_CANCER).sweep.positives == 212  # the malignant ones
    assert result_of(data=DIGITS).sweep.positives == 174


@edges
def test_every_stop_sent_to_the_browser_is_scikit_learns_matrix(changes):
    cases = result_of(**changes).cases
    every = stops_of(cases)
    names = ("tn", "fp", "fn", "tp", "accuracy", "precision", "recall", "fpr", "specificity", "f1")
    stops = pd.DataFrame({name: getattr(every.counts, name) for name in names})
    stops["threshold"] = every.thresholds
    assert words.written(every.counts.precision) == [*map(decimal, stops["precision"])]
    assert stops["threshold"].tolist() == [step / 1000 for step in range(1001)]
    says_yes = cases.y_score[:, None] >= stops["threshold"].to_numpy()
    actual = np.tile(cases.y_true[:, None], len(stops))
    # Each stop is one "label" of a multilabel problem, so scikit-learn does them all at once.
    matrices = metrics.multilabel_confusion_matrix(actual, says_yes).reshape(-1, 4)
    assert (stops[["tn", "fp", "fn", "tp"]].to_numpy() == matrices).all()
    for row in stops.iloc[::125].itertuples():
        y_pred = cases.y_score >= row.threshold
        precision, recall, f1, _ = metrics.precision_recall_fscore_support(
            cases.y_true, y_pred, average=None, zero_division=np.nan
        )
        accuracy = metrics.accuracy_score(cases.y_true, y_pred)
        assert (row.accuracy, row.precision, row.recall, row.specificity, row.f1) == pytest.approx(
            (accuracy, precision[1], recall[1], recall[0], f1[1]), nan_ok=True
        )
        assert row.fpr == pytest.approx(1 - recall[0])


@edges
def test_the_vertical_line_parts_the_cases_as_the_threshold_does(changes):
    cases = result_of(**changes).cases
    thresholds = np.array([0, 0.001, 0.05, 0.3, 0.5, 0.999, 1])
    for threshold, cut in zip(thresholds, boundaries(cases, thresholds), strict=True):
        by_place = cases.x >= cut if positives_are_on_the_right(cases) else cases.x <= cut
        assert (by_place == (cases.y_score >= threshold)).all(), threshold


@edges
def test_the_drawn_curve_and_hills_are_the_cases(changes):
    cases = result_of(**changes).cases
    assert cases.curve.score(cases.x) == pytest.approx(cases.y_score, abs=1e-12)
    _, hill = hills_of(cases)
    inside = np.clip(cases.x[cases.y_true], cases.axis.low, cases.axis.high)
    counts, _ = np.histogram(inside, 60, (cases.axis.low, cases.axis.high))
    assert hill.count.tolist() == counts[counts > 0].tolist()


def test_a_long_curve_is_thinned_and_keeps_its_area():
    rng = np.random.default_rng(0)
    y_true = rng.random(200_000) < 0.1
    swept = cases_from_scores(y_true, rng.normal(y_true)).sweep
    curves = curves_of(swept)
    assert curves.roc.shape[1] <= 400 >= curves.precision_recall.shape[1]
    assert metrics.auc(*curves.roc) == pytest.approx(swept.roc_auc, abs=1e-3)
    recall, precision = curves.precision_recall
    assert np.diff(recall) @ precision[1:] == pytest.approx(swept.average_precision, abs=3e-3)


@pytest.mark.parametrize("lower", [False, True])
def test_a_small_file_has_a_stop_for_every_score_and_both_extremes(lower):
    scores = np.array([-2.5, 0.3, -0.1, 4.2])
    cases = cases_from_scores(np.array([0, 0, 1, 1], bool), scores, lower_is_positive=lower)
    for typed in (-2.5, -0.1, 0.205, 4.2):
        stops = stops_of(cases, typed)
        assert stops.thresholds[stops.place] == typed
        assert sorted(stops.counts.predicted_positive) == [0, 1, 2, 3, 4]
        assert cases.axis.low < stops.thresholds[0] < stops.thresholds[-1] < cases.axis.high


@pytest.mark.parametrize("exact", [0, 0.0002, 0.43712, 0.9999, 1])
def test_an_exact_threshold_takes_the_stop_at_which_the_slider_shows_it(exact):
    stops = stops_of(result_of().cases, exact)
    assert (stops.place, stops.thresholds[stops.place]) == (round(1000 * exact), exact)


def test_the_charts_are_valid_and_their_handles_lie_at_their_stops():
    cases = result_of().cases
    stops, curves = stops_of(cases), curves_of(cases.sweep)
    roc, pr = (charts.curve_picture(kind, curves, stops) for kind in words.CURVES.values())
    plain, model = (
        histograms_picture(cases, hills_of(cases), stops, it) for it in (words.HILLS, words.MODEL)
    )
    for picture in (roc, pr, plain, model, charts.matrix_picture(stops, True)):
        check_picture(picture)
    for picture, axis, values in (
        (roc, "x", stops.counts.fpr),
        (pr, "x", stops.counts.recall),
        (model, "y", stops.thresholds),
    ):
        handles = picture.data["handles"]
        assert handles[axis].tolist() == values[handles["stop"]].tolist()


@pytest.mark.parametrize("name", ["Recall", "Precision"])
def test_a_hidden_metric_is_written_nowhere(name):
    value = decimal(getattr(result_of(positive_share=0.05).counts, name.lower()))
    text = page_text(open_page(LESSON.path, exercise=f"rare-{name.lower()}"))
    assert f"{name}: ?" in text
    assert value not in text


@pytest.mark.parametrize(("id", "has_ghost"), [("threshold-raise-roc", 0), ("centres-apart", 1)])
def test_after_a_prediction_the_chart_marks_the_before(id, has_ghost):
    app = open_page(LESSON.path, exercise=id)
    assert table_of(app, "before")["x"] == []
    app.radio[0].set_value(app.radio[0].options[0])
    before = table_of(press(app, "Check"), "before")
    assert (before["x"], before["y"]) == ([80 / 500], [409 / 500])
    assert bool(table_of(app, "ghost")["x"]) == has_ghost


def test_a_flipped_score_that_equals_the_threshold_is_predicted_positive():
    for share in range(1, 100):
        flat = DataSettings(
            negative_center=0, positive_center=0, positive_share=share / 100, flip_scores=True
        )
        assert built_in_cases(flat).sweep.counts_at((100 - share) / 100).recall == 1


@pytest.mark.parametrize("attempt", range(12))
def test_the_scanners_precision_is_scikit_learns(attempt):
    problem = LESSON.quiz[1].problem(attempt)
    knives, found, safe, percentage = map(int, numbers(problem.facts))
    alarms = safe * percentage // 100
    predicted = [1] * found + [0] * (knives - found) + [1] * alarms + [0] * (safe - alarms)
    assert problem.answer == pytest.approx(
        metrics.precision_score([1] * knives + [0] * safe, predicted)
    )


@edges
@pytest.mark.parametrize("threshold", [0.3, 1.0])
def test_the_script_prints_the_pages_figures(changes, threshold):
    result = result_of(**changes, threshold=threshold)
    printed = run_script(threshold_script(result.settings, threshold), draw=threshold < 1)
    counts = result.counts
    assert printed["TN, FP, FN, TP"] == f"{counts.tn}, {counts.fp}, {counts.fn}, {counts.tp}"
    for name in ("Accuracy", "Precision", "Recall", "FPR", "Specificity", "F1"):
        assert printed[name] == decimal(getattr(counts, name.lower()))
    assert printed["ROC AUC"] == decimal(result.sweep.roc_auc)
    assert printed["Average precision"] == decimal(result.sweep.average_precision)
