"""What a question must not give away, and the glossary."""

import re
from urllib.parse import parse_qsl

import pyarrow as pa
import pytest

from core.course import checks
from core.course.exercise import Compute
from core.course.glossary import entries_of, matching
from core.course.itinerary import stops_of
from core.lessons.paths import WHOLE
from core.lessons.syllabus import GLOSSARY, LESSONS
from core.wording import decimal, percent
from tests.core.test_exercises import at_setup
from tests.support import assert_healthy, open_page, open_spot, page_text

# A live threshold's chart comes with a name for each of its stops.
NOT_FIGURES = ("data:image/", "Threshold ")


def links(app, start):
    return [link.proto for link in app.main.get("page_link") if link.proto.label.startswith(start)]


def follow(app, link):
    app.switch_page(f"pages/{link.page}.py")
    app.query_params.clear()
    app.query_params.update(parse_qsl(link.query_string))
    assert_healthy(app.run())


def words_in_view(app):
    """What the step says outside its folds. The lesson's aim may name what is still to come."""
    folded = {each.value for fold in app.expander for each in fold.markdown}
    texts = [each.value for each in app.main.markdown if each.value not in folded]
    return re.sub(r"<[^>]*>", "", "\n".join(texts))


def test_the_ending_leads_to_the_first_beat_that_the_short_path_left_out():
    app = open_page("ending")
    follow(app, *links(app, "Take the whole course"))
    assert 'data-spot="what_is_ml/Three tasks/1"' in page_text(app)
    assert f" of {len(WHOLE.screens)}<" in page_text(app)


def chart_words(app):
    for chart in app.get("vega_lite_chart"):
        for dataset in chart.proto.datasets:
            table = pa.ipc.open_stream(dataset.data.data).read_all().to_pydict()
            texts = (cell for cells in table.values() for cell in cells if isinstance(cell, str))
            yield from (text for text in texts if not text.startswith(NOT_FIGURES))


@pytest.mark.parametrize(
    "stop",
    [stop for stop in stops_of(LESSONS) if isinstance(stop.exercise, Compute)],
    ids=lambda stop: stop.exercise.id,
)
@pytest.mark.walk
def test_a_figure_that_is_asked_for_is_not_printed_beside_the_question(stop):
    answer = stop.exercise.answer(at_setup(stop.exercise))
    app = open_spot(stop.spot)
    shown = " ".join([words_in_view(app), *(each.value for each in app.metric), *chart_words(app)])
    spellings = {
        checks.solution_of(stop.exercise, stop.step.run).answer,
        decimal(answer),
        percent(answer),
    }
    # A small whole number is bound to turn up, on an axis or as some other count.
    spellings -= {str(count) for count in range(21)}
    assert not spellings & set(re.findall(r"\d[\d,]*(?:\.\d+)?%?", shown))


def test_the_glossary_links_every_term_to_the_step_that_teaches_it():
    app = open_page("glossary")
    assert len(links(app, "See it in")) == len(GLOSSARY)
    app.text_input[0].set_value("cross validation").run()
    assert app.main.markdown[0].value.startswith("**Cross-validation**")
    follow(app, links(app, "See it in")[0])
    assert app.session_state["ml_step"] == "Hidden points"


@pytest.mark.parametrize(
    ("typed", "term"), [("R2", "R²"), ("kmeans", "k-means"), ("regularization", "Regularisation")]
)
def test_the_glossary_finds_other_spellings(typed, term):
    assert matching(entries_of(LESSONS), typed)[0].name == term


def test_the_glossary_says_when_nothing_matches():
    app = open_page("glossary")
    assert r"No term mentions “\*zzz\*”" in page_text(app.text_input[0].set_value("*zzz*").run())
