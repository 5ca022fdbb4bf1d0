"""The project's controls. Each step changes only the choices that it shows."""

from typing import Any, TypeVar

import streamlit as st

from ui.controls import control, control_row, current
from ui.url import move_controls

Settings = TypeVar("Settings")


def own_controls(settings_class: type[Settings], *names: str, **options: Any) -> Settings:
    """Draw these controls, with a Reset that leaves the choices of other steps as they are."""
    with control_row(settings_class.__name__):
        for name in names:
            control(settings_class, name, **options)
        st.button(
            "Reset",
            icon=":material/restart_alt:",
            type="tertiary",
            help="Put the controls in this row back as they started.",
            key=f"reset-{settings_class.__name__}",
            on_click=move_controls,
            args=({name: getattr(settings_class, name) for name in names},),
        )
    return current(settings_class)
