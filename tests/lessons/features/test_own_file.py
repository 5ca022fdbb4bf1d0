"""Scaling and PCA on a learner's table."""

import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import load_digits, load_wine
from sklearn.preprocessing import StandardScaler

from core.datasets import PENGUINS_CSV
from core.lessons.features.components import charts as components_charts
from core.lessons.features.components import words as components_words
from core.lessons.features.components.experiment import PcaSettings, run_pca
from core.lessons.features.rows import MAX_ROWS, own_dataset
from core.lessons.features.scaling import charts as scaling_charts
from core.lessons.features.scaling import words as scaling_words
from core.lessons.features.scaling.experiment import ScalingSettings, run_scaling
from core.lessons.features.scripts import OwnData, pca_script, scaling_script
from core.tables import TableError, read_table
from core.tables.roles import guess_target
from core.wording import percent
from tests.lessons.features.common import ACCURACY
from tests.real_tables import as_csv, days, people, reviews, suggested_dataset, twice
from tests.support import (
    accept_suggestions,
    assert_healthy,
    check_picture,
    metric,
    open_folds,
    open_page,
    page_text,
    run_script,
)
from tests.table_files import file_of


def load(frame_or_text, target="target"):
    text = frame_or_text if isinstance(frame_or_text, str) else frame_or_text.to_csv(index=False)
    table = read_table(text.encode(), "mine.csv")
    return table, own_dataset(table, target, [name for name in table.columns if name != target])


def untidy(rows):
    """Gaps, awkward names, a constant, a category with rare levels and a class of two rows."""
    rng = np.random.default_rng(0)
    labels = rng.integers(2, size=rows)
    frame = pd.DataFrame(
        {
            "town": rng.choice([f"town {number}" for number in range(30)], rows),
            "p [kg]": rng.normal(0, 500, rows).round(1),
            "it's *y.1*": (labels + rng.normal(0, 0.3, rows)).round(3),
            "same": 0.1,
            "target": np.array(["<=50K", ">50K"])[labels],
        }
    )
    frame = frame.mask(rng.random(frame.shape) < 0.05)
    frame.loc[:1, "target"] = "rare"
    return frame


def test_the_wines_as_a_file_give_the_built_in_figures():
    _, dataset = load(load_wine(as_frame=True).frame)
    settings = ScalingSettings(scale_on=True)
    mine, built_in = run_scaling(settings, dataset), run_scaling(settings)
    assert (mine.accuracy, mine.unscaled_accuracy) == (
        built_in.accuracy,
        built_in.unscaled_accuracy,
    )
    assert run_pca(PcaSettings(), dataset).shares == pytest.approx(run_pca(PcaSettings()).shares)


@pytest.mark.parametrize(("rows", "scale"), [(120, False), (120, True), (2000, True)])
def test_the_scripts_get_the_same_figures_from_an_untidy_file(tmp_path, rows, scale):
    untidy(rows).to_csv(tmp_path / "mine.csv", index=False)
    table, dataset = load((tmp_path / "mine.csv").read_text())
    own = file_of(table, tmp_path), dataset
    assert len(dataset) <= MAX_ROWS
    assert ("random sample" in " ".join(dataset.notes)) == (rows > MAX_ROWS)
    scaling = run_scaling(ScalingSettings(scale_on=scale), dataset)
    assert run_script(scaling_script(scaling.settings, own), tmp_path, draw=True) == {
        "Cross-validated accuracy": percent(scaling.accuracy)
    }
    pca = run_pca(PcaSettings(pca_scale=scale), dataset)
    assert run_script(pca_script(pca.settings, own), tmp_path, draw=True) == {
        "First component": percent(pca.shares[0]),
        "Second component": percent(pca.shares[1]),
        "Accuracy with two components": percent(pca.accuracy),
    }


def test_a_category_s_columns_count_as_one_feature():
    _, dataset = load(PENGUINS_CSV.read_text(), "species")
    shares = run_scaling(ScalingSettings(scale_on=True), dataset).shares
    for name in ("island", "sex"):
        variance = pd.get_dummies(dataset.X[name], dummy_na=True).var(ddof=0).sum()
        assert shares[name] / shares["body_mass_g"] == pytest.approx(variance)


