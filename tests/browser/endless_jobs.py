"""`streamlit run`, with a grid search and a table reader that keep the processor busy for ever."""

import core.models.grid_search
from streamlit.web.cli import main

import core.tables


def endless(*_):
    while True:
        sum(range(1000))


if __name__ == "__main__":
    core.models.grid_search.run_search = core.tables.read_table = endless
    main()
