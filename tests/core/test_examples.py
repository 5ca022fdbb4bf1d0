"""The lessons' example files, and filling them in."""

import ast
import shutil
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.datasets import PENGUINS_CSV
from core.examples import cells
from core.examples.cells import LESSONS_FOLDER, as_code, fill_example, split_cells
from tests.support import EXAMPLE_FILES, ROOT, run_script

TOY = '''\
"""A toy."""

# %% Imports
import math
from os import path, sep

# %% Settings
# How many.
size = 3  # at least 1
names = ["é"]  # any text

# %% Data
data = [math.pi, sep] * size

# %% Report
print("Names:", names, data, path)
'''


@pytest.fixture
def toy(tmp_path, monkeypatch):
    monkeypatch.setattr(cells, "LESSONS_FOLDER", tmp_path)
    (tmp_path / "toy/examples").mkdir(parents=True)
    cells.example_path.cache_clear()
    (tmp_path / "toy/examples/toy.py").write_text(TOY, encoding="utf-8")
    return "toy/toy"


def whole_script(path):
    return fill_example(f"{path.relative_to(LESSONS_FOLDER).parts[0]}/{path.stem}")


def test_every_whole_script_passes_the_linter(tmp_path):
    for path in EXAMPLE_FILES:
        copy = tmp_path / f"{path.parts[-3]}_{path.name}"
        copy.write_text(whole_script(path), encoding="utf-8")
    for command in (["check", "--ignore=B018"], ["format", "--diff"]):
        ruff = [sys.executable, "-m", "ruff", *command, "--config", ROOT / "pyproject.toml"]
        done = subprocess.run([*ruff, tmp_path], capture_output=True, text=True)
        assert done.returncode == 0, done.stdout


def test_a_borrowed_cell_brings_only_the_imports_and_settings_that_it_needs(toy, tmp_path):
    own = "# %% Imports\n\n# %% Settings\ntimes = 2\n\n# %% Data: as in toy.py\n\n# %% End\ntimes\n"
    (tmp_path / "toy/examples/borrower.py").write_text(own, encoding="utf-8")
    assert dict(split_cells(fill_example("toy/borrower", size=5))[1]) == {
        "Imports": "import math\nfrom os import sep\n\n",
        "Settings": "times = 2\n# How many.\nsize = 5  # at least 1\n\n",
        "Data": "data = [math.pi, sep] * size\n\n",
        "End": "times\n",
    }


@pytest.mark.parametrize("path", EXAMPLE_FILES, ids=lambda path: f"{path.parts[-3]}/{path.stem}")
@pytest.mark.walk
def test_an_example_runs_alone_and_ends_with_a_chart(path, tmp_path):
    text, written = whole_script(path), path.read_text(encoding="utf-8")
    assert text == written or ": as in " in written
    titles = [title for title, _ in split_cells(text)[1]]
    assert (titles[0], titles[-1]) == ("Imports", "Chart")
    assert ast.unparse(ast.parse(text).body[-1]) == "chart"
    if PENGUINS_CSV.name in text:
        shutil.copy(PENGUINS_CSV, tmp_path)
    before = set(tmp_path.iterdir())
    assert run_script(text, tmp_path, draw=True)
    assert set(tmp_path.iterdir()) == before


def test_settings_change_and_their_comments_stay(toy):
    expected = TOY.replace("size = 3", "size = 12").replace('["é"]', '["a", "b"]')
    assert fill_example(toy, size=np.int64(12), names=["a", "b"]) == expected


@pytest.mark.parametrize("names", [list(range(200)), [f"column {n}" for n in range(20)]])
def test_a_long_list_is_wrapped(toy, names):
    script = fill_example(toy, names=names)
    assert max(map(len, script.splitlines())) <= 88
    assert run_script(script)["Names"].startswith(str(names))


def test_a_swap_leaves_no_import_or_setting_unused_or_missing(toy):
    script = fill_example(toy, {"Data": "from os import curdir\nimport sys\ndata = curdir"})
    assert dict(split_cells(script)[1]) == {
        "Imports": "from os import curdir, path\n\n",
        "Settings": 'names = ["é"]  # any text\n\n',
        "Data": "data = curdir\n\n",
        "Report": 'print("Names:", names, data, path)\n',
    }
    assert "Report" not in fill_example(toy, {"Report": ""})


def test_an_unknown_setting_or_cell_is_an_error(toy):
    with pytest.raises(ValueError, match="sise"):
        fill_example(toy, sise=1)
    with pytest.raises(ValueError, match="Date"):
        fill_example(toy, {"Date": ""})


PLAIN = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text()


@given(
    st.recursive(PLAIN, lambda it: st.lists(it) | st.tuples(it) | st.dictionaries(st.text(), it)),
    st.sampled_from([0, 88]),
)
def test_any_plain_value_comes_back_from_its_code(value, room):
    assert eval(as_code(value, room)) == value


def test_one_filling_leaves_no_trace_in_the_next(toy):
    fill_example(toy, {"Data": "data = []"}, names=["mine"])
    assert fill_example(toy) == TOY