@pytest.mark.parametrize("own", [False, True])
def test_no_score_comes_from_a_scaler_that_saw_held_out_rows(monkeypatch, own):
    sizes, fit = [], StandardScaler.fit
    monkeypatch.setattr(
        StandardScaler, "fit", lambda self, X, *more: sizes.append(len(X)) or fit(self, X, *more)
    )
    dataset = load(load_wine(as_frame=True).frame)[1] if own else None
    run_pca(PcaSettings(pca_scale=True), dataset)
    assert sorted(sizes) == [142, 142, 142, 143, 143, 178]  # five folds, and once for the picture


AWKWARD = {
    "text only": pd.DataFrame({"a": list("xyz") * 4, "b": list("uv") * 6, "target": [0, 1] * 6}),
    "one number": pd.DataFrame({"a": list("xyz") * 4, "b": range(5, 17), "target": [0, 1] * 6}),
    "one odd row": pd.DataFrame({"a": [1] + [0] * 9, "b": [2] + [0] * 9, "target": [0, 1] * 5}),
    "huge and tiny": pd.DataFrame(
        {"a": np.arange(10) * 1e25, "b": np.arange(10) ** 2 * 1e-25, "target": [0, 1] * 5}
    ),
    "barely large enough": pd.DataFrame(
        {"a": np.arange(10) * 1e-149, "b": np.arange(10) ** 2 * 1e-149, "target": [0, 1] * 5}
    ),
    "ten classes": load_digits(as_frame=True).frame.iloc[:200, 35:],
}


@pytest.mark.parametrize("scale", [False, True])
@pytest.mark.parametrize("name", AWKWARD)
@pytest.mark.walk
def test_awkward_tables_give_whole_pictures(name, scale):
    _, dataset = load(AWKWARD[name])
    scaling = run_scaling(ScalingSettings(scale_on=scale), dataset)
    pca = run_pca(PcaSettings(pca_scale=scale), dataset)
    assert "undefined" not in scaling_words.on_scaling(scaling) + components_words.on_components(
        pca
    )
    for picture in (
        scaling_charts.distance_picture(scaling),
        components_charts.variance_picture(pca),
    ):
        assert len(picture.data["bars"]) <= 13
        assert picture.data["bars"]["share"].sum() == pytest.approx(1)
    for picture in (
        scaling_charts.plane_picture(scaling),
        components_charts.components_picture(pca),
    ):
        assert set(picture.data["points"]["group"]) == set(picture.slots["groups"])
        assert len(picture.slots["colors"]) == len(picture.slots["groups"])
    check_picture(picture)


@pytest.mark.parametrize("name", ["text only", "huge and tiny"])
def test_the_scripts_read_and_draw_a_table_with_one_kind_of_column(tmp_path, name):
    AWKWARD[name].to_csv(tmp_path / "mine.csv", index=False)
    table, dataset = load(AWKWARD[name])
    own = file_of(table, tmp_path), dataset
    scaling, pca = run_scaling(ScalingSettings(), dataset), run_pca(PcaSettings(), dataset)
    for script, result in ((scaling_script, scaling), (pca_script, pca)):
        text = script(result.settings, own)
        assert "wine" not in text
        *_, accuracy = run_script(text, tmp_path, draw=True).values()
        assert accuracy == percent(result.accuracy)


@pytest.mark.parametrize("other", [1e-200, 1.5])
def test_numbers_whose_variance_would_vanish_are_refused_by_name(other):
    columns = {"a": np.arange(1, 11) * 1e-200, "b": np.arange(10) ** 2 * other}
    with pytest.raises(TableError, match=r"“a”.* too small") as refusal:
        load(pd.DataFrame(columns | {"target": [0, 1] * 5}))
    assert ("“b”" in str(refusal.value)) == (other < 1)


