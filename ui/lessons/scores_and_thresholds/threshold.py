"""What the page shows of scores and a threshold on twenty tumours."""

from core.lessons.scores_and_thresholds.cuts import Cut, cut_at_threshold, score_new_tumour
from core.lessons.scores_and_thresholds.scripts import scores_script, threshold_script
from core.lessons.scores_and_thresholds.threshold import charts, words
from core.lessons.scores_and_thresholds.tumours import CASES, twenty_tumours
from core.lessons.scores_and_thresholds.words import (
    FALSE_NEGATIVES,
    FALSE_POSITIVES,
    PRECISION,
    RECALL,
)
from ui.cache import shared
from ui.live import Live, live
from ui.stage.parts import Stage


def scores(stage: Stage) -> None:
    stage.controls("tumour_radius")
    tumours = shared(twenty_tumours)
    new = live(lambda each: score_new_tumour(each, tumours), stage.settings, "tumour_radius")
    stage.picture(words.S_CURVE, new.picture, charts.s_curve_picture, stage.before)
    values = next(filter(stage.shows, (words.SCORES, words.RADII)), "")
    stage.picture(words.ROWS, new.picture, charts.rows_picture, values)
    stage.watched(words.NEW_SCORE, new, "score")
    stage.fold(f"How the {CASES} tumours were chosen", str, words.ABOUT_THE_DRAW)
    stage.code("scores.py", scores_script, new.now)


def threshold(stage: Stage) -> None:
    cuts = _cut_rows(stage, words.CELLS)
    stage.watched(FALSE_POSITIVES, cuts, "false positive")
    stage.watched(FALSE_NEGATIVES, cuts, "false negative")


def precision_and_recall(stage: Stage) -> None:
    cuts = _cut_rows(stage, words.FRAMES)
    stage.watched(PRECISION, cuts, "precision")
    stage.watched(RECALL, cuts, "recall")
    stage.remark(words.on_shares, cuts.now)


def _cut_rows(stage: Stage, possible_gains: tuple[str, ...]) -> Live[Cut]:
    stage.controls("tumour_threshold")
    tumours, gains = shared(twenty_tumours), tuple(filter(stage.shows, possible_gains))
    cuts = live(lambda each: cut_at_threshold(each, tumours), stage.settings, "tumour_threshold")
    stage.picture(words.ROWS, cuts.picture, charts.cut_picture, gains, stage.before)
    stage.code("threshold.py", threshold_script, cuts.now)
    return cuts
