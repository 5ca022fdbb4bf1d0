"""Each path from its first screen to its last, by "Next" alone, and the glossary."""

import re
from urllib.parse import parse_qsl

import pyarrow as pa
import pytest

from core.course import checks
from core.course.exercise import Compute
from core.course.itinerary import stops_of
from core.course.links import exercise_query
from core.lessons.paths import PATHS
from core.lessons.syllabus import GLOSSARY, LESSONS
from core.wording import decimal, percent
from tests.core.test_exercises import at_setup
from tests.core.test_teaching import taught_by, terms_in
from tests.support import assert_healthy, open_page, page_text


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


@pytest.mark.parametrize("path", PATHS.values(), ids=PATHS)
@pytest.mark.walk
def test_next_leads_through_a_path_and_nothing_is_used_before_it_is_taught(path):
    app, too_early = open_page(), {}
    app.button_group[0].set_value(path.id).run()
    for place, screen in enumerate(path.screens):
        (link,) = links(app, "Next: ")
        follow(app, link)
        bars = [each.proto.text for each in app.main.get("progress")]
        assert bars[-1].startswith(f"**{place + 1} of {len(path.screens)}**")
        asked = re.findall(r'class="question">\s*\*\*(.+?)\*\*', page_text(app))
        assert asked == [task.title for task in path.tasks_of(screen)]
        assert "Set up" not in [button.label for button in app.button]
        if terms := terms_in(words_in_view(app)) - taught_by(path, place):
            too_early[f"{screen.lesson.path}: {screen.title}"] = sorted(terms)
    assert [link.page for link in links(app, "Next: ")] == ["progress"]
    assert not too_early


def chart_words(app):
    for chart in app.get("vega_lite_chart"):
        for dataset in chart.proto.datasets:
            table = pa.ipc.open_stream(dataset.data.data).read_all().to_pydict()
            texts = (cell for cells in table.values() for cell in cells if isinstance(cell, str))
            yield from (text for text in texts if not text.startswith("data:image/"))


@pytest.mark.parametrize(
    "stop",
    [stop for stop in stops_of(LESSONS) if isinstance(stop.exercise, Compute)],
    ids=lambda stop: stop.exercise.id,
)
@pytest.mark.walk
def test_a_figure_that_is_asked_for_is_not_printed_beside_the_question(stop):
    answer = stop.exercise.answer(at_setup(stop.exercise))
    app = open_page(stop.lesson.path, **exercise_query(stop.lesson, stop.exercise))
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


def test_the_glossary_says_when_nothing_matches():
    app = open_page("glossary")
    assert r"No term mentions “\*zzz\*”" in page_text(app.text_input[0].set_value("*zzz*").run())
