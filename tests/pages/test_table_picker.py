"""The picker and the column selectors, on a page of their own."""

import gc
import weakref

import pytest
from streamlit.testing.v1 import AppTest

from core.tables import read_table
from core.tables.footprint import bytes_to_hold, bytes_to_read
from tests.support import assert_healthy, open_questions, page_text
from tests.table_files import cells, workbook
from ui.tables.room import _waiting_room, server_room

PETS = b"id,kind,size,age\n11,cat,1.5,3\n12,dog,2.5,4\n13,cat,3.5,5\n"


def page():
    import streamlit as st

    from ui.cache import private
    from ui.tables.columns import choose_column, choose_columns, choose_optional_column
    from ui.tables.picker import pick_table

    if not st.checkbox("Elsewhere") and (table := pick_table()):
        private(len, table)
        one = choose_column("One", table.columns, key="one", help="")
        choose_columns("Some", [it for it in table.columns if it != one], key="some", help="")
        choose_optional_column("Maybe", table.columns, key="maybe", help="")


def widget(app, kind, label):
    (found,) = [each for each in app.get(kind) if each.label == label]
    return found


def change(app, kind, label, value=True):
    assert_healthy(widget(app, kind, label).set_value(value).run())


def upload(app, data, name="pets.csv"):
    assert_healthy(app.file_uploader[0].set_value((name, data, "text/csv")).run())


def table_in(app):
    return app.session_state["_table_file"].table


@pytest.fixture
def app():
    return assert_healthy(AppTest.from_function(page, default_timeout=60).run())


def test_it_states_the_limits_then_shrinks_to_a_line(app):
    assert "50 MB, 1,000,000 rows and 1,000 columns" in page_text(app)
    upload(app, PETS)
    assert "3 rows, 4 columns" in page_text(app)
    assert (len(app.file_uploader), len(app.dataframe), len(app.caption)) == (0, 0, 0)


def test_pasted_cells(app):
    app.text_area[0].set_value("a\tb\nx\t0,5\n")
    change(app, "button", "Use these cells")
    assert cells(table_in(app)) == {"a": ["x"], "b": [0.5]}


def test_choices_last_until_the_table_is_removed(app):
    upload(app, PETS)
    assert (widget(app, "selectbox", "One").value, app.multiselect[0].value) == (
        "kind",
        ["size", "age"],
    )
    change(app, "multiselect", "Some", ["age", "size"])
    change(app, "selectbox", "One", "size")
    change(app, "selectbox", "Maybe", "id")
    change(app, "checkbox", "Elsewhere", True)
    change(app, "checkbox", "Elsewhere", False)
    assert [each.value for each in app.selectbox] == ["size", "id"]
    assert app.multiselect[0].value == ["age"]

    change(app, "button", "Remove")
    assert "_table_file" not in app.session_state
    assert "_private_results" not in app.session_state
    upload(app, PETS)
    assert [each.value for each in app.selectbox] == ["kind", None]


def test_a_question_goes_away_once_answered(app):
    upload(app, b"a;b\nx;1.234\ny;2\n")
    assert cells(table_in(app))["b"] == [1234, 2]
    assert_healthy(open_questions(app)[1].click().run())
    assert cells(table_in(app))["b"] == [1.234, 2]
    assert "Which number" not in page_text(app)


def test_a_lesson_gets_no_table_until_the_rows_at_the_top_are_settled(app):
    upload(app, b"a,b\nAge?,Pet?\n3,cat\n4,dog\n5,cat\n")
    guess = {1: "Names", 2: "Skipped", 3: "Data", 4: "Data"}
    assert app.dataframe[0].value["Our guess"].to_dict() == guess
    assert not app.selectbox
    assert_healthy(open_questions(app)[0].click().run())
    assert widget(app, "selectbox", "One").options == ["a", "b"]
    change(app, "toggle", "Check or change")
    change(app, "selectbox", "Column names", 2)
    change(app, "selectbox", "Data starts", 4)
    assert cells(table_in(app)) == {"Age?": [4, 5], "Pet?": ["dog", "cat"]}
    change(app, "selectbox", "Column names", 0)
    change(app, "selectbox", "Data starts", 5)
    assert cells(table_in(app)) == {"Column 1": [5], "Column 2": ["cat"]}


def test_guesses_can_be_corrected_and_undone(app):
    upload(app, b"porch,rooms\nNone,1\nOpen,2\nOpen,3\nTotal,6\n")
    as_guessed = cells(table_in(app))
    assert "as a total" in page_text(app)
    change(app, "toggle", "Check or change")
    change(app, "multiselect", "Columns of numbers", [])
    change(app, "multiselect", "Values that mean missing", [("porch", "None")])
    change(app, "toggle", "Keep rows that look like units, a summary or a footnote")
    assert cells(table_in(app)) == {"porch": [None, "Open", "Open", "Total"], "rooms": [*"1236"]}
    change(app, "button", "Undo my changes")
    assert cells(table_in(app)) == as_guessed


def test_a_file_that_fails_can_be_rescued_with_the_controls(app):
    upload(app, b"a,b\n1,2\n3,4\n5,6,7\n")
    assert "Row 4 has more" in app.warning[0].value
    assert app.code[0].value.startswith("a,b\n1,2")
    change(app, "selectbox", "Separator", ";")
    assert (len(table_in(app)), len(app.warning)) == (3, 0)


