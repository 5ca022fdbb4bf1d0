"""Runs one script for each line of input, and answers with its output, warnings and errors."""

import contextlib
import io
import json
import sys
import traceback
import warnings

import altair as alt

for line in sys.stdin:
    script, folder, draw = json.loads(line)
    printed, error, names = io.StringIO(), "", {"__name__": "__main__"}
    with (
        contextlib.chdir(folder),
        contextlib.redirect_stdout(printed),
        alt.data_transformers.enable("default"),
        warnings.catch_warnings(record=True) as heard,
    ):
        try:
            exec(compile(script, "sample.py", "exec"), names)
            assert not draw or any(names["chart"].to_dict()["datasets"].values())
        except Exception:
            error = traceback.format_exc()
    print(json.dumps([printed.getvalue(), [str(it.message) for it in heard], error]), flush=True)
