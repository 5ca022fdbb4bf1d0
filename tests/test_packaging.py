"""The requirements and the launcher. tests/browser/test_install.py tries a real install."""

import re
import sys
from importlib.metadata import packages_distributions, version

import pytest
from packaging.requirements import Requirement
from streamlit.web import cli

import launcher
from tests.support import ROOT
from tests.test_architecture import imports

LINES = (ROOT / "requirements.txt").read_text(encoding="utf-8").splitlines()
REQUIREMENTS = [line.partition(";")[0] for line in LINES if not line.startswith("#")]
NEWEST_MAJOR_TESTED = {"pillow": 13, "pyarrow": 26}  # where more than one is allowed


def test_the_requirements_name_exactly_what_the_app_imports():
    paths = [path for folder in ("core", "ui", "pages") for path in (ROOT / folder).rglob("*.py")]
    modules = {name[0] for path in paths for relative, name in imports(path) if not relative}
    modules |= {"threadpoolctl"}  # ui/runtime.py imports it by name
    modules |= {"uvloop"}  # which Streamlit imports
    modules -= {"core", "ui", *sys.stdlib_module_names}
    providers = packages_distributions()
    needed = {providers[module][0].replace("_", "-") for module in modules}
    assert needed == {line.split(">=")[0] for line in REQUIREMENTS}


@pytest.mark.parametrize("line", REQUIREMENTS)
def test_a_requirement_stops_below_the_next_version_that_may_break_it(line):
    name, major, minor, cap = re.fullmatch(
        r"([\w-]+)>=(\d+)\.?(\d*)[\d.]*,<([\d.]+)", line
    ).groups()
    # Before 1.0 the second number announces a break. Streamlit's internals may change with it too.
    if major == "0" or name == "streamlit":
        assert cap == f"{major}.{int(minor) + 1}"
    else:
        assert int(cap) == NEWEST_MAJOR_TESTED.get(name, int(major)) + 1
    assert version(name) in Requirement(line).specifier


def test_the_pyarrow_that_community_cloud_installs_is_allowed():
    (line,) = [line for line in REQUIREMENTS if line.startswith("pyarrow")]
    assert "24.0.0" in Requirement(line).specifier


def test_community_cloud_finds_no_list_that_it_would_prefer():
    assert not {"uv.lock", "Pipfile", "environment.yml"} & {path.name for path in ROOT.iterdir()}


@pytest.mark.parametrize(
    ("variable", "flags", "address"),
    [
        ("", [], "127.0.0.1"),
        ("127.0.0.2", [], "127.0.0.2"),
        ("", ["--server.address", "127.0.0.3"], "127.0.0.3"),
        ("127.0.0.2", ["--server.address=127.0.0.3"], "127.0.0.3"),
    ],
)
def test_the_command_stays_on_this_computer_unless_told(monkeypatch, variable, flags, address):
    started = {}
    monkeypatch.setattr(
        cli, "_main_run", lambda script, _, flag_options: started.update(flag_options, app=script)
    )
    monkeypatch.setattr("os.environ", {"STREAMLIT_SERVER_ADDRESS": variable})
    monkeypatch.setattr("sys.argv", ["firstfit", "--server.port", "8600", *flags])
    with pytest.raises(SystemExit, match="0"):
        launcher.main()
    assert (started["server_address"], started["server_port"]) == (address, 8600)
    assert started["app"] == str(ROOT / "serve.py")
