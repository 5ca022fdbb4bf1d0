"""A seeded walk through every page: random controls, odd links, files and exercise buttons.

WALK_SEEDS="1 2 3" takes other walks.
"""

import logging
import os
import random
import re

import pyarrow as pa
import pytest

from core.lessons.syllabus import LESSONS
from core.settings import Choice, Range, Switch
from core.tables import YOUR_FILE
from tests.support import OTHER_PAGES, assert_healthy, open_folds, open_page

SEEDS = os.environ.get("WALK_SEEDS", "0").split()
MOVES_PER_STEP = 12
ODD = (
    *("", " ", "0", "-0", "1", "-1", "0.5", "84%", "1/0", "3/4", "1,5", "1_0", "٣", "9" * 400),
    *("1e-320", "1e308", "-1e999", "NaN", "None", "[]", "{}", "%", "\0", "a\nb", "a,b;c|d"),
    *("<b>", "*a*", "$x$", ":red[", "'\"\\", "🐧", YOUR_FILE),
)
WIDGETS = (
    *("slider", "number_input", "selectbox", "radio", "button_group", "multiselect", "toggle"),
    *("checkbox", "text_input", "text_area", "button", "menu_button", "file_uploader"),
)


def a_table(chance):
    """A CSV file with columns of many kinds, a few gaps, and sometimes hardly any rows."""
    columns = {
        "label": lambda: chance.choice(["yes", "no", "no"]),
        "score": lambda: round(chance.random(), 2),
        "p [kg]": lambda: chance.gauss(0, 1),
        "y.1": lambda: chance.lognormvariate(10, 4),
        "*kind*": lambda: chance.choice([">50K", "<b>", "a|b", "$1$"]),
        "rare": lambda: int(chance.random() < 0.05),
        "same": lambda: 7,
        "count": lambda: chance.randrange(4),
    }
    names = chance.sample(list(columns), chance.choice([1, 2, 4, 8, 8, 8]))
    rows = [
        [str(columns[name]()) if chance.random() > 0.02 else "" for name in names]
        for _ in range(chance.choice([1, 3, 12, 60, 60, 200]))
    ]
    return "\n".join(",".join(row) for row in [names, *rows]).encode()


def a_link(chance, lesson, step, view="Explore"):
    """A query whose values are good, odd, or between the stops of a slider."""
    query = {lesson.step_parameter: step.title, "unknown": chance.choice(ODD)}
    if view == "Guided":
        query["exercise"] = chance.choice([chance.choice(ODD), *(it.id for it in step.exercises)])
        query["beat"] = chance.choice(["1", "2", "99", *["0"] * 3 * len(step.exercises)])
        query["present"] = chance.choice(["0", "0", "1", chance.choice(ODD)])
    for name, control in step.controls.items():
        values = [chance.choice(ODD)]
        if isinstance(control, Range):
            between = type(control.step)(chance.uniform(control.low, control.high))
            values += [control.low, control.high, between, between]
        elif isinstance(control, Choice):
            values += control.options
        elif isinstance(control, Switch):
            values += [True, False]
        if chance.random() < 0.6:
            query[name] = str(chance.choice(values))
    return query


def a_value(chance, widget):
    match widget.type:
        case "number_input" if widget.max is None:
            return type(widget.step)(chance.choice([0, 1, -3, 0.5, 1e12]))
        case "slider" | "number_input":
            stops = int(min((widget.max - widget.min) / widget.step, 10_000))
            stop = widget.min + widget.step * chance.randint(0, stops)
            return type(widget.value)(
                chance.choice([widget.min, widget.max, min(stop, widget.max)])
            )
        case "multiselect":
            most = min(widget.max_selections or 99, len(widget.options))
            return chance.sample(widget.options, chance.randint(0, most))
        case "toggle" | "checkbox":
            return not widget.value
        case "text_input" | "text_area":
            return chance.choice(ODD)[: widget.max_chars or None]
        case "button":
            return True
        case "file_uploader":
            return ("mine.csv", a_table(chance), "text/csv")
    return chance.choice(widget.options)


class Walk:
    def __init__(self, seed, path):
        self.chance, self.app = random.Random(f"{seed}/{path}"), open_page(path)

    def follow(self, query):
        print("Link:", query)  # pytest shows the trail if the walk fails
        self.app.query_params.clear()
        self.app.query_params.update(query)
        check(self.app.run())

    def move(self):
        """Use one widget, other than those that leave Explore's step."""
        if self.chance.random() < 0.25:
            check(open_folds(self.app))
        widgets = [
            widget
            for kind in WIDGETS
            for widget in self.app.main.get(kind)
            if not widget.disabled and widget.label not in ("Step", "Exercises")
        ]
        uploads = [each for each in widgets if (each.key or "").startswith("table-upload")]
        if widgets:
            widget = self.chance.choice(uploads or widgets)
            value = a_value(self.chance, widget)
            print(f"{widget.label} ({widget.key}): {value!r}")
            check(widget.set_value(value).run())


def check(app):
    assert_healthy(app)
    for chart in app.get("vega_lite_chart"):
        tables = [pa.ipc.open_stream(each.data.data).read_all() for each in chart.proto.datasets]
        assert any(len(table) for table in tables), "A chart is empty."
        words = [
            text
            for table in tables
            for column in table.columns
            if pa.types.is_string(column.type) or pa.types.is_large_string(column.type)
            for text in column.unique().drop_null().to_pylist()
        ]
        assert not re.search(r"\b(nan|inf|NaN|Infinity)\b", " ".join([chart.proto.spec, *words]))


@pytest.fixture(autouse=True)
def _streamlit_logs_no_warning(monkeypatch):
    """Python's own warnings are errors in every test. Streamlit logs its complaints instead."""
    logged, handle = [], logging.Logger.handle

    def keep(logger, record):
        # AppTest itself sets off the one about a missing context.
        if record.levelno >= logging.WARNING and "ScriptRunContext" not in record.getMessage():
            logged.append(record.getMessage())
        handle(logger, record)

    monkeypatch.setattr(logging.Logger, "handle", keep)
    yield
    assert not logged


@pytest.mark.walk
@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.path)
@pytest.mark.parametrize("seed", SEEDS)
def test_a_lesson_has_no_dead_end(seed, lesson):
    walk = Walk(seed, lesson.path)
    for step in lesson.steps:
        links = [a_link(walk.chance, lesson, step, view) for view in ("Explore", "Guided")]
        for name, control in step.controls.items():
            if YOUR_FILE in getattr(control, "options", ()):
                links.append(a_link(walk.chance, lesson, step) | {name: YOUR_FILE})
        for link in links:
            walk.follow(link)
            for _ in range(MOVES_PER_STEP):
                walk.move()

    for title in lesson.titles[len(lesson.steps) :]:  # the recap and the quiz
        walk.follow({lesson.step_parameter: title})
        for _ in range(MOVES_PER_STEP):
            walk.move()

    # The other pages, with whatever progress the walk has made.
    for script in ("streamlit_app.py", *(f"pages/{path}.py" for path in OTHER_PAGES)):
        walk.app.switch_page(script)
        walk.follow({name: walk.chance.choice(ODD) for name in ("view", "exercise", "degree")})
        for _ in range(MOVES_PER_STEP // 2):
            walk.move()
