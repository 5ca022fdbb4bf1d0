"""k-means against the reference figures and scikit-learn."""

from functools import cache
from itertools import permutations

import numpy as np
import pytest
from sklearn.cluster import KMeans
from sklearn.datasets import make_blobs
from sklearn.metrics import adjusted_rand_score, silhouette_score

from core.charts.plane import looks
from core.lessons.what_is_ml.kmeans.charts import (
    clusters_picture,
    inertia_picture,
    silhouette_picture,
)
from core.lessons.what_is_ml.kmeans.clusters import ClusterResult, sweep_shape
from core.lessons.what_is_ml.kmeans.points import BLOB_CENTRES
from core.lessons.what_is_ml.kmeans.scripts import clusters_script, walk_script
from core.lessons.what_is_ml.kmeans.settings import LAST_MOVE, ClusterSettings, WalkSettings
from core.lessons.what_is_ml.kmeans.walk import count_stuck, run_walk
from core.lessons.what_is_ml.kmeans.walk_charts import descent_picture, walk_picture
from core.lessons.what_is_ml.kmeans.words import on_clusters, on_move
from tests.support import check_picture, metric, open_page, page_text, run_script

sweep_of = cache(sweep_shape)
STARTS = [WalkSettings(start, walk_move=LAST_MOVE) for start in ("Random", "In a corner", "Bad")]


def clustered(k, shape="Blobs", starts=10, **others):
    settings = ClusterSettings(k, shape, kmeans_starts=starts, **others)
    return ClusterResult(settings, sweep_of(shape, starts))


def test_the_reference_figures():
    inertias = [clustered(k).clustering.inertia for k in range(1, 16)]
    assert inertias[:3] == pytest.approx([7164.9, 2595.5, 934.9], abs=0.05)
    assert inertias == sorted(inertias, reverse=True)
    three = clustered(3)
    assert (three.agreeing, three.sweep.best.k) == (493, 3)
    assert three.adjusted_rand_index == pytest.approx(0.9586, abs=5e-5)
    assert three.clustering.silhouette == pytest.approx(0.649, abs=5e-4)
    assert clustered(1).clustering.silhouette is None


@pytest.mark.parametrize("k", [1, 2, 3, 5])
def test_no_other_pairing_makes_more_points_agree(k):
    result = clustered(k, "Stretched")
    labels, truth = result.clustering.labels, result.sweep.points.truth
    pairings = map(np.array, permutations(range(max(k, 3)), k))
    assert result.agreeing == max((pairing[labels] == truth).sum() for pairing in pairings)


def test_a_rise_in_inertia_is_explained_where_it_happens():
    results = [clustered(k, starts=1) for k in range(1, 16)]
    rises = [False, *(np.diff([result.clustering.inertia for result in results]) > 0)]
    assert any(rises)
    assert ["bad luck" in on_clusters(result) for result in results] == rises


@pytest.mark.parametrize("starts", [1, 10])
@pytest.mark.parametrize(
    ("shape", "groups", "at_best"),
    [("Blobs", 3, "A good balance"), ("Stretched", 3, "still fails"), ("Moons", 2, "still fails")],
)
def test_k_gets_the_verdicts_that_degree_gets(shape, groups, at_best, starts):
    verdicts = ["Underfitting"] * (groups - 1) + [at_best] + ["Overfitting"] * (15 - groups)
    for k, verdict in enumerate(verdicts, start=1):
        assert verdict in on_clusters(clustered(k, shape, starts)).split("**")[1]
    is_defeated = all(clustered(k, shape, starts).agreeing < 400 for k in range(1, 16))
    assert is_defeated == (at_best == "still fails")
    assert is_defeated == ("at every k" in on_clusters(clustered(15, shape, starts)))


@pytest.mark.parametrize(("k", "least", "most"), [(3, 0.97, 1), (15, 0, 0.7)])
def test_other_points_give_the_same_three_clusters_but_fifteen_other_pieces(k, least, most):
    result = clustered(k)
    for seed in range(3):
        others, _ = make_blobs(500, centers=BLOB_CENTRES, random_state=seed)
        again = KMeans(k, n_init=10, random_state=0).fit(others)
        labels = again.predict(result.sweep.points.features)
        assert least <= adjusted_rand_score(result.clustering.labels, labels) <= most


def test_the_average_distance_is_to_the_nearest_centre():
    result = clustered(15)
    features = result.sweep.points.features
    distances = KMeans(15, n_init=10, random_state=0).fit(features).transform(features)
    assert result.distance == pytest.approx(distances.min(axis=1).mean())


