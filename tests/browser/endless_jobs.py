"""`streamlit run`, with a grid search and a table reader that keep the processor busy for ever."""

from streamlit.web.cli import main

import core.lessons.models.grid_search.experiment
import core.tables


def endless(*_):
    while True:
        sum(range(1000))


if __name__ == "__main__":
    core.lessons.models.grid_search.experiment.run_search = core.tables.read_table = endless
    main()
