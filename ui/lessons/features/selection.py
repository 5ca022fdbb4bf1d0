"""What the stage shows of feature selection and leakage."""

from core.lessons.features.scripts import leak_script, selection_script
from core.lessons.features.selection import charts, words
from core.lessons.features.selection.leakage import run_leak, without_leak
from core.lessons.features.selection.noise import run_selection, stages_of
from core.lessons.features.words import ACCURACY, BARS
from ui.cache import shared
from ui.code_picture import code_picture
from ui.lessons.features.common import figures
from ui.stage.parts import Stage


def selection(stage: Stage) -> None:
    settings = stage.settings
    keep = ["select_keep"] if settings.select_on else []
    stage.controls("noise_columns", "select_on", *keep, more=("select_model", "select_seed"))
    clean, noisy, result = (shared(run_selection, each) for each in stages_of(settings))
    stage.picture(BARS, charts.stages_picture, clean, noisy, result)
    stage.picture(words.F_SCORES, charts.f_score_picture, result, main=True)
    figures(stage, result, ACCURACY)
    stage.remark(words.on_selection, clean, noisy, result)
    stage.fold("What an F-score can miss", str, words.ABOUT_F_SCORES)
    stage.code("selection.py", selection_script, settings)


def leakage(stage: Stage) -> None:
    settings = stage.settings
    stage.controls("leak_when", "leak_columns", more=("leak_rows", "leak_seed"))
    honest, result = shared(run_leak, without_leak(settings)), shared(run_leak, settings)
    stage.picture(BARS, charts.leak_picture, honest, result)
    stage.picture(words.CODE, code_picture, words.leak_lines(settings), fills=False)
    figures(stage, result, words.AVERAGE)
    stage.remark(words.on_leak, result)
    stage.fold("How to avoid leakage", str, words.ABOUT_LEAKS)
    stage.code("leakage.py", leak_script, settings)
