"""Remove frees a table, and the cases made from it, whichever steps have used it."""

import gc

import numpy as np
import pandas as pd
import pytest

from core.lessons.syllabus import LESSONS
from core.ml.cases import Cases
from core.settings import Choice
from core.tables import YOUR_FILE, Table
from tests.support import assert_healthy, open_page

STEPS = {
    f"{lesson.path}: {step.title}": (
        lesson.path,
        {lesson.step_parameter: step.title, name: YOUR_FILE},
    )
    for lesson in LESSONS
    for step in lesson.steps
    if step.settings
    for name, control in step.controls.items()
    if isinstance(control, Choice) and YOUR_FILE in control.options
}


def small_file():
    random = np.random.default_rng(0)
    frame = pd.DataFrame({"a": random.random(80), "b": random.random(80)})
    frame["label"], frame["guess"] = ["yes", "no"] * 40, random.choice(["yes", "no"], 80)
    return frame.to_csv(index=False).encode()


def made_from_files():
    gc.collect()
    found = (each for each in gc.get_objects() if type(each) in (Table, Cases))
    return sum(type(each) is Table or each.rows is not None for each in found)


@pytest.mark.parametrize(("path", "query"), STEPS.values(), ids=STEPS)
@pytest.mark.walk
def test_remove_leaves_nothing_behind(path, query):
    app = open_page(path, **query)
    gc.freeze()  # hides the libraries and other tests' tables from the collector
    assert_healthy(app.file_uploader[0].upload("mine.csv", small_file()).run())
    while asked := [
        box for box in app.selectbox if box.placeholder == "Choose a column" and not box.value
    ]:
        assert_healthy(asked[0].select("b").run())
    (details,) = [each for each in app.toggle if each.label == "Check or change"]
    assert_healthy(details.set_value(True).run())
    assert made_from_files()
    assert_healthy(app.button(key="table-remove").click().run())
    assert not made_from_files()
