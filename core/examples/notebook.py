"""Makes a lesson's notebook from its examples/notebook.py and the examples that it names."""

from collections.abc import Iterator
from pathlib import Path
from textwrap import indent

from ..datasets import PENGUINS_CSV
from .cells import example_path, fill_example, split_cells

_HOW_TO_USE = """\
## How to use this notebook

A notebook has cells of text and cells of Python code. To run a cell, click it and press
**Shift + Enter**. Start at the top and run every cell in order, including the folded ones.

- **With nothing to install:** go to [Google Colab](https://colab.research.google.com), which needs
  a Google account. Choose **File**, then **Upload notebook**.
- **On your own computer:** run `pip install jupyterlab altair pandas scikit-learn` in a terminal.
  Then run `jupyter lab`, and open this file.

The code needs scikit-learn 1.6 or later, which Colab has. If yours is older, run
`%pip install --upgrade scikit-learn` in a new cell, and then restart the notebook.

The code needs no internet connection. Your browser does need one to display the charts."""

_PENGUINS = '''\
# This saves penguins.csv beside the notebook. The Palmer penguins (CC0) were published
# by Allison Horst, Alison Hill and Kristen Gorman.
from pathlib import Path

PENGUINS = """\\
{rows}"""
if not Path("penguins.csv").exists():
    Path("penguins.csv").write_text(PENGUINS)'''

_SOLUTION = "<details>\n<summary>Show a solution</summary>\n\n```python\n{}\n```\n\n</details>"
_CHECK_IMPORT = "from ....examples.checker import check\n\n"
_FOLDED = 'jupyter={"source_hidden": true} cellView="form"'  # for Jupyter, and for Colab


def make_notebook(lesson: str) -> str:
    """The text of the .ipynb file for the lesson with this path."""
    introduction, *cells = _cells(lesson)
    return _as_ipynb(introduction, cells, any(PENGUINS_CSV.name in cell for cell in cells))


def script_notebook(introduction: str, script: str, *, with_penguins: bool = False) -> str:
    """The text of an .ipynb file with each cell of a filled-in example under its title."""
    cells = []
    for title, lines in split_cells(script)[1]:
        cells += [_markdown(f"## {title}"), _code(lines, "example")]
    return _as_ipynb(_markdown(introduction), cells, with_penguins)


def _as_ipynb(introduction: str, cells: list[str], with_penguins: bool) -> str:
    import jupytext

    if with_penguins:
        rows = PENGUINS_CSV.read_text(encoding="utf-8")
        cells = [_code(_PENGUINS.format(rows=rows), "data", folded="Save the penguins"), *cells]
    text = "\n\n".join([introduction, _markdown(_HOW_TO_USE), *cells])
    # With comment_magics, jupytext would take a comment such as "# Why?" for a command.
    form = {"extension": ".py", "format_name": "percent", "comment_magics": False}
    notebook = jupytext.reads(text, form)
    notebook.metadata = {
        "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}
    }
    for number, cell in enumerate(notebook.cells):
        cell.id = f"cell-{number}"  # they would be random
        cell.metadata.pop("lines_to_next_cell", None)
    return str(jupytext.writes(notebook, "ipynb"))


def _cells(lesson: str) -> Iterator[str]:
    _, cells = split_cells(example_path(f"{lesson}/notebook").read_text(encoding="utf-8"))
    for title, lines in cells:
        lines = lines.strip()
        if title == "[markdown]":
            yield f"# %% [markdown]\n{lines}"
        elif title.startswith("Example: "):
            yield _code(_as_one_cell(f"{lesson}/{title.removeprefix('Example: ')}"), "example")
        elif title == "Given":
            source = Path(__file__).with_name("checker.py").read_text(encoding="utf-8")
            yield _code(source, "given", folded="Prepare the checks")
            yield _code(lines.replace(_CHECK_IMPORT, ""), "given")
        elif title == "Starter":
            yield _code(lines, "starter")
        elif title == "Solution":
            solution = lines  # the learner meets it after the check
        elif title == "Check":
            yield _code(lines, "check", folded="Check your answer")
            yield _markdown(_SOLUTION.format(solution))
        else:
            raise ValueError(f"The notebook of {lesson} has a cell of no known kind: {title!r}.")


def _as_one_cell(example: str) -> str:
    """In one cell, a changed setting takes one run, and examples can't mix up their variables."""
    _, cells = split_cells(fill_example(example))
    return "".join(f"# --- {title} ---\n{lines}" for title, lines in cells)


def _code(lines: str, tag: str, *, folded: str = "") -> str:
    if folded:  # Colab shows the words after @title, and Jupyter shows the whole first line
        return f'# %% tags=["{tag}"] {_FOLDED}\n# @title {folded}: run this cell\n{lines.strip()}'
    return f'# %% tags=["{tag}"]\n{lines.strip()}'


def _markdown(text: str) -> str:
    return "# %% [markdown]\n" + indent(text, "# ", lambda line: True)
