"""The course as pip installs it, in a new environment outside the checkout."""

import shutil
import subprocess
import sys
import zipfile

import pytest
from playwright.sync_api import expect

from core.lessons.syllabus import LESSONS
from tests.browser import learner
from tests.browser.harness import ROOT, Server, settle
from tests.table_files import workbook

pytestmark = pytest.mark.more
APP = (
    "core/",
    "ui/",
    "pages/",
    "streamlit_app.py",
    "serve.py",
    "launcher.py",
    ".streamlit/config.toml",
)


def run(*command, folder):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def app_files(checkout):
    return {
        name for name in run("git", "ls-files", folder=checkout).split() if name.startswith(APP)
    }


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """A repository of the files as they stand now, with what a used checkout has lying about."""
    folder = tmp_path_factory.mktemp("checkout")
    for name in run("git", "ls-files", "-co", "--exclude-standard", folder=ROOT).splitlines():
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    (folder / ".streamlit/secrets.toml").write_text('password = "not for the wheel"')
    run(sys.executable, "-m", "compileall", "-q", "ui", folder=folder)
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.com")
    for command in (("init",), ("add", "."), (*author, "commit", "--no-gpg-sign", "-m", "Copy")):
        run("git", *command, folder=folder)
    return folder


@pytest.fixture(scope="module")
def wheel(checkout):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", "dist", ".", folder=checkout)
    (built,) = checkout.glob("dist/*.whl")
    return built


@pytest.fixture(scope="module")
def elsewhere(tmp_path_factory):
    return tmp_path_factory.mktemp("elsewhere")


@pytest.fixture(scope="module")
def programs(wheel, tmp_path_factory):
    """The bin folder of a new environment that has the wheel, and what the wheel asks for."""
    folder = tmp_path_factory.mktemp("environment")
    run(sys.executable, "-m", "venv", ".", folder=folder)
    run(folder / "bin/pip", "install", "--no-compile", wheel, folder=folder)
    return folder / "bin"


@pytest.fixture(scope="module")
def server(programs, elsewhere):
    with Server(command=[programs / "firstfit"], folder=elsewhere) as running:
        yield running


def test_the_wheel_is_the_whole_app_in_one_package_and_nothing_else(wheel, checkout):
    with zipfile.ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert packed == {f"firstfit/{name}" for name in app_files(checkout)}


def test_installing_from_git_gives_the_same_files_and_the_command(checkout, tmp_path):
    options = ("--no-deps", "--no-compile", "--target", tmp_path)
    run(sys.executable, "-m", "pip", "install", *options, f"git+{checkout.as_uri()}", folder=ROOT)
    package = tmp_path / "firstfit"
    files = {path.relative_to(package).as_posix() for path in package.rglob("*") if path.is_file()}
    assert files == app_files(checkout)
    assert (tmp_path / "bin/firstfit").is_file()


def test_all_of_core_imports_as_a_library(programs, elsewhere):
    program = """if True:
        import importlib.util, pkgutil, sys
        import firstfit.core
        for module in pkgutil.walk_packages(firstfit.core.__path__, "firstfit.core."):
            importlib.import_module(module.name)
        print(len(firstfit.core.datasets.load_penguins()), "streamlit" in sys.modules)
        print([name for name in ("core", "ui", "pages") if importlib.util.find_spec(name)])
    """
    assert run(programs / "python", "-c", program, folder=elsewhere) == "344 False\n[]\n"


def test_the_command_explains_itself(programs, elsewhere, wheel):
    assert "--server.address" in run(programs / "firstfit", "--help", folder=elsewhere)
    assert wheel.name.split("-")[1] in run(programs / "firstfit", "--version", folder=elsewhere)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.path)
def test_a_lesson_opens_in_its_theme(visit, server, lesson):
    page = visit(f"/{lesson.path}")
    expect(page.locator("h1")).to_have_text(lesson.title)
    open_step = page.locator(".st-key-steps [aria-checked=true]")
    expect(open_step).to_have_css("border-top-color", "rgb(91, 71, 214)")
    expect(page.get_by_test_id("stMainBlockContainer")).to_have_css("max-width", "1440px")
    assert "Traceback" not in server.log()


def test_a_workbook_is_read_and_progress_is_kept(visit):
    page = visit(learner.OWN_TABLE)
    learner.upload_table(page, workbook(Pets=[["kind", "size"], ["cat", 1], ["dog", 2]]), "a.xlsx")
    assert "kind_dog" in learner.download(page, "Download encoded table")
    page = visit(f"/{learner.PREDICTION.address}")
    learner.solve(page)
    page.reload()
    settle(page)
    expect(page.locator(".reply-right")).to_be_visible()
