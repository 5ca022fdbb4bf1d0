"""Decision regions say what the model says, in the numbers and in the image."""

import base64
import io

import numpy as np
import pytest
from PIL import Image
from sklearn.datasets import make_blobs
from sklearn.linear_model import LogisticRegression
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

from core.charts.regions import regions_picture
from core.charts.style import CLASS_COLORS
from core.ml.regions import decision_regions, span_of
from tests.support import check_picture

MODELS = [LogisticRegression, SVC, KNeighborsClassifier, DecisionTreeClassifier]


def fitted(make, classes):
    points, numbers = make_blobs(90, centers=classes, cluster_std=2, random_state=1)
    labels = np.array(["a", "b", "c"])[numbers]
    model = make().fit(points, labels)
    regions = decision_regions(model, span_of(points[:, 0]), span_of(points[:, 1]))
    return model, regions, points, labels


def predictions(model, xs, ys):
    x, y = np.meshgrid(xs, ys)
    return model.predict(np.column_stack([x.ravel(), y.ravel()])).reshape(x.shape)


@pytest.mark.parametrize("classes", [2, 3])
@pytest.mark.parametrize("make", MODELS)
def test_the_best_supported_class_is_the_prediction(make, classes):
    model, regions, _, _ = fitted(make, classes)
    spots = len(regions.support)
    xs, ys = np.linspace(*regions.x_span, spots), np.linspace(*regions.y_span, spots)
    best = np.array(regions.classes)[regions.support.argmax(axis=2)]
    assert (best == predictions(model, xs, ys)).all()
    assert np.allclose(regions.support.sum(axis=2), 1)


@pytest.mark.parametrize("classes", [2, 3])
@pytest.mark.parametrize("make", MODELS)
def test_each_pixel_has_the_colour_of_the_class_predicted_there(make, classes):
    model, regions, points, labels = fitted(make, classes)
    picture = regions_picture(regions, points, labels, description="Regions")
    (image,) = picture.data["regions"].itertuples()
    assert len(image.url) < 30_000
    png = Image.open(io.BytesIO(base64.b64decode(image.url.split(",")[1])))
    pixels = np.asarray(png.convert("RGBA"))[::5, ::5, :3]
    along = (np.arange(0, png.width, 5) + 0.5) / png.width
    xs, ys = image.x + along * (image.x2 - image.x), image.y2 - along * (image.y2 - image.y)
    colours = np.array([list(bytes.fromhex(color[1:])) for color in CLASS_COLORS])
    expected = colours[np.searchsorted(model.classes_, predictions(model, xs, ys))]
    # A border can be up to half a step of the grid away from its true place.
    assert (pixels == expected).all(axis=2).mean() > 0.98


def test_points_carry_their_class_name_and_whether_they_were_held_out():
    _, regions, points, labels = fitted(SVC, 2)
    held_out = np.arange(90) < 30
    picture = regions_picture(
        regions, points, labels, description="Regions", held_out=held_out, class_names=["A", "B"]
    )
    check_picture(picture)
    dots = picture.data["points"]
    assert list(dots["label"]) == [label.upper() for label in labels]
    assert list(dots["kind"] == "Held-out") == list(held_out)


def test_a_constant_feature_still_gets_a_span():
    low, high = span_of(np.array([5.0, 5.0]))
    assert low < 5 < high


@pytest.mark.parametrize(
    "pattern", ["{} " + "x" * 200, "x" * 200 + " {}", "x" * 99 + "{}" + "x" * 99]
)
def test_long_names_are_shortened_and_still_tell_the_classes_apart(pattern):
    _, regions, points, labels = fitted(SVC, 3)
    names = [pattern.format(letter) for letter in "abc"]
    picture = regions_picture(
        regions, points, labels, description="Regions", class_names=names, axis_titles=names[:2]
    )
    shown = picture.slots["groups"]
    assert len(set(shown)) == 3
    assert max(map(len, shown)) <= 15
    assert len(picture.slots["x_title"]) <= 35
    assert list(picture.data["points"]["label"]) == [shown["abc".index(each)] for each in labels]


def test_long_names_keep_the_word_in_which_they_differ():
    _, regions, points, labels = fitted(SVC, 3)

    def legend(names):
        picture = regions_picture(regions, points, labels, description="Regions", class_names=names)
        return picture.slots["groups"]

    names = [f"Customers who {word} after a reminder" for word in ("paid", "left", "rang")]
    assert [name[:5] for name in legend(names)] == ["…paid", "…left", "…rang"]
    assert [name[:2] for name in legend([*names[:2], "Others"])] == ["1:", "2:", "3:"]
