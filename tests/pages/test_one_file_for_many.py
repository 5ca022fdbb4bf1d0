"""Visitors with identical files share the work, but neither names nor choices."""

import gc
import json
import weakref

import numpy as np
import pandas as pd
import pytest
from streamlit.testing.v1 import AppTest

from tests.pages.test_table_picker import change, table_in, upload
from tests.pages.test_tables_are_freed import STEPS
from tests.support import accept_suggestions, assert_healthy, open_folds, open_page, page_text


def handout(seed):
    random = np.random.default_rng(seed)
    frame = pd.DataFrame({"score": random.random(80), "size": random.random(80)})
    frame["label"], frame["predicted"] = ["yes", "no"] * 40, random.choice(["yes", "no"], 80)
    return frame.to_csv(index=False).encode()


def page():
    import numpy as np
    import streamlit as st

    from ui.cache import private
    from ui.tables.columns import choose_column
    from ui.tables.picker import pick_table

    if table := pick_table():
        column = choose_column("Column", table.columns, key="one", help="")
        st.session_state["work"](private, table, column)
        private(np.zeros, st.session_state["length"])


def visitor(data, name, work=lambda *_: None, length=0):
    app = AppTest.from_function(page, default_timeout=60)
    app.session_state["work"], app.session_state["length"] = work, length
    upload(app.run(), data, name)
    return app


def test_identical_bytes_are_worked_on_once_and_go_with_the_last_holder():
    calls, results = [], weakref.WeakSet()

    class Result:
        def __init__(self, table, column):
            calls.append(column)
            results.add(self)

    def work(private, table, column):
        private(Result, table, column)

    ann, bob = (visitor(handout(1), name, work) for name in ("ann.csv", "bob.csv"))
    assert ann.session_state["_table_file"].data is bob.session_state["_table_file"].data
    assert table_in(ann) is table_in(bob)
    assert calls == ["score"]
    change(bob, "selectbox", "Column", "size")
    assert (ann.run().selectbox[0].value, calls) == ("score", ["score", "size"])

    held = [weakref.ref(table_in(ann)), weakref.ref(ann.session_state["_table_file"].content)]
    change(ann, "button", "Remove")
    gc.collect()
    assert (len(results), [each() is None for each in held]) == (1, [False, False])
    change(bob, "button", "Remove")
    gc.collect()
    assert (len(results), [each() is None for each in held]) == (0, [True, True])


def test_reading_it_another_way_leaves_the_other_visitor_alone():
    ann, bob = (visitor(handout(2), name) for name in ("ann.csv", "bob.csv"))
    change(bob, "toggle", "Check or change")
    change(bob, "selectbox", "Data starts", 12)
    assert (len(table_in(ann.run())), len(table_in(bob))) == (80, 70)


def test_the_results_of_idle_visitors_make_way(monkeypatch):
    monkeypatch.setattr("ui.tables.room.bytes_for_results", lambda: 2_000_000)
    apps = [visitor(handout(3), "a.csv", length=100_000 + extra) for extra in (0, 1, 1, 2)]
    kept = [bool(app.session_state["_private_results"].kept) for app in apps]
    assert kept == [False, True, True, True]  # 0.8 MB each, and two of them are one
    assert_healthy(apps[0].run())


def test_a_job_that_was_stopped_says_so_and_can_be_tried_again(monkeypatch):
    app = open_page("models", model_data="Your file")
    with monkeypatch.context() as patch:
        patch.setattr("ui.runtime._LONGEST_JOB_SECONDS", 0)
        upload(app, handout(4))
    assert "was stopped" in assert_healthy(app.run()).warning[0].value
    change(app, "button", "Try again")
    assert "Held-out accuracy" in [each.label for each in app.metric]


@pytest.mark.parametrize(("path", "query"), STEPS.values(), ids=STEPS)
@pytest.mark.walk
def test_a_page_and_its_code_name_only_the_visitors_own_file(path, query):
    first, second = open_page(path, **query), open_page(path, **query)
    upload(first, handout(5), "wombat.csv")
    upload(second, handout(5), "quokka's.csv")
    assert table_in(first) is table_in(second)
    scripts = [each.value for each in open_folds(second).code]
    everything = "\n".join([page_text(second), *scripts])
    assert "wombat" not in everything
    assert all('"quokka\'s.csv"' in script for script in scripts if "read_csv" in script)


def test_the_projects_downloads_name_only_the_visitors_own_file(monkeypatch):
    makers = {}
    monkeypatch.setattr(
        "streamlit.download_button", lambda _, make, name, *__, **___: makers.update({name: make})
    )
    for name in ("wombat.csv", '<b>"quokka".csv'):
        app = open_page("penguin_project", project_step="Take it away", project_data="Your file")
        upload(app, handout(6), name)
        accept_suggestions(app)
        assert_healthy(app.button(key="open-test-rows").click().run())
    report, notebook = makers["project_report.html"](), makers["project.ipynb"]()
    assert "in &lt;b&gt;&quot;quokka&quot;.csv</h1>" in report
    assert any(repr(name) in "".join(cell["source"]) for cell in json.loads(notebook)["cells"])
    assert "wombat" not in report + notebook


@pytest.mark.parametrize(("path", "query"), STEPS.values(), ids=STEPS)
@pytest.mark.walk
def test_a_script_that_reads_a_cleaned_copy_comes_with_it(path, query):
    app = open_page(path, **query)
    upload(app, handout(7) + b"Total,1,,\n", "wombat.csv")
    scripts = [each.value for each in open_folds(app).code if "read_csv" in each.value]
    offers = [each for each in app.get("download_button") if "cleaned" in each.proto.label]
    assert len(offers) == len(scripts)
    assert all("wombat_cleaned.csv" in script for script in scripts)
