"""Whatever reads a visitor's text stays within bounds, however long or repetitive that is."""

import ast
import contextlib
import tracemalloc
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.course import progress_file
from core.course.glossary_marks import without_marks
from core.course.links import read_query
from core.course.markdown_html import line_as_html
from core.course.progress import LONGEST_ANSWER
from core.course.typed_numbers import LONGEST_NUMBER, readings
from core.lessons.confusion_matrix import edited
from core.lessons.confusion_matrix.averages import experiment as averages
from core.lessons.one_hot_encoding.table import organisms
from core.lessons.syllabus import LESSONS
from core.lessons.threshold_playground.comparing.experiment import unpin
from core.ml.one_hot import EncodingError
from core.ml.own_points import read_edits
from core.wording import literal
from core.workshop import workshop
from core.workshop.class_codes import read_code
from core.workshop.class_pass import read_leadership, read_membership
from core.workshop.fields import WorkshopError
from core.workshop.own_question import experiment_of
from tests.support import ROOT

_PIECES = st.sampled_from([*"019aex .,;:/%!~_-+=&?*`|<>@[]{}\"'\\\n\t😀", "[[", "www.", "[],"])
_SHORT = st.lists(_PIECES, max_size=3).map("".join)


def repetitive(length):
    """A start, a short part over and over, and an end: what makes a pattern backtrack."""

    def build(start, part, end):
        return start + part * ((length - len(start + end)) // len(part)) + end

    return st.builds(build, _SHORT, _SHORT.filter(bool), _SHORT)


READERS = {  # each with a length that is at or over its limit
    "a number": (readings, 20_000),
    "an answer": (lambda text: line_as_html(literal(without_marks(text))), LONGEST_ANSWER),
    "points": (read_edits, 2500),
    "pinned curves": (unpin, 2000),
    "counts": (lambda text: edited.run(edited.MatrixSettings(matrix_counts=text)), 2000),
    "labels": (lambda text: averages.run(averages.AverageSettings(text, text)), 2000),
    "a typed table": (organisms.read_rows, organisms.MAX_CHARACTERS),
    "a class code": (read_code, 20_000),
    "a member's pass": (read_membership, 20_000),
    "a leader's pass": (read_leadership, 20_000),
    "progress": (progress_file.from_json, 20_000),
    "a workshop's link": (partial(workshop.from_link, lessons=LESSONS), 20_000),
    "a workshop's file": (partial(workshop.from_json, lessons=LESSONS), 20_000),
    "an experiment's link": (lambda text: experiment_of(f"models?{text}", LESSONS), 8000),
}


def peak_bytes(read, text):
    tracemalloc.start()
    try:
        with contextlib.suppress(progress_file.ProgressFileError, WorkshopError, EncodingError):
            read(text)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("name", READERS)
@settings(max_examples=25)
@given(data=st.data())
def test_a_reader_answers_or_says_why_not_in_little_memory(name, data):
    read, length = READERS[name]
    peak_bytes(read, "")  # a first call may import something
    assert peak_bytes(read, data.draw(repetitive(length))) < 5_000_000


@pytest.mark.parametrize("part", ["[],", "{},", '"ab",'])
def test_a_progress_file_of_millions_of_parts_is_not_parsed(part):
    text = f"[{part * 3_000_000}0]"
    assert peak_bytes(progress_file.from_json, text) < len(text)


@given(repetitive(LONGEST_NUMBER + 10))
def test_a_long_answer_is_no_number(text):
    assert readings(text) == []


@given(repetitive(20_000))
def test_no_long_text_gets_from_a_link_into_a_setting(text):
    for lesson in LESSONS:
        values = read_query(lesson, dict.fromkeys(lesson.parameters, text))
        assert max(len(str(value)) for value in values.values()) <= 2500


def test_every_text_box_has_a_limit():
    """The server cuts a box's text to `max_chars`, whatever the browser sends."""
    without = {
        path.relative_to(ROOT).as_posix()
        for path in (*ROOT.glob("ui/**/*.py"), *ROOT.glob("pages/*.py"))
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call)
        and ast.unparse(node.func).endswith((".text_input", ".text_area"))
        and "max_chars" not in [keyword.arg for keyword in node.keywords]
    }
    assert without == {"ui/tables/picker.py"}  # pasted cells have the limits of a file
