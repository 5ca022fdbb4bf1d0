"""Digits rebuilt from components, against a fit of each size."""

import numpy as np
import pytest
from sklearn.datasets import load_digits
from sklearn.decomposition import PCA
from sklearn.model_selection import train_test_split

from core.lessons.features.digits import charts
from core.lessons.features.digits.experiment import (
    DigitsSettings,
    digits_on_components,
    fewest_components,
    run_digits,
)
from core.lessons.features.scripts import digits_script
from core.wording import percent
from tests.lessons.features.common import data_of
from tests.support import run_script


@pytest.fixture(scope="module")
def digits():
    return digits_on_components()


@pytest.mark.parametrize("count", [1, 8, 30, 64])
def test_the_digits_curve_and_script_agree_with_a_fit_of_that_size(digits, count):
    result = run_digits(DigitsSettings(count))
    now = data_of(charts.curve_picture(result, digits), "now").set_index("line")["share"]
    assert now.to_dict() == {"Held-out accuracy": result.accuracy, "Variance kept": result.kept}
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


def test_the_fewest_components_that_read_well(digits):
    count = fewest_components(0.95)
    assert max(map(digits.accuracy, range(1, count))) < 0.95 <= digits.accuracy(count)


def test_misread_digits_are_marked():
    result = run_digits(DigitsSettings(digit_components=2))
    labels = data_of(charts.originals_picture(result), "tiles")["caption"].str.extract(r"(\d)")[0]
    assert labels.str.cat() == "0123456789"
    marked = data_of(charts.rebuilt_picture(result), "tiles")["caption"].str.contains("✗")
    assert marked.any()
    assert marked.tolist() == (result.read_as != np.arange(10)).tolist()
