"""Where other people reach this app, for the links and QR codes that a leader hands out."""

from urllib.parse import urlsplit

import streamlit as st

from ui import bridge

_CLOUD_FRAME = "/~/+"  # Community Cloud shows the app in a frame, at this path


def ask_browser_for_address() -> None:
    """A page that uses `app_address` calls this once."""
    bridge.mount("address", data=_this_page(), on_page_change=lambda: None)


def app_address() -> str:
    """That of the home page, with any base path and a final slash. Not for the home page's use."""
    return _this_page().rpartition("/")[0].removesuffix(_CLOUD_FRAME) + "/"


def is_on_this_computer() -> bool:
    """Whether the address leads nobody else to the app."""
    host = urlsplit(app_address()).hostname or ""
    return host in ("localhost", "::1", "0.0.0.0") or host.startswith("127.")


def _this_page() -> str:
    heard = (st.session_state.get("bridge-address") or {}).get("page")
    return str(heard or st.context.url or "").rstrip("/")
