"""The link and the QR code that lead to a class. They hold its code, and nothing else."""

import segno
import streamlit as st

from ui.address import app_address, is_on_this_computer
from ui.live_class.member import CODE_PARAMETER


def join_address() -> str:
    return f"{app_address()}join"


def link(code: str) -> str:
    return f"{join_address()}?{CODE_PARAMETER}={code}"


def show_qr_code(code: str, *, width: int) -> None:
    # On white in the dark theme too: many cameras can't read light on dark.
    picture = segno.make_qr(link(code)).svg_data_uri(light="white", scale=10)
    alt = "A QR code of the link to join the class"
    st.html(f'<img class="qr-code" src="{picture}" width="{width}" alt="{alt}">', width="content")


def warn_if_local() -> None:
    if is_on_this_computer():
        st.warning(
            f"The link starts with `{app_address()}`, so it works only on this computer. To let "
            "others in, start the app with `firstfit --server.address 0.0.0.0`, open it at this "
            "computer's network address, and open the class there."
        )
