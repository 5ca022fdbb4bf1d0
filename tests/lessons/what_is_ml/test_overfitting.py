"""Polynomial fits against the reference figures, scikit-learn and exact arithmetic."""

import re
from fractions import Fraction

import numpy as np
import pytest

from core.lessons.what_is_ml.overfitting.charts import errors_picture, family_picture, fit_picture
from core.lessons.what_is_ml.overfitting.exercises import FIT_EXERCISES
from core.lessons.what_is_ml.overfitting.fits import FitResult, run_fit
from core.lessons.what_is_ml.overfitting.fold_charts import turn_picture, turns_picture
from core.lessons.what_is_ml.overfitting.folds import run_folds
from core.lessons.what_is_ml.overfitting.refits import refit
from core.lessons.what_is_ml.overfitting.scripts import fit_script, folds_script, refits_script
from core.lessons.what_is_ml.overfitting.settings import FitSettings, FoldSettings, RefitSettings
from core.lessons.what_is_ml.overfitting.words import NEW_MISS, OLD_MISS, on_fit, on_refits, on_turn
from core.ml.polynomials import SampleSettings, draw_sample, fit_curve, mse, sweep_simulated
from tests.support import check_picture, metric, open_page, run_script


def numbers(script):
    return {label: float(text) for label, text in run_script(script).items()}


def refitted(**settings):
    return refit(RefitSettings(**settings), sweep_simulated(RefitSettings(**settings)))


@pytest.mark.parametrize(
    ("degree", "training", "unshuffled"),
    [(1, 0.22589, 0.4077), (4, 0.011565, 0.04321), (15, 0.0049856, 1.8e8)],
)
def test_the_reference_figures(degree, training, unshuffled):
    result = run_fit(FitSettings(degree=degree))
    assert result.fit.training_mse == pytest.approx(training, rel=1e-4)
    x, y = result.sweep.sample.x, result.sweep.sample.y
    errors = [
        mse(fit_curve(np.delete(x, fold), np.delete(y, fold), degree), x[fold], y[fold])
        for fold in np.split(np.arange(30), 10)
    ]
    assert np.mean(errors) == pytest.approx(unshuffled, rel=0.02 if degree == 15 else 1e-3)


def test_degree_15_is_the_exact_least_squares_fit():
    sample = draw_sample(SampleSettings(fit_samples=20))
    # Gram-Schmidt in fractions: take each power of x out of y, with no rounding at all.
    x, residual = (np.array([Fraction(f"{v:.4f}") for v in each]) for each in (sample.x, sample.y))
    fitted = fit_curve(x.astype(float), residual.astype(float), 15)
    error = mse(fitted, x.astype(float), residual.astype(float))
    basis = []
    for power in range(16):
        column = x**power
        for earlier in basis:
            column = column - earlier * (column @ earlier) / (earlier @ earlier)
        basis.append(column)
        residual = residual - column * (residual @ column) / (column @ column)
    assert error == pytest.approx(float(residual @ residual) / 20, rel=1e-6)


@pytest.mark.parametrize("degree", [1, 4, 15])
@pytest.mark.parametrize("sample", [(30, 0.1, 0), (20, 0.5, 3), (500, 0.05, 1)])
def test_the_script_prints_the_figures_on_the_page(sample, degree):
    result = run_fit(FitSettings(*sample, degree=degree))
    fit = result.fit
    expected = {"Training MSE": fit.training_mse, "Cross-validated MSE": fit.cross_validated_mse}
    expected |= {OLD_MISS.label: result.old_miss, NEW_MISS.label: result.new_miss}
    assert numbers(fit_script(result)) == pytest.approx(expected, rel=1e-4)


@pytest.mark.parametrize("seed", range(5))
def test_the_training_error_never_rises_with_degree(seed):
    fits = sweep_simulated(SampleSettings(20, 0.3, seed)).fits
    assert len(fits) == 15
    assert (np.diff([fit.training_mse for fit in fits]) < 0).all()


@pytest.mark.parametrize("degree", range(1, 16))
def test_the_twelve_new_points_give_about_the_misses_of_thousands(degree):
    result, chance = run_fit(FitSettings(degree=degree)), np.random.default_rng(0)
    x = chance.uniform(result.sweep.sample.x.min(), result.sweep.sample.x.max(), 20_000)
    y = np.cos(1.5 * np.pi * x) + chance.normal(0, 0.1, len(x))
    misses = y - result.fit.curve(x)
    assert result.new_miss == pytest.approx(100 * np.abs(misses).mean(), rel=0.25)
    if reference := {1: 0.178, 4: 0.0112, 9: 0.0176, 15: 0.288}.get(degree):
        assert np.mean(misses**2) == pytest.approx(reference, rel=0.1)


