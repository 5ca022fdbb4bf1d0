import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics

from core.ml.counts import Counts
from core.threshold_playground import choosing
from core.threshold_playground.sweep import sweep

SCORE = st.sampled_from([0.0, 0.1, 0.25, 0.5, 1.0]) | st.floats(-1e6, 1e6, allow_subnormal=False)
CASES = st.lists(st.tuples(st.booleans(), SCORE), min_size=2, max_size=30).filter(
    lambda rows: len({label for label, _ in rows}) == 2
)


def columns(rows):
    return tuple(np.array(column) for column in zip(*rows, strict=True))


def count_by_hand(y_true, says_yes):
    pairs = list(zip(y_true, says_yes, strict=True))
    return Counts(*(pairs.count((actual, said)) for actual in (0, 1) for said in (0, 1)))


def every_matrix(y_true, y_score):
    return [count_by_hand(y_true, y_score >= cut) for cut in [math.inf, *set(y_score)]]


@given(CASES)
def test_curves_and_areas_are_scikit_learns(rows):
    y_true, y_score = columns(rows)
    swept = sweep(y_true, y_score)
    fpr, tpr, thresholds = metrics.roc_curve(y_true, y_score, drop_intermediate=False)
    precision, _, _ = metrics.precision_recall_curve(y_true, y_score)
    assert swept.thresholds[1:].tolist() == thresholds[1:].tolist()
    assert swept.counts.fpr == pytest.approx(fpr)
    assert swept.counts.recall == pytest.approx(tpr)
    assert swept.counts.precision[1:] == pytest.approx(precision[-2::-1])
    assert swept.roc_auc == pytest.approx(metrics.roc_auc_score(y_true, y_score))
    assert swept.average_precision == pytest.approx(
        metrics.average_precision_score(y_true, y_score)
    )


@given(CASES, SCORE, st.booleans())
def test_any_threshold_gives_the_matrix_counted_by_hand(rows, threshold, lower):
    y_true, y_score = columns(rows)
    swept = sweep(y_true, y_score, lower_is_positive=lower)
    says_yes = y_score <= threshold if lower else y_score >= threshold
    assert swept.counts_at(threshold) == count_by_hand(y_true, says_yes)


@given(CASES, st.booleans())
def test_a_short_threshold_keeps_its_matrix(rows, lower):
    swept = sweep(*columns(rows), lower_is_positive=lower)
    for entry in range(len(swept.thresholds)):
        assert swept.counts_at(swept.short_threshold(entry)) == swept.counts.at(entry)


@given(CASES, st.randoms(use_true_random=False))
def test_row_order_label_type_and_direction(rows, random):
    y_true, y_score = columns(rows)
    auc = sweep(y_true, y_score).roc_auc
    random.shuffle(rows)
    y_true, y_score = columns(rows)
    assert sweep(y_true.astype(int).tolist(), y_score.tolist()).roc_auc == auc
    assert sweep(y_true, y_score, lower_is_positive=True).roc_auc == pytest.approx(1 - auc)


def test_tied_scores_are_one_step():
    swept = sweep([1] + [0] * 9, [0.5] * 10)
    assert (swept.roc_auc, swept.average_precision) == (0.5, 0.1)


def test_zero_over_zero_is_not_passed_off_as_a_number():
    counts = sweep([0, 1], [0.1, 0.2]).counts_at(0.9)
    assert math.isnan(counts.precision)
    assert (counts.recall, counts.f1, counts.specificity) == (0, 0, 1)


@pytest.mark.parametrize(("y_true", "y_score"), [([1, 1], [0, 1]), ([0, 1], [0, math.nan])])
def test_unusable_cases_are_refused(y_true, y_score):
    with pytest.raises(ValueError, match=r"Both classes|finite"):
        sweep(y_true, y_score)


@given(CASES, st.sampled_from([0.1, 1, 7]), st.sampled_from([0.3, 1, 20]))
def test_lowest_cost_and_best_f1_match_brute_force(rows, cost_fp, cost_fn):
    y_true, y_score = columns(rows)
    swept, matrices = sweep(y_true, y_score), every_matrix(y_true, y_score)
    cheapest = choosing.lowest_cost(swept, cost_fp, cost_fn)
    assert cheapest.counts == count_by_hand(y_true, y_score >= cheapest.threshold)
    assert cheapest.counts.cost(cost_fp, cost_fn) == pytest.approx(
        min(cost_fp * each.fp + cost_fn * each.fn for each in matrices)
    )
    low, high = choosing.nearly_lowest_cost(swept, cost_fp, cost_fn)
    assert low - 0.001 <= cheapest.threshold <= high
    assert choosing.best_f1(swept).counts.f1 == max(each.f1 for each in matrices)


@given(CASES, st.sampled_from([0, 0.2, 0.5, 0.9, 1]))
def test_requirements_match_brute_force(rows, level):
    y_true, y_score = columns(rows)
    swept = sweep(y_true, y_score)
    useful = [each for each in every_matrix(y_true, y_score) if each.tp]
    precise = choosing.best_precision(swept, min_recall=level)
    assert precise.counts.precision == max(m.precision for m in useful if m.recall >= level)
    for chosen, allowed in [
        (choosing.best_recall(swept, max_fpr=level), [m for m in useful if m.fpr <= level]),
        (
            choosing.best_recall(swept, min_precision=level),
            [m for m in useful if m.precision >= level],
        ),
    ]:
        best = max(allowed, key=lambda m: (m.tp, -m.fp), default=None)
        assert (chosen and chosen.counts) == best
