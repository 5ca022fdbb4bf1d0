"""The `firstfit` command: `streamlit run` on the installed copy of the app."""

import os
import sys
from importlib.metadata import version
from pathlib import Path

from streamlit.web import cli

# Streamlit reads the theme from .streamlit/config.toml beside this script, wherever it is run.
_APP = Path(__file__).with_name("serve.py")
_DEFAULTS = {
    "STREAMLIT_SERVER_ADDRESS": "127.0.0.1",  # Streamlit alone would listen on every network
    "STREAMLIT_SERVER_FILE_WATCHER_TYPE": "none",  # nobody edits an installed copy
}
_HELP = """\
Usage: firstfit [OPTIONS]

Starts First Fit, a hands-on first course in machine learning. Only this computer can
open it, unless you name another address. Ctrl+C stops it.

Options:
  --server.port 8600         Use this port. The default is the first free one from 8501.
  --server.address 0.0.0.0   Let other computers on your network in.
  --server.headless true     Don't open a browser.
  --version                  Show the version.
  -h, --help                 Show this text.

Every other option of Streamlit works too. For the list: streamlit run --help"""


def main() -> None:
    flags = sys.argv[1:]
    if {"-h", "--help"} & set(flags):
        print(_HELP)
    elif "--version" in flags:
        print(f"First Fit {version('firstfit')}")
    else:
        # A flag outranks these variables, and so does a value that the user has given them.
        for name, default in _DEFAULTS.items():
            os.environ[name] = os.environ.get(name) or default
        cli.main(["run", str(_APP), *flags], prog_name="streamlit")


if __name__ == "__main__":
    main()