def test_the_lines_drawn_to_the_new_points_are_their_misses_and_the_longest_are_in_gaps():
    result = run_fit(FitSettings(degree=15))
    picture = fit_picture(result, with_new_points=True)
    assert check_picture(picture) == check_picture(fit_picture(result)), "only the data may change"
    new, old = picture.data["new"], result.sweep.sample.x
    misses = np.abs(new["y"] - new["predicted"])
    assert (len(misses), 100 * misses.mean()) == (12, pytest.approx(result.new_miss))
    gaps = np.diff(old)[np.searchsorted(old, new["x"][misses > 0.5]) - 1]
    assert len(gaps) == 3
    assert gaps.min() > 2 * np.median(np.diff(old))


def test_one_point_at_the_edge_causes_nearly_all_of_degree_15s_cross_validated_mse():
    result = run_fit(FitSettings(degree=15))
    x, miss, share = result.worst_hidden_point
    assert x == result.sweep.sample.x.min()
    assert share == pytest.approx(miss**2 / 30 / result.fit.cross_validated_mse)
    assert share == pytest.approx(0.94, abs=0.005)


def test_the_goal_accepts_the_smallest_miss_on_screen_and_the_simpler_good_degrees():
    goal = next(each for each in FIT_EXERCISES if each.id == "fit-best-degree")
    results = {degree: run_fit(FitSettings()).at(degree) for degree in range(1, 16)}
    assert min(results, key=lambda degree: results[degree].new_miss) == 6
    assert [degree for degree in results if goal.judge(results[degree]).met] == [3, 4, 5, 6]
    assert "10 cm or less" in goal.question
    assert [it for it in results if round(results[it].new_miss) <= 10] == list(range(3, 10))


def test_the_remark_finds_fault_with_just_the_degrees_that_the_goal_refuses():
    goal = next(each for each in FIT_EXERCISES if each.id == "fit-best-degree")
    for result in map(run_fit(FitSettings()).at, range(1, 16)):
        assert goal.judge(result).met == ("fitting]]" not in on_fit(result))
    assert "About as good as degree 5" in on_fit(run_fit(FitSettings(degree=6)))


def test_the_verdicts_on_the_default_sample():
    verdicts = [run_fit(FitSettings(degree=degree)).verdict for degree in range(1, 16)]
    assert verdicts == ["underfit"] * 2 + ["balanced"] * 3 + ["overfit"] * 10


def test_a_degree_that_can_draw_the_true_curve_is_not_called_too_stiff():
    sweeps = [sweep_simulated(SampleSettings(fit_seed=seed)) for seed in range(12)]
    at = {d: {FitResult(FitSettings(degree=d), each).verdict for each in sweeps} for d in (1, 4, 5)}
    assert at[1] == {"underfit"}
    assert "unclear" in at[4] | at[5]
    assert "underfit" not in at[5]


@pytest.mark.parametrize(
    ("size", "noise", "seed", "degree", "verdict"),
    [(100, 0.1, 5, 7, "underfit"), (20, 0.5, 1, 4, "overfit"), (20, 0.5, 1, 1, "balanced")],
)
def test_an_unlucky_sample_gets_no_verdict_that_the_true_curve_belies(
    size, noise, seed, degree, verdict
):
    result = run_fit(FitSettings(fit_samples=size, fit_noise=noise, fit_seed=seed, degree=degree))
    assert result.verdict == verdict
    assert "Hard to say" in on_fit(result)


def test_the_frame_holds_every_point_however_noisy():
    assert draw_sample(SampleSettings()).frame.y == (-2, 2)
    sample = draw_sample(SampleSettings(500, 0.5))
    assert 2 < np.abs(sample.y).max() < sample.frame.y[1]


def test_with_enough_data_degree_15_catches_up_and_degree_1_does_not():
    assert "good balance" in on_fit(run_fit(FitSettings(fit_samples=500, degree=15)))
    assert "Underfitting" in on_fit(run_fit(FitSettings(fit_samples=500, degree=1)))


