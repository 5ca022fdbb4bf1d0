"""The cases that a step shows, and the threshold on them."""

from dataclasses import dataclass

import streamlit as st

from core.examples.reading import DataFile
from core.lessons.threshold_playground.scripts import FromFile, Source
from core.lessons.threshold_playground.settings import (
    BALANCED,
    IMBALANCED,
    SIMULATED,
    PlaygroundSettings,
)
from core.ml.cases import Cases
from core.ml.own_cases import OwnCases
from core.wording import percent
from ui.url import move_controls


@dataclass(frozen=True)
class Scene:
    settings: PlaygroundSettings
    cases: Cases
    own: OwnCases | None  # if the cases are from the learner's file
    file: DataFile | None  # from which a script reads them
    threshold: float

    @property
    def source(self) -> Source:
        """Where a script gets these cases from."""
        return FromFile(self.own, self.file) if self.own and self.file else self.settings

    def share_button(self) -> None:
        """Switches between balanced and imbalanced."""
        if self.settings.data == SIMULATED:
            share = BALANCED if self.settings.positive_share == IMBALANCED else IMBALANCED
            st.button(
                f"Make {percent(share, 0)} of the cases positive",
                key="switch-share",
                on_click=move_controls,
                args=({"positive_share": share},),
            )
