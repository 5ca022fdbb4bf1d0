"""The examples, which "Show the code" fills in."""

import pytest

from core.examples.cells import example_path
from core.lessons.features import scripts
from core.lessons.features.outline import LESSON

SCRIPTS = {  # in the order of the steps
    "scaling": scripts.scaling_script,
    "made_feature": scripts.made_script,
    "selection": scripts.selection_script,
    "leakage": scripts.leak_script,
    "turn_an_axis": scripts.axis_script,
    "two_components": scripts.pca_script,
    "digits": scripts.digits_script,
    "what_pca_misses": scripts.thin_script,
}


@pytest.mark.parametrize(("name", "step"), list(zip(SCRIPTS, LESSON.steps, strict=True)))
def test_an_example_starts_with_the_page_s_defaults(name, step):
    example = example_path(f"features/{name}").read_text(encoding="utf-8")
    assert SCRIPTS[name](step.settings()) == example
