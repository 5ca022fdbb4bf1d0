"""Overfitting and k-means on a learner's table."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.datasets import PENGUINS_CSV, load_penguins
from core.lessons.what_is_ml.kmeans.charts import (
    clusters_picture,
    inertia_picture,
    silhouette_picture,
)
from core.lessons.what_is_ml.kmeans.clusters import ClusterResult
from core.lessons.what_is_ml.kmeans.own_file import cluster_columns, clustering_notes
from core.lessons.what_is_ml.kmeans.scripts import own_clusters_script
from core.lessons.what_is_ml.kmeans.settings import ClusterSettings
from core.lessons.what_is_ml.kmeans.words import on_clusters
from core.lessons.what_is_ml.overfitting.charts import errors_picture, fit_picture
from core.lessons.what_is_ml.overfitting.fits import FitResult
from core.lessons.what_is_ml.overfitting.own_file import sweep_columns
from core.lessons.what_is_ml.overfitting.scripts import own_fit_script
from core.lessons.what_is_ml.overfitting.settings import FitSettings
from core.lessons.what_is_ml.overfitting.words import on_fit
from core.tables import YOUR_FILE, TableError, read_table
from tests.support import assert_healthy, check_picture, metric, open_page, page_text, run_script
from tests.table_files import file_of

MEASUREMENTS = ("bill_length_mm", "flipper_length_mm", "body_mass_g")
NOISE = np.random.default_rng(0).normal(size=200)


@pytest.fixture(scope="module")
def penguins():
    return read_table(PENGUINS_CSV.read_bytes(), "penguins.csv")


def table_of(**columns):
    return read_table(pd.DataFrame(columns).to_csv(index=False).encode(), "mine.csv")


def fitted(x, y, degree):
    _, sweep = sweep_columns(table_of(x=x, y=y), "x", "y", 5000, 0)
    return FitResult(FitSettings(degree=degree), sweep)


def assert_script_agrees(result, table, rows, folder):
    printed = run_script(own_fit_script(result, file_of(table, folder), rows), folder, draw=True)
    assert [float(text) for text in printed.values()] == pytest.approx(
        [result.fit.training_mse, result.fit.cross_validated_mse], rel=1e-3
    )


@pytest.mark.parametrize(("max_rows", "degree"), [(5000, 1), (5000, 15), (30, 9)])
def test_the_fit_script_reads_the_file_and_gets_the_same_figures(penguins, max_rows, degree):
    rows, sweep = sweep_columns(penguins, "flipper_length_mm", "body_mass_g", max_rows, 4)
    assert (len(rows), rows.left_out) == (min(max_rows, 342), 2)
    result = FitResult(FitSettings(degree=degree), sweep)
    assert_script_agrees(result, penguins, rows, PENGUINS_CSV.parent)


@pytest.mark.parametrize(
    "x", [1.7e9 + 60 * np.arange(200), np.exp(3 * NOISE[::-1])], ids=["timestamps", "skewed"]
)
def test_awkward_features_and_names_get_the_same_figures_too(x, tmp_path):
    names = ['p [kg] "a"', "y.1 'b'"]
    frame = pd.DataFrame(dict(zip(names, (x, np.argsort(x.argsort()) + NOISE), strict=True)))
    frame.to_csv(tmp_path / "mine.csv", index=False)
    table = read_table((tmp_path / "mine.csv").read_bytes(), "mine.csv")
    rows, sweep = sweep_columns(table, *names, 5000, 0)
    result = FitResult(FitSettings(degree=15), sweep)
    assert_script_agrees(result, table, rows, tmp_path)
    assert check_picture(fit_picture(result))["encoding"]["x"]["axis"]["title"] in names


def test_three_different_values_pin_down_no_more_than_degree_two():
    result = fitted(np.arange(60) % 3, NOISE[:60], 15)
    assert result.fit.degree == 2
    assert "This is degree 2" in on_fit(result)


def test_rounding_does_not_rank_the_degrees_of_an_exact_fit():
    x = np.arange(40) / 7
    result = fitted(x, 3 * x - 1, 9)
    assert (result.sweep.best.degree, result.fit.cross_validated_mse) == (1, 0)
    assert "exact fit" in on_fit(result)
    check_picture(errors_picture(result))


def test_pure_noise_is_not_called_a_good_balance():
    assert "Little to find" in on_fit(fitted(np.arange(200) / 2, NOISE, 1))


@pytest.mark.parametrize(
    ("x", "y", "message"),
    [
        (range(9), NOISE[:9], "at least 10 rows"),
        (NOISE[:20], [4] * 20, "“y” does not vary"),
        ([1] * 19 + [2], NOISE[:20], "same value in nearly every row"),
        (list("abcdefghijkl"), NOISE[:12], "read as text"),
    ],
)
def test_columns_that_cannot_be_fitted_are_refused_by_name(x, y, message):
    with pytest.raises(TableError, match=message):
        fitted(x, y, 1)


@pytest.mark.parametrize(("groups", "scaled"), [("species", True), ("sex", False), (None, True)])
def test_the_cluster_script_reads_the_file_and_gets_the_same_figures(penguins, groups, scaled):
    rows, sweep = cluster_columns(penguins, MEASUREMENTS, groups, scaled, 1)
    chosen = ClusterSettings(4, YOUR_FILE, True, kmeans_starts=1, kmeans_scaled=scaled)
    result = ClusterResult(chosen, sweep)
    expected = [result.clustering.inertia, result.clustering.silhouette]
    expected += [result.adjusted_rand_index] if groups else []
    script = own_clusters_script(result, file_of(penguins), rows)
    printed = run_script(script, PENGUINS_CSV.parent, draw=True)
    assert [float(text) for text in printed.values()] == pytest.approx(expected)
    check_picture(clusters_picture(result))
    in_own_units = pd.DataFrame(rows.values[:, :2]).groupby(result.clustering.labels).mean()
    assert np.allclose(result.clustering.centres, in_own_units, rtol=0.01)
    assert ("“body_mass_g” varies" in " ".join(clustering_notes(rows, sweep))) == (not scaled)


def test_k_stops_at_the_number_of_different_rows():
    table = table_of(a=[0, 1, 5] * 4, b=[2, 2, 9] * 4)
    result = ClusterResult(
        ClusterSettings(k=8), cluster_columns(table, ("a", "b"), None, True, 1)[1]
    )
    assert (result.clustering.k, result.clustering.silhouette) == (3, pytest.approx(1))
    assert "This is k = 3" in on_clusters(result)


@pytest.mark.parametrize(
    ("columns", "groups", "message"),
    [
        (("a",), None, "at least two columns"),
        (("a", "b"), "a", "must not see it"),
        (("b", "c"), None, "not all the same"),
    ],
)
def test_columns_that_cannot_be_clustered_are_refused(columns, groups, message):
    with pytest.raises(TableError, match=message):
        cluster_columns(table_of(a=[1, 2, 2, 1], b=[5] * 4, c=[7] * 4), columns, groups, True, 1)


def test_tiny_numbers_are_clustered_like_any_others_or_refused_for_being_tiny():
    x, y = np.random.default_rng(0).normal(size=(2, 30))

    def silhouettes(unit):
        table = table_of(x=x * unit, y=y * unit)
        _, sweep = cluster_columns(table, ("x", "y"), None, False, 1)
        return [each.silhouette for each in sweep.clusterings[1:]]

    assert silhouettes(1e-100) == pytest.approx(silhouettes(1))
    with pytest.raises(TableError, match="“x” and “y” are too small"):
        silhouettes(1e-200)
    with pytest.raises(TableError, match="“x” are too small"):
        sweep_columns(table_of(x=x * 1e-40, y=y), "x", "y", 30, 0)


AWKWARD = st.sampled_from([0, 1, 2, 1e-200, 1e-20, 1e9, 1e9 + 1, -1e29]) | st.floats(-9, 9)


@settings(max_examples=40)
@given(st.lists(st.tuples(AWKWARD, AWKWARD), min_size=10, max_size=30), st.booleans())
def test_any_numbers_give_finite_charts_or_our_own_error(pairs, scaled):
    table = table_of(**dict(zip("xy", np.array(pairs, float).T, strict=True)))
    pictures, texts = [], []
    try:
        chosen = ClusterSettings(15, YOUR_FILE)
        result = ClusterResult(chosen, cluster_columns(table, ("x", "y"), None, scaled, 1)[1])
        pictures += [
            each(result) for each in (clusters_picture, inertia_picture, silhouette_picture)
        ]
        texts.append(on_clusters(result))
    except TableError as error:
        texts.append(str(error))
    try:
        result = FitResult(FitSettings(degree=15), sweep_columns(table, "x", "y", 30, 0)[1])
        pictures += [fit_picture(result), errors_picture(result)]
        texts.append(on_fit(result))
    except TableError as error:
        texts.append(str(error))
    assert not {"nan", "inf"} & set(" ".join(texts).split())
    for frame in (frame for picture in pictures for frame in picture.data.values()):
        assert np.isfinite(pd.DataFrame(frame).select_dtypes("number").to_numpy(float)).all()


@pytest.mark.parametrize(
    ("heights", "degree", "says"), [([-1] * 5 + [1] * 5, 1, "As good"), ([1, -1] * 5, 2, "No gain")]
)
def test_a_curve_that_misses_the_pattern_is_neither_balanced_nor_overfit(heights, degree, says):
    _, sweep = sweep_columns(table_of(x=np.arange(10) / 10, y=heights), "x", "y", 30, 0)
    assert says in on_fit(FitResult(FitSettings(degree=degree), sweep))


@pytest.mark.parametrize(
    ("groups", "k", "says"),
    [
        ("species", 2, "Underfitting"),
        ("species", 3, "A good balance"),
        ("species", 6, "unless your groups have smaller ones"),
        ("sex", 3, "does not find those groups"),  # three clusters are no overfit: they are species
        (None, 3, "without the true groups"),
    ],
)
def test_k_gets_a_verdict_only_from_groups_that_k_means_can_find(penguins, groups, k, says):
    _, sweep = cluster_columns(penguins, MEASUREMENTS[:2], groups, True, 1)
    assert says in on_clusters(ClusterResult(ClusterSettings(k, YOUR_FILE), sweep))


def upload(app, data):
    return assert_healthy(app.file_uploader[0].set_value(("mine.csv", data, "text/csv")).run())


def selector(app, label):
    return next(each for each in app.selectbox if each.label == label)


def test_overfitting_on_a_file():
    app = open_page("what_is_ml", fit_data="Your file", degree=1)
    assert not app.metric
    upload(app, PENGUINS_CSV.read_bytes())
    selector(app, "Feature column").set_value("flipper_length_mm").run()
    selector(app, "Target column").set_value("body_mass_g").run()
    measured = load_penguins()[["flipper_length_mm", "body_mass_g"]].dropna()
    _, residuals, *_ = np.polyfit(*measured.to_numpy().T, 1, full=True)
    assert metric(app, "Training MSE") == pytest.approx(residuals[0] / 342, abs=1)
    assert "2 rows were left out" in page_text(app)
    selector(app, "Rows to use, at most").set_value(30).run()
    assert "random sample of 30" in page_text(app)
    before = metric(app, "Training MSE")
    assert metric(app.button(key="fit_seed-button").click().run(), "Training MSE") != before


def test_k_means_on_a_file_with_known_groups():
    app = open_page("what_is_ml", kmeans_data="Your file", kmeans_truth=True, k=2)
    upload(app, b"a,b,kind\n0,0,>50K\n0,2,>50K\n9,0,*x*\n9,2,*x*\n")
    selector(app, "Known groups").set_value("kind").run()
    app.toggle(key="kmeans_scaled").set_value(False).run()
    assert metric(app, "Inertia") == 4  # each point is 1 from its centre
    assert "Points in the right cluster: 4 of 4" in page_text(assert_healthy(app))


@pytest.mark.parametrize("data", ["fit_data", "kmeans_data"])
def test_a_file_without_two_numeric_columns_gets_a_message(data):
    app = upload(open_page("what_is_ml", **{data: "Your file"}), b"name,age\nAda,3\nBo,5\n")
    assert "has only one" in app.warning[0].value
    assert not app.metric
