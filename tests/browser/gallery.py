"""Every drawing of the course, with data.

`python -m tests.browser.gallery FILE` saves the pictures, in a new process so that no cache hides
one. `serve` is a page that shows them.
"""

import pickle
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import streamlit as st

from core.charts.picture import Picture, fill, template
from core.charts.stops import follow_the_stop

WIDTH, HEIGHT, PER_PAGE = 600, 350, 30
LINKS = [  # to drawings that no step opens with
    ("one_hot_encoding", {"encoding_step": "Why not number?", "species_compare": True}),
    ("models", {"models_step": "Which method?", "method_labels": "No"}),
    ("penguin_project", {"project_step": "Fit", "project_compare": True}),
]


def collect():
    from core.datasets import PENGUINS_CSV
    from core.lessons.penguin_project import charts, plots
    from core.lessons.syllabus import LESSONS
    from core.workshop.class_chart import class_picture
    from tests.core.test_classroom import STOPS, A, B, class_of
    from tests.support import accept_suggestions, open_folds, open_page, open_spot, spots_of

    found, make = {}, Picture.__init__

    def make_and_keep(picture, **fields):
        make(picture, **fields)
        found.setdefault((picture.draw, picture.options), picture)

    Picture.__init__ = make_and_keep
    for lesson in LESSONS:
        for step in lesson.steps:
            open_folds(open_page(lesson.path, **{lesson.step_parameter: step.title}))
        for spot in {(it.step, it.shows): it for it in spots_of(lesson) if it.beat}.values():
            open_spot(spot)
    for path, query in LINKS:
        open_page(path, **query)
    own_file = open_page("models", model_data="Your file")
    own_file.file_uploader[0].set_value(("mine.csv", PENGUINS_CSV.read_bytes(), "text/csv")).run()
    accept_suggestions(own_file)
    charts.cloud_picture(plots.predicted_cloud(np.arange(9.0), np.arange(9.0)[::-1], "mass"))
    class_picture(class_of(A, B).learners, STOPS)
    return list(found.values())


def serve(file):
    pictures = pickle.loads(Path(file).read_bytes())
    first, scale = int(st.query_params["first"]), float(st.query_params["scale"])
    st.set_page_config(layout="wide")
    st.title("Gallery")
    for picture in pictures[first : first + PER_PAGE]:
        spec = fill(template(picture.draw, picture.options, scale), picture.slots)
        if picture.is_live:
            follow_the_stop(spec)
        spec["datasets"] = {name: pd.DataFrame(table) for name, table in picture.data.items()}
        is_fixed = "width" in spec or "vconcat" in spec
        width = "content" if is_fixed else round(WIDTH * scale)
        height = "content" if is_fixed else round(HEIGHT * scale)
        st.vega_lite_chart(spec=spec, width=width, height=height)


if __name__ == "__main__":
    Path(sys.argv[1]).write_bytes(pickle.dumps(collect()))
