"""What the page shows of a tree's depth."""

import streamlit as st

from core.course.lesson import Step
from core.lessons.models.depth import scripts, words
from core.lessons.models.depth.charts import depth_picture
from core.lessons.models.depth.experiment import DepthSettings, Tree, depth_curve, grow_tree
from core.lessons.models.depth.tree_charts import boxes_picture, tree_as_list, tree_picture
from ui.cache import shared
from ui.controls import controls
from ui.layout import captioned_pair, figure_row, workbench
from ui.lessons.models.common import SAMPLE, chart_and_notice, scores
from ui.live import live
from ui.text import lazy_fold, prose, show_code


def show_tree(settings: DepthSettings) -> Tree:
    trees = live(_tree, settings, "tree_depth")
    with figure_row():
        scores(trees.now.fit, trees)
    captioned_pair(
        (trees.picture(tree_picture), "Point at a node, or tap it. “Yes” goes to the left."),
        (trees.picture(boxes_picture), "The thick outline shows that node's box."),
    )
    chart_and_notice(
        trees.picture(depth_picture),
        "The lines show every depth. The dots mark your tree.",
        words.on_tree(trees.now),
    )
    return trees.now


def _tree(settings: DepthSettings) -> Tree:
    return grow_tree(settings, shared(depth_curve, settings.sample(settings.tree_data)))


def list_nodes(tree: Tree) -> None:
    st.markdown(tree_as_list(tree))


def tree_depth(step: Step) -> None:
    prose("""
        A [[decision tree]] asks a question such as “Is feature 2 at most 0.3?”, which cuts the
        chart into two boxes. The next question cuts one of those boxes in two, and so on. A box
        that is not cut again is a leaf, where the tree predicts the most common class of the
        training points. The questions and the leaves are called nodes.

        The tree's depth is the largest number of questions that it may ask about one point.
        **Change the depth**, and see when the tree starts to [[overfit|overfitting]].
    """)
    with workbench(step):
        settings = controls(DepthSettings, "tree_depth", "tree_data", more=SAMPLE)
        tree = show_tree(settings)
    lazy_fold("The tree as a list", list_nodes, tree)
    show_code(scripts.depth_script(settings), "tree_depth.py")
