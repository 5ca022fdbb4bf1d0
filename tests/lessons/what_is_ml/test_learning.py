"""The penguin models, their regions, and the number formats of the first lesson."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import adjusted_rand_score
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
from core.lessons.what_is_ml.toolbox.words import PROGRAM
from core.ml.plane import Frame, nearest_regions
from core.wording import significant, times
from tests.support import check_picture, open_folds, open_page, page_text, run_script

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
        assert sorter.predict(NewPenguin(*spot)) == species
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
    assert printed == {"Prediction": learn_species(2, 7).predict(settings)}
    tasks = fit_three_tasks()
    assert run_script(three_tasks_script(settings), PENGUINS_CSV.parent) == {
        "Species": tasks.classification.predict(settings),
        "Body mass": f"{tasks.regression.predict(spot[0]):,.0f} g",
        "Cluster": tasks.clustering.predict(settings).removeprefix("Cluster "),
    }


def test_the_first_step_shows_the_lines_of_its_example_that_fit_and_predict():
    text = page_text(open_folds(open_page("what_is_ml")))
    assert "<pre>model.fit(measurements, species)\nanswers = model.predict(star)</pre>" in text


def test_the_toolbox_script_fits_a_line():
    line = np.polyfit([181, 195, 210, 230], [3750, 3800, 4500, 5700], 1)
    printed = run_script("".join(PROGRAM.values()))
    assert float(printed["Prediction"]) == pytest.approx(np.polyval(line, 203))


def test_the_pictures_put_the_star_where_the_penguin_is():
    tasks, penguin = fit_three_tasks(), NewPenguin(220, 48)
    species = charts.groups_picture(tasks.classification, penguin)
    mass = charts.mass_picture(tasks.regression, penguin)
    for picture in (species, mass, charts.groups_picture(tasks.clustering, penguin)):
        check_picture(picture)
        assert len(picture.data["dots"]) == 342
    assert species.data["star"].to_dict("list") == {"x": [220], "y": [48], "label": ["Gentoo?"]}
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


def test_the_first_step_predicts_for_the_star():
    app = open_page("what_is_ml")
    assert app.metric[0].value == "Adelie"
    app.slider(key="new_flipper").set_value(224).run()
    assert app.metric[0].value == "Gentoo"


def test_the_regions_and_the_star_are_added_without_a_new_chart():
    sorter = learn_species(20, 0)
    bare, whole = (charts.groups_picture(sorter, NewPenguin(), on, on) for on in (False, True))
    assert check_picture(bare) == check_picture(whole)
    assert (len(bare.data["polygons"]), len(bare.data["star"])) == (0, 0)
    assert "region" not in bare.description


def test_the_clusters_are_much_like_the_species():
    tasks = fit_three_tasks()
    assert adjusted_rand_score(tasks.classification.groups, tasks.clustering.groups) > 0.85


@pytest.mark.parametrize("step", ["Toolbox", "Recap"])
def test_the_steps_without_controls_draw(step):
    assert "scikit-learn" in page_text(open_page("what_is_ml", ml_step=step))
