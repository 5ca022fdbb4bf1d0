"""The app for `streamlit run serve.py`: sent compressed, and warm before the first learner comes.

Community Cloud runs streamlit_app.py itself.
"""

import gzip
import importlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import streamlit as st
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware
from starlette.requests import Request
from starlette.responses import Response

from ui import runtime

_FOLDER = Path(__file__).parent
_compressed: dict[str, bytes] = {}  # by each file's ETag, which no visitor can choose


async def compress_once(request: Request, call_next: Any) -> Any:
    """Streamlit would send its scripts as they are, at four times the size."""
    response = await call_next(request)
    is_script = request.method == "GET" and request.url.path.endswith((".js", ".css"))
    tag = response.headers.get("etag") if is_script and response.status_code == 200 else None
    is_wanted = "gzip" in request.headers.get("accept-encoding", "")
    if not (tag and is_wanted) or "content-encoding" in response.headers:
        return response
    body = b"".join([part async for part in response.body_iterator])
    if tag not in _compressed:
        _compressed[tag] = gzip.compress(body)
    del response.headers["content-length"]
    response.headers.update({"content-encoding": "gzip", "vary": "accept-encoding"})
    return Response(_compressed[tag], headers=response.headers)


@asynccontextmanager
async def warm_up(_: st.App) -> AsyncIterator[None]:
    """Load the course and its libraries, which takes some seconds."""
    for file in sorted(_FOLDER.glob("ui/**/[a-z]*.py")):
        importlib.import_module(".".join(file.relative_to(_FOLDER).with_suffix("").parts))
    runtime.import_libraries()
    yield


app = st.App(
    _FOLDER / "streamlit_app.py",
    lifespan=warm_up,
    middleware=[Middleware(BaseHTTPMiddleware, dispatch=compress_once)],
)