def test_long_names_are_shortened_and_still_differ():
    first, second = (f"{'x' * 150}{middle}{'y' * 150}" for middle in "ab")
    columns = {first: np.arange(10) ** 2 * 99.5, second: np.arange(10) % 3 * 0.5}
    _, dataset = load(pd.DataFrame(columns | {"target": [first, second] * 5}))
    scaling, pca = run_scaling(ScalingSettings(), dataset), run_pca(PcaSettings(), dataset)
    plane, bars = scaling_charts.plane_picture(scaling), scaling_charts.distance_picture(scaling)
    assert plane.data["points"]["group"].tolist() == plane.slots["groups"] * 5
    assert len(set(plane.slots["groups"])) == bars.data["bars"]["name"].nunique() == 2
    shown = [
        scaling_words.on_scaling(scaling),
        components_words.on_components(pca),
        str(plane.slots),
        plane.name,
    ]
    assert "x" * 20 not in " ".join([*shown, plane.description, bars.description])


def test_one_feature_that_varies_is_too_few():
    with pytest.raises(TableError, match="at least two features"):
        load(pd.DataFrame({"a": range(5, 15), "b": [7, None] * 5, "target": [0, 1] * 5}))


@pytest.mark.parametrize(
    ("text", "guess"),
    [
        ("Species,sex,mass\na,f,1\nb,m,2\n", "Species"),
        ("colour,size\nred,1\nblue,2\n", "colour"),
        ("first,last\n0,1\n1,0\n", "last"),
        ("first,last\n1,1\n1,1\n", "last"),
    ],
)
def test_the_first_guess_at_a_target(text, guess):
    assert guess_target(read_table(text.encode(), "mine.csv")).column == guess


def test_categories_are_not_called_widely_spread_numbers():
    rates = np.random.default_rng(0).random((2, 80)) / 100
    columns = {
        "region": [*"NESW"] * 20,
        "a": rates[0],
        "b": rates[1],
        "target": [0] * 40 + [1] * 40,
    }
    _, dataset = load(pd.DataFrame(columns))
    scaling = scaling_words.on_scaling(run_scaling(ScalingSettings(scale_on=False), dataset))
    components = components_words.on_components(run_pca(PcaSettings(pca_scale=False), dataset))
    assert all("columns of 0 and 1" in each for each in (scaling, components))


def upload(data):
    app = open_page("features", features_data="Your file")
    assert not app.metric
    return assert_healthy(app.file_uploader[0].upload("mine.csv", data).run())


def test_a_file_serves_both_scaling_and_pca():
    app = upload(PENGUINS_CSV.read_bytes())
    assert accept_suggestions(app) == ["Yes, keep them"]
    assert app.selectbox[0].value == "species"
    assert "filled in with the median" in page_text(app)
    before = metric(app, ACCURACY)
    assert metric(app.toggle(key="scale_on").set_value(True).run(), ACCURACY) > before + 0.15
    assert_healthy(app.button_group(key="features_step").set_value("PCA").run())
    assert "The first component keeps over 99.9%" in page_text(app)
    assert r"a copy of one feature, **body\_mass\_g**" in page_text(app)
    assert "'mine.csv'" in open_folds(app).code[0].value


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a,b,label\n1,2,x\n3,4,y\n", "two classes with at least 5 rows"),
        ("a,label\n" + "1.5,x\n2.5,y\n" * 5, "at least two features"),
        ("a,label\n" + "".join(f"{n}.5,{n % 60}.2\n" for n in range(99)), "too many to be classes"),
    ],
)
def test_an_unsuitable_table_gets_a_message(text, cause):
    app = upload(text.encode())
    app.selectbox[0].set_value("label").run()
    assert cause in app.warning[-1].value
    assert not app.metric


@pytest.mark.parametrize("frame", [people(), days(classify=True, memory=0.8), twice(), reviews()])
def test_people_dates_copies_and_words_get_fair_folds_in_the_script_too(frame, tmp_path):
    (tmp_path / "mine.csv").write_bytes(as_csv(frame))
    dataset, settings = suggested_dataset(frame), ScalingSettings(scale_on=True)
    accuracy = run_scaling(settings, dataset).accuracy
    # Only the reviews' words have a signal. Random folds would give the people over 0.9.
    assert accuracy < 0.7 or dataset.free_text
    script = scaling_script(settings, OwnData(file_of(dataset.table), dataset))
    assert run_script(script, tmp_path, draw=True)["Cross-validated accuracy"] == percent(accuracy)
