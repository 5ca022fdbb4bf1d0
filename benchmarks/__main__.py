"""python -m benchmarks [--quick] [measure ...] prints the report as a Markdown table."""

import argparse
import os
import platform
import signal
import sys
import time
from importlib.metadata import version

from benchmarks import report
from benchmarks.measures import (
    browser,
    explore,
    hall,
    live,
    load,
    million,
    project,
    soak,
    whole_class,
)
from tests.browser.harness import find_chromium

MEASURES = {
    "threshold": browser.threshold,
    "live": live.sliders,
    "center": load.center_cpu,
    "controls": browser.controls,
    "explore": explore.controls,
    "class": hall.hall,
    "handout": whole_class.one_file,
    "queue": whole_class.small_job,
    "visit": browser.first_visit,
    "million": million.million,
    "project": project.project,
    "soak": soak.soak,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("measures", nargs="*", help=f"any of {', '.join(MEASURES)}; default: all")
    parser.add_argument("--quick", action="store_true", help="small sizes, to see that it works")
    arguments = parser.parse_args()
    names = arguments.measures or list(MEASURES)
    if unknown := [name for name in names if name not in MEASURES]:
        parser.error(f"no measure is called {unknown[0]}; choose from {', '.join(MEASURES)}")
    if sys.platform != "linux":
        parser.error("the benchmark reads CPU and memory from /proc, so it needs Linux")
    in_browser = {browser.__name__, live.__name__}
    if any(MEASURES[name].__module__ in in_browser for name in names) and not find_chromium():
        parser.error("Chromium was not found; install it, or set CHROMIUM to its path")

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the servers stop too
    started, load_before = time.monotonic(), os.getloadavg()[0]
    packages = (f"{name} {version(name)}" for name in ("streamlit", "altair", "scikit-learn"))
    print(f"{os.cpu_count()} cores, Python {platform.python_version()}, {', '.join(packages)}")
    if arguments.quick:
        print("Quick mode: the targets are meant for the full sizes.")
    print(f"\n{report.HEADER}")
    for name in names:
        for row in MEASURES[name](arguments.quick):
            print(row, flush=True)
    minutes = (time.monotonic() - started) / 60
    print(f"\nTook {minutes:.1f} minutes. The load average at the start was {load_before:.2f}.")


if __name__ == "__main__":
    main()
