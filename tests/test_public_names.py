"""The names that docs/notebooks.md promises are there, and do what it says."""

import re
from importlib import import_module

from tests.support import ROOT


def test_the_manuals_names_for_notebooks_exist_and_its_example_prints_what_it_says(capsys):
    page = (ROOT / "docs/notebooks.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `([\w.]+)` \| (.+?) \|", page, flags=re.MULTILINE)
    assert len(rows) == 5
    for module, names in rows:
        assert set(re.findall(r"\w+", names)) <= set(dir(import_module(f"core.{module}")))
    example = page.split("```python")[1].split("```")[0]
    exec(example.replace("firstfit.", ""), {})
    assert capsys.readouterr().out == example.split("# ")[-1]
