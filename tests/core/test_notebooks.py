"""Every lesson's notebook, as a learner gets it, in a real kernel."""

import ast
import re
import sys
from importlib import import_module

import nbformat
import pytest
from jupyter_client import AsyncKernelManager
from nbclient import NotebookClient

from core.examples import checker
from core.examples.notebook import make_notebook
from core.lessons.syllabus import LESSONS
from tests import colab
from tests.support import open_page

PATHS = [lesson.path for lesson in LESSONS]
NO_NETWORK = "import socket; socket.socket.connect = socket.getaddrinfo = None"


def read(lesson):
    notebook = nbformat.reads(make_notebook(lesson), as_version=4)
    nbformat.validate(notebook)
    return notebook


def tagged(notebook, tag):
    return [cell for cell in notebook.cells if tag in cell.metadata.get("tags", ())]


def solutions(notebook):
    folds = [cell.source for cell in notebook.cells if cell.source.startswith("<details>")]
    return [fold.split("```python\n")[1].split("```")[0] for fold in folds]


def assigned(cells):
    nodes = ast.walk(ast.parse("\n".join(cell.source for cell in cells)))
    return {it.id for it in nodes if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store)}


def printed(cell):
    return "".join(output.get("text", "") for output in cell.outputs)


@pytest.mark.parametrize("lesson", PATHS)
def test_a_notebook_has_whole_tasks_whose_data_no_example_overwrites(lesson):
    notebook = read(lesson)
    tasks = len(tagged(notebook, "starter"))
    assert 3 <= tasks <= 5
    assert len(tagged(notebook, "check")) == len(solutions(notebook)) == tasks
    given = tagged(notebook, "given")[1:]  # after the checker
    assert not assigned(given) & assigned(tagged(notebook, "example") + tagged(notebook, "check"))
    assert make_notebook(lesson) == make_notebook(lesson)


@pytest.mark.walk
@pytest.mark.parametrize("lesson", PATHS)
def test_a_notebook_runs_untouched_and_its_checks_tell_right_from_wrong(lesson, tmp_path):
    notebook, folder = read(lesson), tmp_path / "empty"
    folder.mkdir()
    manager = AsyncKernelManager(transport="ipc", ip=str(tmp_path / "k"))
    if colab.PYTHON:
        manager.kernel_name = "python3"
        manager.kernel_spec.argv[0] = str(colab.PYTHON)
    client = NotebookClient(notebook, km=manager, resources={"metadata": {"path": folder}})
    given, checks = tagged(notebook, "given"), tagged(notebook, "check")
    slips = import_module(f"tests.lessons.{lesson}.wrong_answers").SLIPS
    assert {task for task, *_ in slips} == set(range(1, len(checks) + 1))

    def run(source):
        notebook.cells.append(cell := nbformat.v4.new_code_cell(source))
        return printed(client.execute_cell(cell, len(notebook.cells) - 1))

    def reply_to(task, answer):
        """Each answer starts afresh, so it can lean on no example and no other task."""
        run("\n".join(["%reset -f", *(cell.source for cell in given), answer]))
        return run(checks[task - 1].source)

    with client.setup_kernel(cleanup_kc=True):
        run(NO_NETWORK)
        assert run("import sys; print(sys.executable)") == f"{colab.PYTHON or sys.executable}\n"
        for place, cell in enumerate(notebook.cells[:-1]):
            client.execute_cell(cell, place)  # raises on a traceback
            assert all(output.get("name") != "stderr" for output in cell.get("outputs", ()))
        for cell in tagged(notebook, "example"):
            assert "vegaEmbed" in cell.outputs[-1].data["text/html"]
        run("import gc; gc.freeze()")  # or each %reset would search all the libraries for garbage
        for task, solution in enumerate(solutions(notebook), start=1):
            assert "Not yet." in printed(checks[task - 1])
            assert re.fullmatch(r"(Right\. .+\n)+", reply_to(task, solution))
            names = re.findall(r'check\(\s*"(\w+)"', checks[task - 1].source)
            nonsense = "\n".join(f"{name} = 'some text'" for name in names)
            assert re.fullmatch(r"(Not yet\. .+\n)+", reply_to(task, nonsense))
        for task, right, wrong, words in slips:
            reply = reply_to(task, solutions(notebook)[task - 1].replace(right, wrong))
            assert re.search(rf"Not yet\. .*{re.escape(words)}", reply), (task, reply)


@pytest.mark.parametrize(
    ("answer", "reply"),
    [
        (2.5001, "Right. Good."),
        ([2.5], "Right. Good."),
        (2.6, "Not yet. Look."),
        (-2.5, "Not yet. The sign."),
        (None, "has no value"),
        ("2.5", "should be one number, but it is text"),
        ([2.5, 2.5], "but it is 2 values"),
        (len, "but it is of the type builtin"),
        ([1, [2]], "could not use `answer`"),
    ],
)
def test_a_check_answers_anything_in_words(answer, reply, monkeypatch, capsys):
    monkeypatch.setattr(checker, "answer", answer, raising=False)
    checker.check("answer", 2.5, "Good.", "Look.", mistakes={"The sign.": -2.5})
    assert reply in capsys.readouterr().out


def test_the_recap_offers_the_notebook():
    buttons = open_page("what_is_ml", ml_step="Recap").get("download_button")
    assert [button.proto.label for button in buttons] == ["Download notebook"]
