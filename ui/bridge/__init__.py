"""The app's only JavaScript: the few things that Python can't ask of a browser.

Under AppTest, and for a moment after a page loads, the browser has not answered. Every page
must draw in full without an answer.
"""

from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

_FOLDER = Path(__file__).parent


@cache
def _source(name: str) -> str:
    if name != "page":
        return (_FOLDER / f"{name}.js").read_text(encoding="utf-8")
    # The scripts in page/ start once and stay. As one element they are sent only once, too.
    files = sorted(_FOLDER.glob("page/*.js"))
    blocks = "".join(f"{{\n{file.read_text(encoding='utf-8')}start();\n}}\n" for file in files)
    once = "const isNew = !window.firstFit; (window.firstFit ??= {}).component = component;"
    return f"export default function (component) {{ {once} if (!isNew) return;\n{blocks}}}"


def mount(name: str, *, key: str = "", **options: Any) -> Any:
    """Run `name`.js on the page. Options go to the Streamlit component.

    A script that runs twice on one page needs a `key` for each.
    """
    # Registered on every run because each Streamlit runtime has its own registry.
    component = st.components.v2.component(f"firstfit_{name}", js=_source(name))
    return component(key=f"bridge-{key or name}", **options)