@pytest.mark.parametrize(
    "settings", [(1, "Blobs", 10), (8, "Blobs", 1), (15, "Stretched", 10), (2, "Moons", 10)]
)
def test_the_script_prints_the_figures_on_the_page(settings):
    result = clustered(*settings)
    printed = {label: float(text) for label, text in run_script(clusters_script(result)).items()}
    assert printed["Inertia"] == pytest.approx(result.clustering.inertia)
    assert printed.get("Silhouette") == pytest.approx(result.clustering.silhouette)
    assert printed["Adjusted Rand index"] == pytest.approx(result.adjusted_rand_index)


def test_the_cluster_picture_rings_the_points_that_disagree():
    hidden, revealed = (clusters_picture(clustered(3, kmeans_truth=on)) for on in (False, True))
    plain = clusters_picture(clustered(3), with_clusters=False)
    assert check_picture(plain) == check_picture(hidden) == check_picture(revealed)
    assert len(revealed.data["rings"]) == 7
    recoloured = hidden.data["dots"]["color"] != revealed.data["dots"]["color"]
    assert list(recoloured[recoloured].index) == list(revealed.data["rings"].index)


def test_fifteen_clusters_all_look_different():
    assert len(set(zip(*looks(range(15)).values(), strict=True))) == 15


@pytest.mark.parametrize("picture_of", [inertia_picture, silhouette_picture])
def test_a_score_chart_stops_at_k_until_asked_for_more(picture_of):
    so_far, everything = picture_of(clustered(4)), picture_of(clustered(2, kmeans_all_k=True))
    assert check_picture(so_far) == check_picture(everything), "only the data may change"
    assert (so_far.data["scores"]["k"].max(), everything.data["scores"]["k"].max()) == (4, 15)
    at_three = so_far.data["scores"].set_index("k")["score"][3]
    assert at_three == pytest.approx(934.9 if picture_of is inertia_picture else 0.649, rel=1e-3)


@pytest.mark.parametrize("seed", range(12))
def test_a_walk_goes_downhill_to_where_scikit_learn_ends(seed):
    walk = run_walk(WalkSettings(walk_seed=seed, walk_move=LAST_MOVE))
    model = KMeans(3, init=walk.moves[0].centres, n_init=1, tol=0).fit(walk.points.features)
    assert walk.finished
    assert (walk.move.labels == model.labels_).all()
    assert walk.move.inertia == pytest.approx(model.inertia_)
    assert (np.diff([move.inertia for move in walk.moves[1:]]) <= 0).all()


@pytest.mark.parametrize("settings", STARTS, ids=lambda settings: settings.walk_start)
def test_only_the_bad_start_gets_stuck_and_the_script_agrees(settings):
    walk = run_walk(settings)
    assert ("Stuck" in on_move(walk)) == (settings.walk_start == "Bad")
    assert float(run_script(walk_script(walk))["Final inertia"]) == pytest.approx(walk.move.inertia)


def test_about_one_random_start_in_seven_gets_stuck():
    assert count_stuck(200) / 200 == pytest.approx(0.14, abs=0.04)


@pytest.mark.parametrize("move", [0, 1, 2, LAST_MOVE])
def test_the_walk_pictures_show_nothing_ahead(move):
    walk = run_walk(WalkSettings("In a corner", walk_move=move))
    plane, descent = walk_picture(walk), descent_picture(walk)
    check_picture(plane)
    check_picture(descent)
    assert len(plane.data["trails"]) == 3 * (walk.place + 1)
    assert len(descent.data["moves"]) == walk.place
    assert np.array_equal(plane.data["centres"][["x", "y"]], walk.move.centres)


@pytest.mark.parametrize("spread", ["normal", "uniform"])
def test_points_with_no_groups_get_the_silhouette_that_the_page_names(spread):
    points = getattr(np.random.default_rng(0), spread)(size=(500, 2))
    clusters = KMeans(3, n_init=3, random_state=0).fit_predict(points)
    assert 0.3 < silhouette_score(points, clusters) < 0.4


def test_a_link_that_names_only_k_opens_k_means():
    app = open_page("what_is_ml", k=2)
    assert metric(app, "Inertia") == pytest.approx(2595.5, abs=0.6)


def test_stepping_through_k_means():
    app = open_page("what_is_ml", ml_step="Move by move")
    assert app.button(key="walk-back").disabled
    labels = []
    for _ in range(3):
        labels.append(app.button(key="walk-next").label)
        app.button(key="walk-next").click().run()
    assert labels == ["Assign", "Update", "Assign"]
    assert "Finished" in page_text(app.button(key="walk-end").click().run())
    assert app.button(key="walk-next").disabled
    assert "**Update.**" in page_text(app.button(key="walk-back").click().run())
    assert "No point belongs" in page_text(app.button(key="walk-new").click().run())
