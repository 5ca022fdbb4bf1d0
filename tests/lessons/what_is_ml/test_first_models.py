"""The penguin models, their regions, and the number formats of the first lesson."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from core.datasets import PENGUINS_CSV
from core.lessons.what_is_ml.learning import charts
from core.lessons.what_is_ml.learning.models import (
    BILLS,
    FEATURES,
    FLIPPERS,
    SPECIES,
    LearningSettings,
    NewPenguin,
    fit_three_tasks,
    learn_species,
)
from core.lessons.what_is_ml.learning.scripts import learning_script, three_tasks_script
from core.lessons.what_is_ml.learning.words import on_learning
from core.lessons.what_is_ml.toolbox.words import ONE_INTERFACE
from core.ml.plane import Frame, nearest_regions
from core.wording import significant, times
from tests.support import check_picture, open_page, run_script

EVERY_SPOT = [(flipper, bill) for flipper in FLIPPERS for bill in BILLS]


def area(corners):
    x, y = corners.T
    return (x @ np.roll(y, -1) - y @ np.roll(x, -1)) / 2


def holds(corners, point):
    """Whether a point is in a convex polygon whose corners run anticlockwise."""
    edge, reach = np.roll(corners, -1, axis=0) - corners, point - corners
    return len(corners) > 2 and (edge[:, 0] * reach[:, 1] - edge[:, 1] * reach[:, 0] > -1e-9).all()


@pytest.mark.parametrize("examples", [1, 20, 68])
def test_the_prediction_and_the_region_are_scikit_learns_at_every_spot(examples):
    sorter = learn_species(examples, 3)
    assert sorter.penguins["species"].value_counts().tolist() == [examples] * 3
    model = make_pipeline(StandardScaler(), LogisticRegression())
    model.fit(sorter.penguins[FEATURES].to_numpy(), sorter.penguins["species"])
    regions = sorter.regions()
    for spot, species in zip(EVERY_SPOT, model.predict(EVERY_SPOT), strict=True):
        assert SPECIES[sorter.predict(NewPenguin(*spot))] == species
        assert holds(regions[SPECIES.index(species)], np.array(spot))


def test_more_examples_add_to_the_same_penguins():
    assert set(learn_species(5, 0).penguins.index) < set(learn_species(6, 0).penguins.index)


@given(st.integers(0, 10_000), st.integers(1, 15))
def test_nearest_regions_tile_the_frame(seed, count):
    random = np.random.default_rng(seed)
    centres = random.uniform(-1, 4, (count, 2))  # some lie outside the frame
    regions = nearest_regions(centres, Frame((0, 3), (0, 2)))
    assert sum(map(area, regions)) == pytest.approx(6)
    for point in random.uniform((0, 0), (3, 2), (10, 2)):
        assert holds(regions[np.linalg.norm(centres - point, axis=1).argmin()], point)


@pytest.mark.parametrize("spot", [(170, 60), (184, 36), (206, 40), (226, 50)])
def test_the_scripts_give_the_answers_on_the_page(spot):
    settings = LearningSettings(*spot, learn_examples=2, learn_seed=7)
    printed = run_script(learning_script(settings), PENGUINS_CSV.parent)
    assert printed == {"Prediction": SPECIES[learn_species(2, 7).predict(settings)]}
    tasks = fit_three_tasks()
    assert run_script(three_tasks_script(settings), PENGUINS_CSV.parent) == {
        "Species": SPECIES[tasks.classification.predict(settings)],
        "Body mass": f"{tasks.regression.predict(spot[0]):,.0f} g",
        "Cluster": str(tasks.clustering.predict(settings)),
    }


def test_the_first_step_shows_the_lines_of_its_example_that_fit_and_predict():
    beside, example = (code.value for code in open_page("what_is_ml").code)
    assert beside == "model.fit(measurements, species)\nanswers = model.predict(star)"
    assert set(beside.splitlines()) < set(example.splitlines())


def test_the_toolbox_script_fits_a_line():
    line = np.polyfit([181, 195, 210, 230], [3750, 3800, 4500, 5700], 1)
    assert float(run_script(ONE_INTERFACE)["Prediction"]) == pytest.approx(np.polyval(line, 203))


def test_the_pictures_put_the_star_where_the_penguin_is():
    tasks, penguin = fit_three_tasks(), NewPenguin(220, 48)
    large = charts.species_picture(tasks.classification, penguin, large=True)
    mass = charts.mass_picture(tasks.regression, penguin)
    for picture in (large, mass, charts.clusters_picture(tasks.clustering, penguin)):
        check_picture(picture)
        assert len(picture.data["dots"]) == 342
    assert large.data["star"] == {"x": [220], "y": [48], "label": ["Gentoo?"]}
    line = np.polyfit(mass.data["dots"]["x"], mass.data["dots"]["y"], 1)
    assert mass.data["star"]["y"][0] == pytest.approx(np.polyval(line, 220))


def test_the_notice_warns_only_when_no_example_is_near():
    sorter = learn_species(20, 0)
    assert "no example is anywhere near" in on_learning(sorter, LearningSettings(232, 30))
    assert "from 60 examples" in on_learning(sorter, LearningSettings())


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (0, "0"),
        (0.0049856, "0.00499"),
        (0.09996, "0.100"),
        (20855.8, "20,856"),
        (1.824e15, "1.82e15"),
        (3e-9, "3.00e−9"),
    ],
)
def test_significant(value, text):
    assert significant(value) == text


def test_times():
    ratios = [times(1.43, 1), times(99.7, 1), times(1_287_737, 1), times(1, 0)]
    assert ratios == ["1.4 times", "100 times", "about 1,300,000 times", "far more than"]