def test_choosing_a_sheet(app):
    upload(app, workbook(First=[["a", "b"], [1, 2]], Second=[["c", "d"], [3, 4]]), "two.xlsx")
    change(app, "selectbox", "Sheet", "Second")
    assert cells(table_in(app)) == {"c": [3], "d": [4]}


def test_one_visitor_never_sees_the_table_of_another(app):
    upload(app, PETS)
    other = AppTest.from_function(page, default_timeout=60).run()
    assert len(other.file_uploader) == 1
    assert "pets" not in page_text(other)


def test_an_empty_file_is_reported(app):
    upload(app, b"")
    assert "empty" in app.warning[0].value


def test_removing_a_table_frees_it(app):
    upload(app, PETS + b"14,owl,1,1\n")  # which no other test's visitor holds
    table = weakref.ref(table_in(app))
    change(app, "button", "Remove")
    gc.collect()
    assert table() is None


@pytest.fixture
def leave_free():
    """Has another visitor take all of the server's room for tables but so many bytes."""
    room = server_room()

    def take(free):
        room.release("test session id")  # every AppTest is this session
        assert room.share("other", {"other": 250_000_000 - free})

    yield take
    room.release("other")


@pytest.fixture
def _no_room_to_wait(leave_free):
    leave_free(0)
    _waiting_room().release("test session id")
    assert _waiting_room().share("other", {"other": 50_000_000})
    yield
    _waiting_room().release("other")


def test_a_file_that_is_turned_away_can_be_tried_again_with_no_upload(app, leave_free):
    leave_free(0)
    upload(app, PETS)
    change(app, "button", "Try again")
    assert "Your file is kept" in app.warning[0].value
    assert (table_in(app), server_room().claimed("test session id")) == (None, 0)
    leave_free(1_000_000)
    change(app, "button", "Try again")
    assert (len(table_in(app)), len(app.warning)) == (3, 0)
    assert _waiting_room().claimed("test session id") == 0


@pytest.mark.usefixtures("_no_room_to_wait")
def test_a_file_that_cannot_even_wait_is_not_kept(app):
    upload(app, PETS)
    assert "Load it again" in app.warning[0].value
    assert "_table_file" not in app.session_state
    assert app.file_uploader[0].value is None


@pytest.mark.usefixtures("_no_room_to_wait")
def test_pasted_cells_that_there_is_no_room_for_stay_in_their_box(app):
    app.text_area[0].set_value(PETS.decode())
    change(app, "button", "Use these cells")
    assert "no room for yours" in app.warning[0].value
    assert app.text_area[0].value == PETS.decode()


def test_a_table_that_proves_too_large_once_read_can_be_tried_again(app, leave_free):
    leave_free(bytes_to_read(PETS))
    upload(app, PETS)
    assert "no room for yours" in app.warning[0].value
    assert _waiting_room().claimed("test session id") == len(PETS)
    leave_free(1_000_000)
    change(app, "button", "Try again")
    assert (len(table_in(app)), len(app.warning)) == (3, 0)


def test_a_full_server_lets_you_correct_your_table_and_takes_its_room_back(app, leave_free):
    leave_free(bytes_to_hold(PETS, read_table(PETS, "pets.csv")))
    upload(app, PETS)
    assert not server_room().share("third", {"third": 1})
    change(app, "toggle", "Check or change")
    change(app, "selectbox", "Decimal mark", ".")
    change(app, "selectbox", "Encoding", "latin-1")
    assert (len(table_in(app)), len(app.warning)) == (3, 0)
    change(app, "button", "Remove")
    assert server_room().claimed("test session id") == 0


def test_a_legacy_encoding_is_named_in_view_with_its_menu(app):
    upload(app, "miasto,n\nŁódź,1\nKraków,2\n".encode("cp1250"))
    assert "read as Windows" in app.caption[0].value.replace("\\", "")
    change(app, "selectbox", "Encoding", "cp1250")
    assert cells(table_in(app))["miasto"] == ["Łódź", "Kraków"]
    change(app, "toggle", "Check or change")
    assert widget(app, "selectbox", "Encoding").value == "cp1250"  # and there is only one


def test_the_number_for_widget_keys_changes_with_the_file():
    def numbered():
        import streamlit as st

        from ui.tables import state

        first = state.version()
        state.start_afresh()
        st.text(state.version() - first)

    assert AppTest.from_function(numbered, default_timeout=60).run().text[0].value == "1"


def target_page():
    from ui.tables.picker import pick_table
    from ui.tables.questions import asking
    from ui.tables.target_picker import choose_model_columns

    if table := pick_table():
        with asking():
            choose_model_columns(table)


def test_a_new_target_takes_only_itself_out_of_the_features():
    app = AppTest.from_function(target_page, default_timeout=60).run()
    upload(app, b"label,a,b,c,d\nx,1,2,3,4\ny,5,6,7,8\n")

    def features_for(target):
        change(app, "selectbox", "Target", target)
        return app.multiselect[0].value

    assert app.multiselect[0].value == ["a", "b", "c", "d"]
    assert features_for("d") == ["label", "a", "b", "c"]
    assert features_for("a") == ["label", "b", "c", "d"]
    assert_healthy(app.multiselect[0].set_value(["b"]).run())
    assert features_for("label") == ["b", "a"]
