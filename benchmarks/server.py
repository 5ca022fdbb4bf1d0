"""A real Streamlit server on loopback, and what Linux says of its CPU and memory."""

import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parents[1]
APP = ROOT / "serve.py"
USUAL_WAY = ROOT / "benchmarks/baseline/usual_way.py"
ONE_SLIDER = ROOT / "benchmarks/baseline/one_slider.py"
HOST = "127.0.0.1"

_TUNING = re.compile(r"STREAMLIT_.*|MALLOC_.*|ARROW_.*|.*_NUM_THREADS")


@dataclass(frozen=True)
class Server:
    port: int
    pid: int

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.port}"

    def cpu_seconds(self) -> float:
        """User and system time of all its threads so far."""
        return time.clock_gettime(~self.pid << 3 | 2)  # as clock_getcpuclockid(3) numbers it

    def megabytes(self) -> float:
        return self._memory("VmRSS")

    def peak_megabytes(self) -> float:
        return self._memory("VmHWM")

    def _memory(self, name: str) -> float:
        kibibytes = self._read("status").partition(f"{name}:")[2].split()[0]
        return int(kibibytes) * 1024 / 1e6

    def _read(self, name: str) -> str:
        return Path(f"/proc/{self.pid}/{name}").read_text()


@contextmanager
def serve(script: Path) -> Iterator[Server]:
    """Start a fresh server, and stop it afterwards. A traceback in its log is an error.

    It runs in the script's own folder with an empty home, so that only the app finds a config.toml.
    """
    with socket.socket() as probe:
        probe.bind((HOST, 0))
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "streamlit", "run", script.name, f"--server.port={port}"]
    # These keep a server off the network. They are the baseline's only settings.
    command += [f"--server.address={HOST}", "--server.headless=1", "--browser.gatherUsageStats=0"]
    environment = {name: text for name, text in os.environ.items() if not _TUNING.fullmatch(name)}
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryFile("a+") as log:
        process = subprocess.Popen(
            command, cwd=script.parent, env=environment | {"HOME": home}, stdout=log, stderr=log
        )
        try:
            _wait_for(port, process)
            yield Server(port, process.pid)
        finally:
            process.kill()
            process.wait()
            log.seek(0)
            if "Traceback" in (text := log.read()):
                raise RuntimeError(f"The server logged an exception:\n{text[-4000:]}")


def _wait_for(port: int, process: subprocess.Popen[bytes]) -> None:
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline and process.poll() is None:
        with socket.socket() as probe:
            if probe.connect_ex((HOST, port)) == 0:
                return
        time.sleep(0.01)
    raise RuntimeError("The server did not start.")
