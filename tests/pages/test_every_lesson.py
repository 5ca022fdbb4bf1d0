"""What holds for every step of every lesson, whatever it teaches."""

import ast
import re

import pytest
import streamlit as st

from core.course.glossary_marks import TERM
from core.course.links import read_query
from core.lessons.syllabus import GLOSSARY, LESSONS
from core.settings import Text
from core.tables import YOUR_FILE
from tests.support import ROOT, assert_healthy, extremes, open_page
from ui.text import meaning_of

STEPS = [
    pytest.param(lesson, step, id=f"{lesson.path}/{step.title}")
    for lesson in LESSONS
    for step in lesson.steps
    if step.settings
]


def values(app, step):
    return {name: app.session_state[name] for name in step.controls}


def texts_of(step):
    return [name for name, control in step.controls.items() if isinstance(control, Text)]


def defaults(step):
    return {name: getattr(step.settings(), name) for name in step.controls}


@pytest.mark.walk
@pytest.mark.parametrize(("lesson", "step"), STEPS)
def test_a_link_puts_each_control_at_its_extremes(lesson, step, monkeypatch):
    """Every fold is open, so that its words and its script are written too."""
    fold = st.expander
    monkeypatch.setattr(st, "expander", lambda label, *_, **options: fold(label, True, **options))
    for query in extremes(step.settings):
        app = open_page(lesson.path, **{lesson.step_parameter: step.title}, **query)
        if len(query) == 1:
            assert query.items() <= values(app, step).items()
        for folded in app.expander:
            if (folded.key or "").startswith("code-"):
                assert ast.parse(folded.code[0].value).body


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.path)
def test_a_bad_value_falls_back_to_the_default(lesson):
    for junk in ("nan", "-inf", "1e999", "<b>", ""):
        read = read_query(lesson, dict.fromkeys(lesson.parameters, junk))
        for name, (control, default) in lesson.parameters.items():
            assert isinstance(control, Text) or read[name] == default, (name, junk)


@pytest.mark.parametrize(("lesson", "step"), [each for each in STEPS if texts_of(each.values[1])])
def test_any_text_is_a_value_that_its_page_can_take(lesson, step):
    for junk in ("1e999", "<b>", ""):
        query = {lesson.step_parameter: step.title} | dict.fromkeys(texts_of(step), junk)
        open_page(lesson.path, **query)


# A step of the project resets only its own choices, which that lesson's tests check.
@pytest.mark.parametrize(("lesson", "step"), [s for s in STEPS if "penguin_project" not in s.id])
@pytest.mark.walk
def test_reset_restores_the_defaults(lesson, step):
    # Reset leaves "Your file" chosen.
    query = {name: end for name, end in extremes(step.settings)[-1].items() if end != YOUR_FILE}
    app = open_page(lesson.path, **{lesson.step_parameter: step.title}, **query)
    assert_healthy(app.button(key=f"reset-{step.settings.__name__}").click().run())
    assert values(app, step) == defaults(step)


def test_parameter_names_are_unique_across_the_app():
    owners = {"exercise": None, "embed": None} | {each.step_parameter: each for each in LESSONS}
    for lesson in LESSONS:
        for step in lesson.steps:
            for name, control in step.controls.items():
                # Steps may share a control by inheriting it, and then it is the very same one.
                assert owners.setdefault(name, control) is control, name


def test_every_term_is_defined_once_and_every_tooltip_has_an_entry():
    assert len(GLOSSARY) == sum(len(step.terms) for lesson in LESSONS for step in lesson.steps)
    for folder in ("pages", "ui", "core"):
        for path in (ROOT / folder).rglob("*.py"):
            for shown, term in TERM.findall("\n".join(strings_in(path))):
                is_code = re.search(r"[\"',]|^\d", shown) and not term  # df[["a", "b"]] in a sample
                assert is_code or meaning_of(term or shown), (path.name, shown)


def strings_in(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value
