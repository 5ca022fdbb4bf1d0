"""Only ui/internals.py reaches inside Streamlit. tests/browser/test_internals.py has a server."""

import re
from pathlib import Path
from unittest.mock import Mock

import pytest
import streamlit
from streamlit.runtime.media_file_manager import MediaFileManager, MediaFileMetadata
from streamlit.runtime.memory_media_file_storage import MemoryMediaFileStorage
from streamlit.testing.v1 import AppTest

from tests.support import ROOT
from tests.test_architecture import imports
from ui import internals

DOCUMENTED = {"typing", "errors"}


def is_internal(name):
    is_submodule = name[0] == "streamlit" and len(name) > 1 and name[1] not in DOCUMENTED
    return is_submodule or name[0] == "starlette"


def test_no_other_module_imports_what_is_internal():
    paths = [ROOT / "streamlit_app.py", *ROOT.glob("ui/**/*.py"), *ROOT.glob("pages/*.py")]
    reaching_in = {path for path in paths for _, name in imports(path) if is_internal(name)}
    assert reaching_in == {ROOT / "ui/internals.py"}


def test_a_run_knows_its_session_and_how_it_began():
    def page():
        import streamlit as st

        from ui import internals

        st.session_state["session"] = internals.this_session()
        st.session_state["began"] = internals.went_back_or_forward(), internals.is_fragment_run()

    app = AppTest.from_function(page, default_timeout=120).run()
    assert not app.exception
    assert app.session_state["session"]
    assert app.session_state["began"] == (False, False)


def test_streamlits_front_end_has_every_name_that_our_styles_and_scripts_use():
    def names_in(paths):
        texts = (path.read_text(encoding="utf-8") for path in paths)
        return {name for text in texts for name in re.findall(r"\bst[A-Z]\w+", text)}

    ours = names_in([*ROOT.glob("ui/bridge/**/*.js"), *ROOT.glob("ui/styles/**/*.css")])
    theirs = names_in(Path(streamlit.__file__).parent.glob("static/**/*.js"))
    assert {"stMetricDelta", "stLayoutWrapper"} <= ours
    assert ours - theirs == set()


def test_a_setting_that_starlette_has_dropped_is_not_set_in_silence(monkeypatch):
    monkeypatch.delattr(internals.MultiPartParser, "spool_max_size")
    with pytest.raises(AttributeError):
        internals.keep_uploads_in_memory(1)


def test_a_download_goes_when_the_time_of_its_last_click_is_up_whatever_runs_end(monkeypatch):
    monkeypatch.setattr(MediaFileMetadata, "mark_for_delete", None)  # to put these back afterwards
    monkeypatch.setattr(MediaFileManager, "execute_deferred", None)
    monkeypatch.setattr(internals.threading, "Timer", timer := Mock())
    internals.keep_downloads_for(15)
    files = MediaFileManager(MemoryMediaFileStorage("/media"))
    button = files.add_deferred(lambda: "a,b", "text/csv", "0", "a.csv")
    (url,) = {files.execute_deferred(button) for _ in range(2)}
    for _ in range(5):
        files.remove_orphaned_files()
    for (_, ring, arguments), _ in timer.call_args_list:
        assert files.read_file(url.removeprefix("/media/"))
        ring(*arguments)
    assert files.read_file(url.removeprefix("/media/")) is None
