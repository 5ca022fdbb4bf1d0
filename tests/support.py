"""Helpers for tests that need no browser."""

import ast
import contextlib
import io
import json
import re
from functools import cache
from pathlib import Path
from urllib.parse import parse_qsl

import altair as alt
import jsonschema
import numpy as np
import pandas as pd
from streamlit.components.v2 import manifest_scanner
from streamlit.testing.v1 import AppTest, app_test, local_script_runner

from core.charts.picture import fill, template
from core.course.screens import Screen
from core.lessons.syllabus import LESSONS
from core.settings import Choice, Range, Switch, controls_of
from tests import colab

ROOT = Path(__file__).parent.parent
# The paths of the pages that are no lesson, such as "progress".
OTHER_PAGES = sorted({page.stem for page in ROOT.glob("pages/*.py")} - {a.path for a in LESSONS})
# They are run and read, never imported, so their folders are no packages.
EXAMPLE_FILES = [
    path for path in sorted(ROOT.glob("core/lessons/**/examples/*.py")) if path.stem != "notebook"
]

# Every new AppTest would search all installed packages for components: most of opening a page.
manifest_scanner.scan_component_manifests = cache(manifest_scanner.scan_component_manifests)
# It would also compile its page at every run, and wake 1,000 times a second to see if it is over.
app_test.ScriptCache = local_script_runner.ScriptCache = cache(app_test.ScriptCache)
_poll = local_script_runner.require_widgets_deltas


def _wait_for_run(runner, timeout):
    runner._script_thread.join(timeout)
    if not runner.script_stopped():
        _poll(runner, 0)  # raises Streamlit's own error


def _prepare_run(app, runner, register_uploads=AppTest._register_uploaded_files):
    """A real session remembers its pages, so that a button's callback can switch to one."""
    if app._registered_pages:
        runner._pages_manager._set_pages(app._registered_pages)
    register_uploads(app, runner)


local_script_runner.require_widgets_deltas = _wait_for_run
AppTest._register_uploaded_files = _prepare_run


def open_page(path="", **query):
    """A page under AppTest, as a link with these parameters would open it."""
    app = AppTest.from_file(str(ROOT / "streamlit_app.py"), default_timeout=120)
    if path:
        app.switch_page(f"pages/{path}.py")
    app.query_params.update({name: str(value) for name, value in query.items()})
    return assert_healthy(app.run())


def widget(widgets, name):
    """The one with this key, however often it has been replaced."""
    (found,) = [each for each in widgets if (each.key or "").split("--")[0] == name]
    return found


def open_folds(app):
    """Open the folds, which draw nothing while they are closed."""
    for key in [fold.key for fold in app.expander if fold.key]:
        app.session_state[key] = True
    return assert_healthy(app.run())


def page_text(app):
    kinds = ("title", "header", "subheader", "markdown", "caption", "text")
    alerts = ("info", "success", "warning", "error")
    texts = [element.value for kind in kinds + alerts for element in app.get(kind)]
    texts += [f"{metric.label}: {metric.value}" for metric in app.metric]
    texts += [element.proto.body for element in app.get("html")]
    return "\n".join(text for text in texts if not text.startswith("<style>"))


def assert_healthy(app):
    assert not app.exception, app.exception[0].value + "\n".join(app.exception[0].stack_trace)
    text = page_text(app)
    leak = re.search(r"(?m)^.*(\bnan\b|\binf\b|\[\[[^\W\d]).*", text)
    assert not leak, leak[0]
    assert_no_plural_of_one(text)
    return app


def assert_no_plural_of_one(text):
    nouns = "cases|clusters|columns|negatives|neurons|points|positives|refits|rows|tumours"
    slip = re.search(rf"(?<![\d.,])\b1 (true |false )?({nouns}|are)\b.*", text)
    assert not slip, slip[0]


def metric(app, label):
    """The number that an st.metric shows."""
    (text,) = [each.value for each in app.metric if each.label == label]
    value = float(text.replace("−", "-").replace(",", "").rstrip("%"))
    return value / 100 if text.endswith("%") else value


def extremes(settings_class):
    """Link parameters that put each control at each of its ends, then all low and all high."""
    ends = {}
    for name, control in controls_of(settings_class).items():
        if isinstance(control, Range):
            ends[name] = (control.low, control.high)
        elif isinstance(control, Choice):
            ends[name] = control.options
        elif isinstance(control, Switch):
            ends[name] = (False, True)
    alone = [{name: value} for name, values in ends.items() for value in values]
    together = [{name: values[end] for name, values in ends.items()} for end in (0, -1)]
    return alone + together


def run_script(script, folder=".", *, draw=False):
    """Run a code sample in `folder` and return what it prints as {label: text}.

    Samples print one "Label: value" a line. With `draw`, the sample's `chart` must be valid.
    """
    for node in ast.walk(ast.parse(script)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            module = getattr(node, "module", None) or node.names[0].name
            assert not getattr(node, "level", 0)
            assert module.split(".")[0] not in {"core", "ui", "firstfit"}
    printed = (colab.printed_by if colab.PYTHON else _printed_by)(script, folder, draw)
    return dict(re.findall(r"^([^:\n]+): +(.*)$", printed, flags=re.MULTILINE))


def _printed_by(script, folder, draw):
    printed, names = io.StringIO(), {"__name__": "__main__"}
    # A sample may lift Altair's limit on rows. That must not outlast it.
    row_limit = alt.data_transformers.enable("default")
    with row_limit, contextlib.chdir(folder), contextlib.redirect_stdout(printed):
        exec(compile(script, "sample.py", "exec"), names)
        if draw:
            assert any(names["chart"].to_dict()["datasets"].values())  # to_dict validates it
    return printed.getvalue()


@cache
def _vega_lite_validator():
    return jsonschema.Draft7Validator(alt.Chart._rootschema)


def unpack(texts):
    """The numbers in a packed column, with a row for each text."""
    return np.array([text.split() for text in texts], dtype=float)


def check_picture(picture):
    """The picture is valid Vega-Lite, and has data for exactly the sources that it draws."""
    spec = fill(template(picture.draw, picture.options), picture.slots)
    error = jsonschema.exceptions.best_match(_vega_lite_validator().iter_errors(spec))
    assert error is None, f"{error.json_path}: {error.message[-300:]}"
    sources = set(re.findall(r'"data": {"name": "(\w+)"', json.dumps(spec))) - {"empty"}
    assert sources == set(picture.data)
    assert any(len(pd.DataFrame(table)) for table in picture.data.values())
    assert not re.search(r"\b(nan|inf)\b", picture.description)
    assert_no_plural_of_one(picture.description)
    return spec


def spots_of(lesson):
    """Every beat and question of a lesson, on a path or not."""
    screens = [Screen(lesson, title) for title in lesson.titles]
    screens += [
        Screen(lesson, step.title, each) for step in lesson.steps for each in step.exercises
    ]
    return [spot for screen in screens for spot in screen.spots]


def open_spot(spot, **more):
    page, _, query = spot.address.partition("?")
    return open_page(page, **dict(parse_qsl(query, keep_blank_values=True)), **more)


def open_questions(app):
    """The buttons of the question about a table that is waiting, with the suggested one first."""
    return [each for each in app.button if (each.key or "").startswith("answer-")]


def accept_suggestions(app):
    """Give every question its suggested answer. Returns those answers."""
    answers = []
    while buttons := open_questions(app):
        answers.append(buttons[0].label.replace("\\", ""))
        assert len(answers) < 12, answers
        assert_healthy(buttons[0].click().run())
    return answers
