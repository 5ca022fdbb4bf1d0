"""Where a learner brings a table, and sees how it was read."""

import zlib
from functools import partial

import streamlit as st
from streamlit.typing import UploadedFile

from core.tables import ReadOptions, Table
from core.tables.limits import LIMITS, MAX_BYTES, MAX_PASTE_BYTES, MEGABYTE
from core.wording import counted, literal
from core.workshop.handout import LARGEST_TABLE_MB
from ui import bridge
from ui.internals import forget_upload
from ui.tables import handed_out
from ui.tables import state as table_state
from ui.tables.columns import show_error
from ui.tables.details import details, encoding_menu, has_legacy_encoding, sheet_menu
from ui.tables.questions import ask
from ui.tables.state import DETAILS_SWITCH, NO_ROOM_TO_WAIT, PASTE_BOX, PASTED, UPLOAD_BOX, Loaded
from ui.widgets import key_of, listener

_LOST = (
    "Your table is no longer here, so please load it again. The server forgets a table when you "
    "reload the page, when you are disconnected for a while, or when the server restarts."
)
_PRIVACY = (
    "Your table is kept in the server's memory for this visit, and is not shown to other visitors. "
    "If someone else loads exactly the same file, the server keeps one copy until you have both "
    "left. They do not see your file's name or your choices."
)
_TOO_MUCH_TO_PASTE = (
    f"That is more than {MAX_PASTE_BYTES // MEGABYTE} MB of text, which is too much to paste. Save "
    f"the cells as a CSV file and upload that. A file may be up to {MAX_BYTES // MEGABYTE} MB."
)


def pick_table(wanted: str = "", *, to_hand_out: bool = False) -> Table | None:
    """The visitor's table, or None until there is one. Call it at most once in a run.

    `wanted` is a sentence on what this step needs, which is shown until a table is loaded.
    A leader picks one `to_hand_out` with a workshop, which has a lower limit and no privacy.
    """
    if not to_hand_out:
        handed_out.hand_over()
    file = table_state.loaded()
    with st.container(key="table-picker", border=True, gap="xsmall"):
        was_lost = _was_lost(file)
        if file is None:
            _offer(wanted, was_lost, to_hand_out)
            return None
        with st.container(key="table-reading"):
            table_state.read(file)
        _summary(file)
        if not to_hand_out:
            handed_out.offer()
        return table_state.current_table()


def _was_lost(file: Loaded | None) -> bool:
    """Whether this tab had a table in an earlier visit, and has not been given one since."""
    is_first = key_of(UPLOAD_BOX) == UPLOAD_BOX
    state = {"hasTable": file is not None, "isFirst": is_first}
    answer = bridge.mount("lost_table", data=state, on_lost_change=lambda: None)
    return is_first and bool(answer.get("lost"))


def _offer(wanted: str, was_lost: bool, to_hand_out: bool) -> None:
    # The reason comes late. If it moved the upload box, a file that was on its way would be lost.
    with st.container(gap="xsmall"):
        if was_lost and not to_hand_out:
            st.info(_LOST, icon=":material/history:")
        if wanted:
            st.markdown(wanted)
        if not to_hand_out:
            handed_out.offer()
    upload, paste = st.tabs(["Upload a file", "Paste cells"])
    upload.file_uploader(
        "A CSV, TSV or Excel file",
        key=key_of(UPLOAD_BOX),
        max_upload_size=LARGEST_TABLE_MB if to_hand_out else None,
        on_change=listener(UPLOAD_BOX, _take_upload),
    )
    with paste.form("table-paste-form", border=False):
        st.text_area("Cells copied from a spreadsheet, with their header", key=key_of(PASTE_BOX))
        st.form_submit_button("Use these cells", on_click=listener(PASTE_BOX, _take_paste))
    guard = bridge.mount("paste_limit", data=MAX_PASTE_BYTES, on_refused_change=lambda: None)
    if guard.get("refused"):
        show_error(_TOO_MUCH_TO_PASTE)
    if st.session_state.get("_table_refused"):
        show_error(NO_ROOM_TO_WAIT)
    if not to_hand_out:
        st.caption(f"{LIMITS} {_PRIVACY}")


def _take_upload(upload: UploadedFile | None) -> None:
    if upload is None:
        return
    if not _take(upload.name, upload.getvalue()):
        table_state.start_afresh()  # or the upload box would hold on to the file
    forget_upload(upload)


def _take_paste(text: str) -> None:
    if text.strip():
        _take(PASTED, text.encode("utf-8", errors="replace"))


def _take(name: str, data: bytes) -> bool:
    is_taken = table_state.load(name, data)
    st.session_state["_table_refused"] = not is_taken
    return is_taken


def _summary(file: Loaded) -> None:
    """One line, and below it only what needs the learner's attention."""
    table = file.table
    name = "Pasted cells" if file.name == PASTED else literal(file.name)
    line = f":material/table: **{name}**"
    if table is not None:
        line += f" · {counted(len(table), 'row')}, {counted(len(table.columns), 'column')}"
        if folded := sum(not note.attention for note in table.notes):
            line += f" · {counted(folded, 'note')} on how it was read"
    with st.container(horizontal=True, vertical_alignment="center", key="table-summary"):
        st.markdown(line, width="stretch")
        if file.sheets and len(file.sheets) > 1:
            sheet_menu(file)
        if has_legacy_encoding(file):
            encoding_menu(file)
        is_open = table is None or st.toggle("Check or change", key=key_of(DETAILS_SWITCH))
        st.button(
            "Remove",
            icon=":material/close:",
            type="tertiary",
            help="Forget this table. It stays on the server only if someone else is using it.",
            key="table-remove",
            on_click=table_state.remove,
        )
    if table is None:
        show_error(file.error or "")
    else:
        for question in table.questions[:1]:  # the next appears once it is answered
            # A second tap on a button must not answer the question that takes its place.
            name = f"file-{zlib.crc32(question.text.encode())}"
            ask(name, question, partial(_read_as, dict(question.answers)))
        for note in [each for each in table.notes if each.attention and not table.questions]:
            st.caption(f":orange[:material/warning:] {literal(note.text)}")
    if file.can_try_again:
        st.button("Try again", on_click=table_state.read_again, args=(file.options,))
    # No correction helps a file that is only waiting, but one that was made may need undoing.
    if is_open and not (file.can_try_again and file.options == ReadOptions()):
        details(file)


def _read_as(options: dict[str, ReadOptions], answer: str) -> None:
    table_state.read_again(options[answer])