@pytest.mark.parametrize(("model", "degree"), [("Straight line", 1), ("Curve", 4)])
def test_the_turns_add_up_to_cross_validation(model, degree):
    result = run_folds(FoldSettings(7, model))
    assert sorted(np.concatenate([turn.hidden for turn in result.turns])) == list(range(30))
    whole = run_fit(FitSettings(degree=degree)).fit.cross_validated_mse
    assert result.cross_validated_mse == pytest.approx(whole)
    expected = {"MSE of this fold": result.turn.mse, "Cross-validated MSE": whole}
    assert numbers(folds_script(result.settings)) == pytest.approx(expected)


def test_the_lines_drawn_in_a_turn_are_its_misses():
    result = run_folds(FoldSettings(hidden_fold=8))
    turn, turns = turn_picture(result), turns_picture(result)
    check_picture(turn)
    check_picture(turns)
    misses, bars = turn.data["hidden"], turns.data["bars"]
    drawn = ((misses["y"] - misses["predicted"]) ** 2).mean()
    assert bars.loc[bars["now"], "error"].tolist() == pytest.approx([drawn])
    assert bars["error"].max() < 0.6, "the axis ends there"


def test_the_refits_script_prints_the_figures_on_the_page():
    result = refitted(fit_refits=5, fit_seed=2)
    printed = numbers(refits_script(result))
    for family in result.families:
        fit, names = family.fit, ("training MSE", "cross-validated MSE", "spread of the curves")
        assert [printed[f"Degree {fit.degree} {name}"] for name in names] == pytest.approx(
            [fit.training_mse, fit.cross_validated_mse, family.wobble], rel=1e-4
        )


def test_more_data_calms_variance_and_leaves_bias():
    few, many = refitted(), refitted(fit_samples=500)
    assert many.families[2].wobble < few.families[2].wobble / 100
    assert many.families[0].gap == pytest.approx(few.families[0].gap, rel=0.1)
    assert "A larger sample makes them change less" in on_refits(few)
    picture = family_picture(few.sample, few.families[2])
    check_picture(picture)
    assert len(set(picture.data["refits"]["number"])) == 20


def test_the_error_chart_stops_at_the_degree_until_asked_for_more():
    so_far = errors_picture(run_fit(FitSettings(degree=4)))
    everything = errors_picture(run_fit(FitSettings(degree=4, fit_all_degrees=True)))
    assert so_far.data["errors"]["degree"].max() == 4
    assert check_picture(so_far) == check_picture(everything), "only the data may change"
    training, hidden = everything.data["errors"].tail(2).to_dict("records")
    assert training["error"] == pytest.approx(0.0049856, rel=1e-4)
    assert (hidden["error"], hidden["shape"]) == (100, "triangle-up")


def test_the_fit_picture_draws_the_model_and_the_truth():
    result = run_fit(FitSettings(degree=3))
    picture = fit_picture(result)
    check_picture(picture)
    dots, model, truth = (picture.data[name] for name in ("dots", "curve", "truth"))
    assert np.allclose(model["y"], np.polyval(np.polyfit(dots["x"], dots["y"], 3), model["x"]))
    assert np.allclose(truth["y"], np.cos(1.5 * np.pi * truth["x"]))


@pytest.mark.parametrize("model", ["Straight line", "Curve"])
@pytest.mark.parametrize("fold", range(1, 11))
def test_the_worked_mse_adds_up_as_it_is_written(fold, model):
    text = on_turn(run_folds(FoldSettings(fold, model)))
    errors = np.array(re.findall(r"([\d.]+)²", text), float)
    assert len(errors) == 3
    assert np.mean(errors**2) == pytest.approx(float(text.split("**")[-2]), rel=0.01)


@pytest.mark.parametrize(
    ("before", "after", "label"),
    [
        (FitSettings(degree=4), FitSettings(degree=15), "Before: degree 4"),
        (FitSettings(degree=1), FitSettings(degree=1, fit_samples=500), "Before: 30 points"),
    ],
)
def test_the_curve_from_before_a_prediction_is_drawn_and_named(before, after, label):
    picture = fit_picture(run_fit(after), run_fit(before))
    check_picture(picture)
    assert picture.data["key"]["text"] == ["Model", label, "True curve"]
    curve, sample = picture.data["before"], draw_sample(before)
    expected = np.polyval(np.polyfit(sample.x, sample.y, before.degree), curve["x"])
    assert len(curve["x"])
    assert np.allclose(curve["y"], expected)


def test_a_link_that_names_only_the_degree_opens_overfitting():
    app = open_page("what_is_ml", degree=15)
    assert metric(app, "Training MSE") == pytest.approx(0.0049856, rel=1e-3)
    assert metric(app, "Cross-validated MSE") > 100
