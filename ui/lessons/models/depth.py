"""What the page shows of a tree's depth."""

from core.lessons.models.data import SAMPLE
from core.lessons.models.depth import charts, scripts, words
from core.lessons.models.depth.experiment import DepthSettings, Tree, depth_curve, grow_tree
from core.lessons.models.words import HELD_OUT, TRAINING
from ui.cache import shared
from ui.live import live
from ui.stage.parts import Stage


def tree_depth(stage: Stage) -> None:
    stage.controls("tree_depth", "tree_data", more=SAMPLE)
    trees = live(_tree, stage.settings, "tree_depth")
    stage.picture(words.BOXES, trees.picture, charts.boxes_picture, stage.shows(words.DIAGRAM))
    caption = "Point at a node, or tap it, to outline its box. “Yes” goes to the left."
    stage.picture(words.DIAGRAM, trees.picture, charts.tree_picture, caption=caption, main=True)
    stage.picture(words.CURVE, trees.picture, charts.depth_picture)
    stage.watched(TRAINING, trees, "accuracy")
    stage.watched(HELD_OUT, trees, "held-out")
    stage.remark(words.on_tree, trees.now)
    stage.fold("The tree as a list", words.tree_as_list, trees.now)
    stage.code("tree_depth.py", scripts.depth_script, stage.settings)


def _tree(settings: DepthSettings) -> Tree:
    return grow_tree(settings, shared(depth_curve, settings.sample(settings.tree_data)))
