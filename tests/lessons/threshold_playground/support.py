"""What several of this lesson's test files use."""

import re

import numpy as np
import pyarrow as pa

from core.lessons.threshold_playground.outline import LESSON
from core.lessons.threshold_playground.stops import stops_at, usual_stops
from core.ml.cases import cases_from_scores
from tests.support import assert_healthy, open_page


def stops_of(cases, threshold=0.5):
    return stops_at(cases, usual_stops(cases), threshold)


def table_of(app, name):
    """One of the tables that the page's first chart was sent."""
    (table,) = [each for each in app.get("vega_lite_chart")[0].proto.datasets if each.name == name]
    return pa.ipc.open_stream(table.data.data).read_all().to_pydict()


def tied_cases(lower=False):
    rng = np.random.default_rng(1)
    y_true = rng.random(120) < 0.4
    return cases_from_scores(y_true, rng.normal(y_true).round(), lower_is_positive=lower)


def open_step(step, **query):
    return open_page(LESSON.path, playground_step=step, **query)


def upload(app, text):
    return assert_healthy(app.file_uploader[0].upload("mine.csv", text.encode()).run())


def press(app, label):
    (button,) = [each for each in app.button if each.label == label]
    return assert_healthy(button.click().run())


def numbers(text):
    return [float(each.replace(",", "")) for each in re.findall(r"\d[\d,]*(?:\.\d+)?", text)]
