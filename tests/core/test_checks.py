"""Reading typed numbers, and the replies to them."""

import math
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.course import checks
from core.course.progress import Outcome
from core.course.typed_numbers import readings, written
from tests.toy_course import COMPUTE, PREDICT, Jar, red_share


@pytest.mark.parametrize(
    "text", ["0.84", "0,84", "84%", "84 %", "84,0%", "21/25", " 21 / 25 ", ".84", ",84", "8.4e-1"]
)
def test_every_way_to_write_a_share(text):
    assert readings(text) == [pytest.approx(0.84)]


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("−0.5", [-0.5]),
        ("+3", [3]),
        ("0,840", [0.84]),
        ("1,250", [1250, 1.25]),
        ("1.250", [1.25, 1250]),
        ("7,164.9", [7164.9]),
        ("7.164,9", [7164.9]),
        ("7\u202f164,9", [7164.9]),
        ("1,000,000", [1e6]),
        ("€160", [160]),
        ("160 €", [160]),
        ("−$1.5", [-1.5]),
        pytest.param("9" * 20_000, [], id="too long"),
        ("10 times", [10]),
        ("10.4x", [10.4]),
        ("about 10.4 ×", [10.4]),
        ("41 false alarms", [41]),
        ("34 per cent", [0.34]),
        ("2 thousand", []),
        ("Undefined", [None]),
        ("0/0", [None]),
    ],
)
def test_signs_and_separators(text, values):
    assert readings(text) == values


@pytest.mark.parametrize(
    "text", ["", "%", "nan", "inf", "1e999", "1/0", "1/2/3", "1_0", "0.8.4", "1 2", "--1", "²", "a"]
)
def test_what_is_no_number(text):
    assert readings(text) == []


@given(st.text() | st.text("0123456789.,/%e- "))
def test_any_text_gives_finite_numbers_or_none(text):
    assert all(value is None or math.isfinite(value) for value in readings(text))


@given(st.floats(-1e9, 1e9), st.sampled_from([1e-5, 0.002, 0.01, 0.05, 0.5, 5]))
def test_a_written_answer_reads_back_within_its_tolerance(value, tolerance):
    assert abs(readings(written(value, tolerance))[0] - value) <= tolerance


@pytest.mark.parametrize(
    ("share", "text", "outcome", "words"),
    [
        (0.84, "0.85", Outcome.RIGHT, ""),
        (0.84, "0.83", Outcome.RIGHT, ""),
        (0.84, "0.8501", Outcome.WRONG, "a little too high"),
        (0.84, "0.5", Outcome.WRONG, "too low"),
        (0.84, "4/25", Outcome.WRONG, "blue share"),
        (0.84, "84", None, "% sign"),
        (0.84, "undefined", Outcome.WRONG, "there is a number"),
        (0.84, " ", None, "Type a number"),
        (None, "0/0", Outcome.RIGHT, ""),
        (math.nan, "undefined", Outcome.RIGHT, ""),
        (None, "0", Outcome.WRONG, "divide by"),
    ],
)
def test_the_reply_to_a_number(share, text, outcome, words):
    verdict = checks.check(replace(COMPUTE, share=False), text, share)
    assert verdict.outcome == outcome
    assert words in verdict.message


def test_a_solution_follows_the_settings_on_screen():
    assert checks.solution_of(COMPUTE, red_share, on_screen=Jar(red=4)).answer == "0.50"
    assert checks.solution_of(COMPUTE, red_share).answer == "0.84"


def test_the_right_option_turns_up_in_every_place():
    copies = [replace(PREDICT, id=f"copy-{number}") for number in range(20)]
    assert {checks.options_of(copy).index(PREDICT.right) for copy in copies} == {0, 1, 2}


@pytest.mark.parametrize(
    ("typed", "reply"), [("34", ""), ("20", "too low"), ("50", "too high"), ("0.2", "too low")]
)
def test_a_plain_number_stands_for_a_percentage_where_a_share_is_asked_for(typed, reply):
    verdict = checks.check(COMPUTE, typed, 0.34)
    assert verdict.outcome == (Outcome.WRONG if reply else Outcome.RIGHT)
    assert reply in verdict.message
