"""The benchmark's own instruments: a load test that can't see a failure proves nothing."""

import asyncio
import subprocess
import sys

import pytest

from benchmarks import report
from benchmarks.server import ROOT, serve
from benchmarks.visitor import PageError, visit

needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="the benchmark reads /proc")

PAGE = """
import os
import streamlit as st
value = st.slider("Value", 0, 10, 1)
st.text(f"{value} {st.get_option('runner.postScriptGC')} {os.environ.get('OMP_NUM_THREADS')}")
if value == 7:
    st.exception(ValueError("unlucky"))
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    script = tmp_path_factory.mktemp("page") / "page.py"
    script.write_text(PAGE)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("OMP_NUM_THREADS", "1")
        with serve(script) as running:
            yield running


@needs_linux
def test_a_visitor_moves_a_slider_on_a_server_with_default_settings(server):
    async def slide():
        async with visit(server) as visitor:
            await visitor.open()
            await visitor.slide("Value", 4)
            return [each.body for each in visitor.all("text")]

    assert asyncio.run(slide()) == ["4 True None"]


@needs_linux
def test_an_exception_on_the_page_counts_as_an_error_and_not_as_a_wait(server):
    async def slide():
        async with visit(server) as visitor:
            await visitor.open()
            await visitor.slide("Value", 7)

    with pytest.raises(PageError, match="unlucky"):
        asyncio.run(slide())


def test_a_target_is_met_only_on_the_right_side_of_its_ratio():
    assert [report.faster("", 1, other, times=8).met for other in (7.9, 8)] == [False, True]
    assert [report.within("", ours, 1, times=2).met for ours in (2, 2.1)] == [True, False]


@needs_linux
@pytest.mark.more
@pytest.mark.parametrize("measure", ["handout", "queue", "million", "project"])
def test_a_measure_still_finds_its_way_through_the_pages(measure):
    command = (sys.executable, "-m", "benchmarks", "--quick", measure)
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stderr
    assert "Error" not in run.stdout
