"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from ..scripts import Source, fill, purpose_settings
from .experiment import PurposeSettings


def purpose_script(source: Source, settings: PurposeSettings) -> str:
    return fill("choose_threshold", source, **purpose_settings(settings))
