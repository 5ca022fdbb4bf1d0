"""With COLAB naming a Python that has Colab's versions, scripts and notebooks run in that one.

pytest then keeps only the tests that run any, so each is compared with its page as usual.
"""

import atexit
import json
import os
import subprocess
import warnings
from functools import cache
from inspect import isfunction, unwrap
from pathlib import Path

PYTHON = os.environ.get("COLAB") and Path(os.environ["COLAB"]).absolute()


@cache
def _runner():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    runner = subprocess.Popen([PYTHON, "-I", "runner.py"], cwd=Path(__file__).parent, **pipes)
    atexit.register(runner.communicate)
    return runner


def printed_by(script, folder, draw):
    print(json.dumps([script, os.path.abspath(folder), draw]), file=_runner().stdin, flush=True)
    printed, warned, error = json.loads(_runner().stdout.readline())
    assert not error, error
    for message in warned:  # an error, unless the test expects it
        warnings.warn(message, stacklevel=1)
    return printed


def is_used_by(function):
    """Whether a test comes here, by itself or through the tests' helpers."""
    names = function.__code__.co_names
    helpers = (unwrap(function.__globals__.get(name)) for name in names)
    return "colab" in names or any(
        is_used_by(each)
        for each in helpers
        if isfunction(each) and each is not function and each.__module__.startswith("tests.")
    )
