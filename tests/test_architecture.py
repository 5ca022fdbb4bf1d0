"""Imports run one way: pages -> ui -> core, and inside core towards the numerics."""

import ast
import re
import subprocess
import sys
from importlib import import_module

import pytest

from core.lessons.syllabus import LESSONS
from tests.support import ROOT
from ui.stage.lesson import run_lesson

# Each part of `core` may import its own layer and those below. What is not named is the lowest.
LAYERS = {"lessons": 2, "workshop": 2, "course": 1, "charts": 1, "examples": 1}
LESSON_NAMES = {lesson.path for lesson in LESSONS}
# The files of a topic that are not its numerics.
PRESENTATION = re.compile(
    r"chart|examples/|exercises|words|steps|scripts|outline|cover/picture|penguin_project/\w+\.py"
)


def files(folder):
    paths = sorted((ROOT / folder).rglob("*.py"))
    return [pytest.param(path, id=str(path.relative_to(ROOT))) for path in paths]


def imports(path):
    """Each import as (is relative, full dotted name as a tuple)."""
    package = path.relative_to(ROOT).parts[:-1]
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from ((False, tuple(alias.name.split("."))) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = package[: len(package) - node.level + 1] if node.level else ()
            module = tuple(node.module.split(".")) if node.module else ()
            yield from ((node.level > 0, (*base, *module, alias.name)) for alias in node.names)


@pytest.mark.parametrize("path", files("core"))
def test_core_stands_alone(path):
    _, folder, *rest = path.relative_to(ROOT).parts
    for relative, name in imports(path):
        assert relative or name[0] not in {"streamlit", "ui", "pages", "core", "firstfit"}
        assert name[0] != "altair" or not is_numerics(path)
        if relative:
            assert LAYERS.get(name[1], 0) <= LAYERS.get(folder, 0)
            assert {folder, name[1]} != {"lessons", "workshop"}
            assert not (is_numerics(path) and is_presentation("/".join(name[1:])))
        if relative and name[1] == "lessons" and rest[0] in LESSON_NAMES:
            assert name[2] == rest[0], "No lesson imports another."


def is_presentation(place):
    folder = place.split("/")[0]
    return bool(PRESENTATION.search(place)) if folder == "lessons" else folder in LAYERS


def is_numerics(path):
    is_index = path.parent.name == "lessons"
    return not is_index and not is_presentation(path.relative_to(ROOT / "core").as_posix())


def public_functions(node):
    """Those of a module and of its public classes. A property's name says what it is."""
    for each in node.body:
        if not isinstance(each, ast.ClassDef | ast.FunctionDef) or each.name.startswith("_"):
            continue
        if isinstance(each, ast.ClassDef):
            yield from public_functions(each)
        elif not any("property" in ast.unparse(it) for it in each.decorator_list):
            yield each


def test_the_numerics_public_functions_say_what_they_return():
    silent = [
        f"{path.relative_to(ROOT)}: {function.name}"
        for path in sorted((ROOT / "core").rglob("*.py"))
        if is_numerics(path)
        for function in public_functions(ast.parse(path.read_text(encoding="utf-8")))
        if not ast.get_docstring(function)
    ]
    assert silent == []


@pytest.mark.parametrize("path", files("ui") + files("pages"))
def test_pages_and_ui_import_no_numerical_library(path):
    for _, name in imports(path):
        assert name[0] not in {"pages", "firstfit", "sklearn", "scipy", "numpy"}


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.path)
def test_a_lesson_has_one_name_everywhere(lesson):
    assert (ROOT / "pages" / f"{lesson.path}.py").exists()
    assert import_module(f"core.lessons.{lesson.path}.outline").LESSON is lesson
    assert list((ROOT / "tests/lessons" / lesson.path).glob("test_*.py"))


def test_a_page_that_misnames_a_step_is_refused():
    lesson = LESSONS[0]
    with pytest.raises(ValueError, match="Typo"):
        run_lesson(lesson, {step.title: print for step in lesson.steps} | {"Typo": print})


def test_the_home_page_does_not_load_scikit_learn():
    program = (
        "import sys; from streamlit.testing.v1 import AppTest;"
        "app = AppTest.from_file(sys.argv[1], default_timeout=120).run();"
        "print(len(app.exception), sorted({'sklearn', 'scipy'} & set(sys.modules)))"
    )
    command = [sys.executable, "-c", program, str(ROOT / "streamlit_app.py")]
    printed = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    assert printed.strip() == "0 []"
