"""The words around an experiment: prose with glossary tooltips, folds, code and downloads."""

import html
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from textwrap import dedent
from typing import Any

import streamlit as st

from core.course.glossary_marks import TERM
from core.examples.reading import DataFile
from core.lessons.syllabus import GLOSSARY
from core.wording import literal
from ui.runtime import in_turn

_KINDS = {
    ".py": "text/x-python",
    ".ipynb": "application/x-ipynb+json",
    ".txt": "text/plain",
    ".csv": "text/csv",
    ".html": "text/html",
    ".json": "application/json",
}


def prose(text: str) -> None:
    """Markdown in which [[recall]] or [[features|feature]] gets its glossary entry as a tooltip.

    A learner's own text must go through `core.wording.literal` first.
    """
    st.markdown(TERM.sub(_with_tooltip, dedent(text)), unsafe_allow_html=True)


def _with_tooltip(match: re.Match[str]) -> str:
    meaning = html.escape(meaning_of(match[2] or match[1]))
    return f'<span class="term" tabindex="0" aria-description="{meaning}">{match[1]}</span>'


def meaning_of(term: str) -> str:
    """A glossary entry, for the `help` of a metric or control."""
    return GLOSSARY[" ".join(term.lower().split())]


def notice(text: str) -> None:
    """The one thing to notice in an experiment, as its controls stand now."""
    block('class="notice"', text)


def block(attributes: str, text: str) -> None:
    """Prose inside a `div` with these attributes."""
    prose(f"<div {attributes}>\n\n{dedent(text).strip()}\n\n</div>")


def fold(label: str) -> Any:
    """Detail that is folded away until asked for."""
    return st.expander(label)


def lazy_fold(label: str, draw: Callable[..., Any], *arguments: Any, is_open: bool = False) -> None:
    """A fold that is made only while it is open. `draw` returns Markdown, or draws by itself."""
    folded = st.expander(label, is_open, key=f"fold-{label}", on_change="rerun")
    with folded:
        if folded.open and isinstance(text := draw(*arguments), str):
            prose(text)


def show_code(
    write: Callable[[], str],
    file_name: str,
    *,
    label: str = "Show the code",
    reads: Path | DataFile | None = None,
) -> None:
    """A script for the current settings, to copy or download, and the file that it `reads`."""
    folded = st.expander(label, icon=":material/code:", key=f"code-{file_name}", on_change="rerun")
    with folded:
        if folded.open:  # or every visitor would fetch the 1.6 MB that colour code
            script = write()
            st.code(script, wrap_lines=True)
            _downloads(script, file_name, reads)


def _downloads(script: str, file_name: str, reads: Path | DataFile | None) -> None:
    with st.container(horizontal=True):
        download(f"Download {file_name}", lambda: script, file_name, key=f"download-{file_name}")
        if isinstance(reads, Path):
            download(f"Download {reads.name}, which it reads", reads.read_bytes, reads.name)
        elif reads:
            offer_data(reads, reader="it", key=f"data-{file_name}")


def offer_data(file: DataFile, *, reader: str, key: str) -> None:
    """A button for the file that some code reads, unless the learner has that file."""
    if file.make:
        label = f"Download {literal(file.name)}, which {reader} reads"
        download(label, partial(in_turn, file.make), file.name, key=key)


def download(label: str, make: Callable[[], str | bytes], file_name: str, **options: Any) -> None:
    """A button for a file that is made only when it is clicked."""
    options.setdefault("icon", ":material/download:")
    kind = _KINDS[Path(file_name).suffix]
    st.download_button(label, make, file_name, kind, on_click="ignore", **options)
