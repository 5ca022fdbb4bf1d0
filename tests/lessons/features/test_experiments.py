"""The Features lesson's numbers: against known figures, slow obvious versions and its scripts."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial.distance import pdist
from sklearn.datasets import load_digits, load_wine
from sklearn.decomposition import PCA
from sklearn.feature_selection import f_classif
from sklearn.model_selection import StratifiedKFold, train_test_split

from core.examples.cells import example_path
from core.lessons.features.axis import words as axis_words
from core.lessons.features.axis.experiment import (
    FIRST,
    SECOND,
    AxisSettings,
    ThinSettings,
    run_axis,
    run_thin,
)
from core.lessons.features.axis.scripts import axis_script, thin_script
from core.lessons.features.components import words as components_words
from core.lessons.features.components.experiment import PcaSettings, run_pca
from core.lessons.features.components.scripts import pca_script
from core.lessons.features.digits.experiment import (
    DigitsSettings,
    digits_curve,
    fewest_components,
    run_digits,
)
from core.lessons.features.digits.scripts import digits_script
from core.lessons.features.engineering import words as engineering_words
from core.lessons.features.engineering.experiment import (
    PRODUCT,
    RINGS,
    SQUARE,
    SQUARES,
    XOR,
    MadeSettings,
    run_made,
)
from core.lessons.features.engineering.scripts import made_script
from core.lessons.features.scaling.experiment import ScalingSettings, run_scaling
from core.lessons.features.scaling.scripts import scaling_script
from core.lessons.features.selection.leakage import BEFORE, LeakSettings, run_leak, without_leak
from core.lessons.features.selection.noise import (
    FOREST,
    SelectionSettings,
    run_selection,
    stages_of,
)
from core.lessons.features.selection.scripts import leak_script, selection_script
from core.settings import controls_of
from core.wording import percent
from tests.support import run_script

MADE_FEATURES = controls_of(MadeSettings)["made_feature"].options


def test_scaling_lifts_the_wines_from_66_to_96_per_cent():
    result = run_scaling(ScalingSettings(scale_on=True))
    assert (result.unscaled_accuracy, result.accuracy) == pytest.approx((0.66, 0.96), abs=0.005)
    assert list(result.shares.values()) == pytest.approx([1 / 13] * 13)


@pytest.mark.parametrize("divisor", [1, 100])
def test_a_share_of_the_distance_is_what_all_pairs_of_wines_give(divisor):
    wines = load_wine().data / ([1] * 12 + [divisor])
    by_pairs = [pdist(column[:, np.newaxis], "sqeuclidean").sum() for column in wines.T]
    shares = run_scaling(ScalingSettings(scale_divisor=divisor)).shares
    assert list(shares.values()) == pytest.approx(by_pairs / pdist(wines, "sqeuclidean").sum())


@pytest.mark.parametrize(("scale", "divisor"), [(False, 1), (False, 1000), (True, 10)])
def test_the_scaling_script(scale, divisor):
    settings = ScalingSettings(scale_on=scale, scale_divisor=divisor)
    expected = {"Cross-validated accuracy": percent(run_scaling(settings).accuracy)}
    assert run_script(scaling_script(settings)) == expected


@pytest.mark.parametrize("feature", MADE_FEATURES)
@pytest.mark.parametrize("shape", [RINGS, XOR])
def test_only_the_suited_feature_separates_a_shape(shape, feature):
    suited = (shape, feature) in {(RINGS, SQUARES), (XOR, PRODUCT)}
    halfway = (shape, feature) == (RINGS, SQUARE)
    low, high = (0.82, 1) if suited else (0.68, 0.92) if halfway else (0.25, 0.72)
    for seed, noise in enumerate([0.05, 0.15, 0.3] * 3):
        result = run_made(MadeSettings(shape, feature, noise, seed))
        assert low <= result.accuracy <= high
        assert ("high for one class" in engineering_words.on_made(result)) == suited
    assert run_script(made_script(result.settings)) == {
        "Held-out accuracy": percent(result.accuracy)
    }


def test_the_formula_on_show_makes_the_model_s_predictions():
    result = run_made(MadeSettings(RINGS, SQUARES, made_noise=0.3))
    x, y = result.points[result.held_out].T
    formula = (
        engineering_words.weighted_sum(result)
        .replace("−", "-")
        .replace("×", "*")
        .replace("²", "**2")
    )
    predicted = eval(formula, {"x": x, "y": y}) > 0
    assert np.mean(predicted == result.labels[result.held_out]) == result.accuracy


def test_noise_drowns_nearest_neighbours_and_selection_recovers():
    stages = stages_of(SelectionSettings(noise_columns=200, select_on=True))
    accuracies = [run_selection(each).accuracy for each in stages]
    assert accuracies == pytest.approx([0.96, 0.72, 0.96], abs=0.015)


def test_the_f_scores_on_show_come_from_training_rows_only():
    wines, grapes = load_wine(return_X_y=True)
    training, _ = next(StratifiedKFold(5, shuffle=True, random_state=0).split(wines, grapes))
    result = run_selection(SelectionSettings(select_on=True, select_keep=15))
    assert result.f_scores[:13] == pytest.approx(f_classif(wines[training], grapes[training])[0])
    assert (result.real_kept, result.noise_kept) == (13, 2)


@pytest.mark.parametrize(
    "settings",
    [
        SelectionSettings(noise_columns=200, select_seed=4),
        SelectionSettings(noise_columns=0, select_on=True, select_keep=60),
        SelectionSettings(noise_columns=50, select_on=True, select_keep=3, select_model=FOREST),
    ],
)
def test_the_selection_script(settings):
    expected = {"Cross-validated accuracy": percent(run_selection(settings).accuracy)}
    assert run_script(selection_script(settings), draw=True) == expected


@pytest.mark.parametrize("settings", [LeakSettings(BEFORE), LeakSettings(BEFORE, 200, 80, 3)])
def test_only_a_leak_beats_chance_and_a_real_pipeline_agrees(settings):
    leaky, honest = run_leak(settings), run_leak(without_leak(settings))
    assert leaky.mean > 0.7
    assert (honest.mean, leaky.fresh_mean) == pytest.approx((0.5, 0.5), abs=0.04)
    assert honest.lowest < 0.45 < 0.55 < honest.highest
    assert run_script(leak_script(settings)) == {
        "Inside the pipeline": percent(honest.mean),
        "Before splitting": percent(leaky.mean),
        "On new rows": percent(leaky.fresh_mean),
    }


@pytest.mark.parametrize("seed", range(4))
def test_no_angle_beats_pca_and_right_angles_share_the_variance(seed):
    result = run_axis(AxisSettings(axis_angle=37, axis_seed=seed))
    kept = np.array([replace(result.yours, angle=angle).kept for angle in range(180)])
    eigenvalues = np.linalg.eigvalsh(np.cov(result.yours.points.T))
    assert result.best.kept == pytest.approx(eigenvalues.max() / eigenvalues.sum())
    assert kept.max() <= result.best.kept
    assert kept.argmax() == round(result.best.angle)
    assert kept[:90] + kept[90:] == pytest.approx(1)
    assert run_script(axis_script(result.settings)) == {
        "Variance kept": percent(result.yours.kept),
        "PCA's angle": str(kept.argmax()),
        "PCA keeps": percent(result.best.kept),
    }


@pytest.mark.parametrize(("scale", "first"), [(False, "99.8%"), (True, "36.2%")])
def test_the_first_component_of_the_wines(scale, first):
    result = run_pca(PcaSettings(pca_scale=scale))
    assert percent(result.shares[0]) == first
    assert ("a copy of one feature, **proline**" in components_words.on_components(result)) != scale
    assert run_script(pca_script(result.settings)) == {
        "First component": first,
        "Second component": percent(result.shares[1]),
        "Accuracy with two components": percent(result.accuracy),
    }


@pytest.fixture(scope="module")
def curve():
    return digits_curve()


@pytest.mark.parametrize("count", [1, 8, 30, 64])
def test_the_digits_curve_and_script_agree_with_a_fit_of_that_size(curve, count):
    result = run_digits(DigitsSettings(count))
    assert curve.accuracy[count - 1] == result.accuracy
    assert curve.kept[count - 1] == pytest.approx(result.kept)
    assert np.allclose(result.rebuilt, result.originals) == (count == 64)
    assert run_script(digits_script(result.settings)) == {
        "Held-out accuracy": percent(result.accuracy),
        "Variance kept": percent(result.kept),
    }


def test_digits_are_rebuilt_as_by_a_fit_of_that_size():
    images, labels = load_digits(return_X_y=True)
    pca = PCA(5).fit(train_test_split(images, stratify=labels, random_state=0)[0])
    result = run_digits(DigitsSettings(5))
    assert np.allclose(result.rebuilt, pca.inverse_transform(pca.transform(result.originals)))


def test_the_digits_script_draws_the_pictures_on_the_page():
    result = run_digits(DigitsSettings(5, digit_seed=3))
    printed = run_script(digits_script(result.settings) + "print('Ink:', *rebuilt.flat)")
    assert np.allclose(np.array(printed["Ink"].split(), dtype=float), result.rebuilt.flat)


@pytest.mark.parametrize(
    ("name", "script", "defaults"),
    [
        ("scaling", scaling_script, ScalingSettings()),
        ("made_feature", made_script, MadeSettings()),
        ("selection", selection_script, SelectionSettings()),
        ("leakage", leak_script, LeakSettings()),
        ("turn_an_axis", axis_script, AxisSettings()),
        ("two_components", pca_script, PcaSettings()),
        ("digits", digits_script, DigitsSettings()),
        ("what_pca_misses", thin_script, ThinSettings()),
    ],
)
def test_an_example_starts_with_the_page_s_defaults(name, script, defaults):
    assert script(defaults) == example_path(f"features/{name}").read_text(encoding="utf-8")


def test_the_fewest_components_that_read_well(curve):
    count = fewest_components(0.95)
    assert max(curve.accuracy[: count - 1]) < 0.95 <= curve.accuracy[count - 1]


@pytest.mark.parametrize(
    ("component", "stretch", "separates"),
    [(FIRST, 2.0, False), (SECOND, 2.0, True), (FIRST, 0.3, True), (SECOND, 0.3, False)],
)
def test_the_widest_direction_need_not_predict(component, stretch, separates):
    result = run_thin(ThinSettings(component, stretch, thin_seed=1))
    assert result.accuracy > 0.97 if separates else result.accuracy < 0.62
    assert ("separates the classes" in axis_words.on_thin(result)) == separates
    assert run_script(thin_script(result.settings)) == {
        "Variance kept": percent(result.shadows.kept),
        "Accuracy with this component": percent(result.accuracy),
        "Accuracy with both components": percent(result.accuracy_with_both),
    }


def test_the_spread_is_called_about_equal_only_when_it_is():
    results = [
        run_thin(ThinSettings(component, stretch, seed))
        for component in (FIRST, SECOND)
        for seed, stretch in enumerate([0.8, 0.9, 1.0, 1.1, 1.3] * 2)
    ]
    even = [each.shadows.kept for each in results if "about equally" in axis_words.on_thin(each)]
    assert even
    assert even == pytest.approx([0.5] * len(even), abs=0.15)
