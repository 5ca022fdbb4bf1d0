"""What the page shows of the first models, all about the same penguins."""

import streamlit as st

from core.charts.picture import Picture
from core.datasets import PENGUINS_CSV
from core.lessons.what_is_ml.learning import charts, models, scripts, words
from core.lessons.what_is_ml.learning.models import BILLS, FLIPPERS, FRAME, NewPenguin, Sorter
from ui.cache import shared
from ui.chart import show
from ui.clicks import Click, clickable
from ui.code_picture import code_picture
from ui.controls import apply, control
from ui.stage.parts import Stage
from ui.text import prose


def learning(stage: Stage) -> None:
    settings, has_star = stage.settings, stage.shows(words.STAR)
    sorter = shared(models.learn_species, settings.learn_examples, settings.learn_seed)
    picture = charts.groups_picture(sorter, settings, stage.shows(words.REGIONS), has_star)
    stage.picture(words.BY_SPECIES, _with_movable_star, picture, has_star)
    stage.controls("new_flipper", "new_bill", more=("learn_examples", "learn_seed"))
    if stage.named:
        stage.control(words.STAR, _sliders_for_the_keyboard)
    stage.figure(words.PREDICTION, sorter.predict(settings))
    stage.remark(words.on_learning, sorter, settings)
    script = scripts.learning_script(settings)
    stage.fold("The examples, as a table", _examples, sorter)
    stage.fold("The two lines of Python that do the learning", _two_lines, script)
    stage.code("learning.py", str, script, reads=PENGUINS_CSV)


def _with_movable_star(picture: Picture, has_star: bool) -> None:
    with clickable("star", FRAME, _move_star if has_star else None, drag=True):
        show(picture)


def _move_star(click: Click) -> None:
    flipper = min(FLIPPERS, key=lambda each: abs(each - click.x))
    bill = min(BILLS, key=lambda each: abs(each - click.y))
    apply(NewPenguin(flipper, bill))


def _sliders_for_the_keyboard() -> None:
    with st.popover("Move the star with sliders", icon=":material/keyboard:", type="tertiary"):
        control(NewPenguin, "new_flipper")
        control(NewPenguin, "new_bill")


def _examples(sorter: Sorter) -> None:
    prose("Under **More**, try one example of each species. How good is the rule then?")
    st.dataframe(sorter.examples(), hide_index=True, height=210, alt="The examples")


def _two_lines(script: str) -> str:
    code_picture(scripts.fit_and_predict(script))
    return "`fit` learns the rule from the examples. Then `predict` applies the rule to the star."


def three_tasks(stage: Stage) -> None:
    penguin, tasks = stage.settings, shared(models.fit_three_tasks)
    species = charts.groups_picture, tasks.classification, penguin
    mass = charts.mass_picture, tasks.regression, penguin
    cluster = charts.groups_picture, tasks.clustering, penguin
    stage.picture(words.BY_SPECIES, *species, caption="**Classification** predicts a category.")
    stage.picture(words.BY_MASS, *mass, caption="**Regression** predicts a quantity.")
    stage.picture(words.BY_CLUSTER, *cluster, caption="**Clustering** finds groups.")
    stage.controls("new_flipper", "new_bill")
    stage.figure(words.PREDICTION, tasks.classification.predict(penguin))
    stage.figure(words.MASS, f"{tasks.regression.predict(penguin.new_flipper):,.0f} g")
    stage.figure(words.CLUSTER, tasks.clustering.predict(penguin))
    stage.code("three_tasks.py", scripts.three_tasks_script, penguin, reads=PENGUINS_CSV)
