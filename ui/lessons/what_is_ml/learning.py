"""What the page shows of the first models, all about the same penguins."""

import streamlit as st

from core.charts.picture import Picture
from core.course.lesson import Step
from core.datasets import PENGUINS_CSV
from core.lessons.what_is_ml.learning import charts, models, scripts
from core.lessons.what_is_ml.learning import words as learning_words
from core.lessons.what_is_ml.learning.models import BILLS, FLIPPERS, FRAME, NewPenguin
from ui.cache import shared
from ui.chart import show
from ui.clicks import Click, clickable
from ui.controls import apply, controls, current
from ui.layout import figure
from ui.text import fold, notice, prose, show_code


def show_with_movable_star(picture: Picture) -> None:
    with clickable("star", FRAME, _move_star, drag=True):
        show(picture)


def _move_star(click: Click) -> None:
    flipper = min(FLIPPERS, key=lambda each: abs(each - click.x))
    bill = min(BILLS, key=lambda each: abs(each - click.y))
    apply(NewPenguin(flipper, bill))


def learning(step: Step) -> None:
    prose("""
        Each small mark in this chart is a real penguin. Scientists measured its flipper (wing) and
        its bill (beak), and noted its species: Adelie, Chinstrap or Gentoo. From these examples,
        the computer worked out a rule that tells the species apart. This is **machine learning**
        (ML), and the rule is called a [[model]].

        The star is a new penguin. **Click or tap the chart to move the star**, and see which
        species the model predicts.
        """)
    settings = current(models.LearningSettings)
    sorter = shared(models.learn_species, settings.learn_examples, settings.learn_seed)
    chart, words = st.columns([2, 1], gap="medium")
    with chart:
        show_with_movable_star(charts.species_picture(sorter, settings, large=True))
        prose("""
            The three coloured regions show the model's rule. The two measurements that it uses are
            called [[features|feature]], and the species that it predicts is called the [[target]].
            Learning the rule from examples is called [[training]], or fitting.
            """)
        with fold("More to try: change the examples"):
            prose("How good is the rule when the model has only one example of each species?")
            names = ("learn_examples", "learn_seed", "new_flipper", "new_bill")
            controls(models.LearningSettings, *names)
            st.dataframe(sorter.examples(), hide_index=True, height=210, alt="The examples")
    script = scripts.learning_script(settings)
    with words:
        figure("Prediction for the star", models.SPECIES[sorter.predict(settings)])
        notice(learning_words.on_learning(sorter, settings))
        prose("""
            In Python, with the library scikit-learn, `fit` learns the rule from the examples. Then
            `predict` applies the rule to the star.
            """)
        st.code(scripts.fit_and_predict(script), wrap_lines=True)
    show_code(script, "learning.py", reads=PENGUINS_CSV)


def three_tasks(step: Step) -> None:
    prose("""
        Here three models answer three different questions about the new penguin, which is the star.
        The first two models learned from examples that came with the right answer: each penguin's
        species, or its mass. That is called [[supervised]] learning. The third model saw only the
        measurements, with no right answers. That is called [[unsupervised]] learning.

        **Make the flipper longer or shorter**, and watch the three answers change.
        """)
    tasks = shared(models.fit_three_tasks)
    with st.container(key="three-charts"):
        penguin = controls(models.NewPenguin, "new_flipper", "new_bill")
        grid = st.grid(3, min_column_width=290, border=True)  # any narrower cuts the legends
    with grid.container(gap="xsmall"):
        species = models.SPECIES[tasks.classification.predict(penguin)]
        prose(f"**[[Classification]]** predicts a category.  \nWhich species is it? **{species}**")
        show(charts.species_picture(tasks.classification, penguin))
        st.caption("The model predicts the species of the region that the star is in.")
    with grid.container(gap="xsmall"):
        mass = tasks.regression.predict(penguin.new_flipper)
        prose(f"**[[Regression]]** predicts a quantity.  \nHow heavy is it? **{mass:,.0f} g**")
        show(charts.mass_picture(tasks.regression, penguin))
        st.caption("The model is the line. Its height at the star is the predicted mass.")
    with grid.container(gap="xsmall"):
        cluster = f"Cluster {tasks.clustering.predict(penguin)}"
        prose(f"**[[Clustering]]** finds groups.  \nWhich group is it in? **{cluster}**")
        show(charts.clusters_picture(tasks.clustering, penguin))
        st.caption("A cluster is a group of similar penguins. It has a number, but no name.")
    show_code(scripts.three_tasks_script(penguin), "three_tasks.py", reads=PENGUINS_CSV)
