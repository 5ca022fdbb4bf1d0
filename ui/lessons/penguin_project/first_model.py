"""What the page shows of a learner's first model."""

from core.lessons.penguin_project import parts
from core.lessons.penguin_project.charts import split_picture
from core.lessons.penguin_project.first_model import charts, words
from core.lessons.penguin_project.first_model.experiment import practise, take_test
from core.wording import percent
from ui.cache import shared
from ui.code_picture import BLANK, code_picture
from ui.lessons.penguin_project.looks import looks_at
from ui.lessons.penguin_project.work import choices
from ui.stage.parts import Stage
from ui.text import block


def first_model(stage: Stage) -> None:
    settings = stage.settings
    practice = shared(practise, settings)
    rows, looks = practice.comparison.split, looks_at(practice.comparison.split.problem, settings)
    outcome = shared(take_test, settings) if looks.is_open else None
    choices(
        stage,
        "first_features",
        "first_model",
        first_model={"format_func": words.SHORT_NAMES.__getitem__},
    )
    looks.offer(stage, "Test my model")

    is_right = practice.is_right(settings.first_model) if stage.shows(words.MISTAKES) else None
    stage.picture(words.FEATURES, charts.features_picture, rows, settings.first_features, is_right)
    stage.picture(words.PRACTICE, charts.practice_picture, practice)
    stage.picture(words.ANSWERS, charts.answers_picture, rows, outcome, main=looks.is_open)
    stage.picture(words.LUCK, charts.luck_picture, practice, outcome)
    stage.picture(parts.ROWS, split_picture, rows, stage.shows(parts.PUT_ASIDE), True)
    if stage.shows(words.RECORD, usually=False):
        record = words.record(practice, outcome)
        stage.picture(words.RECORD, block, 'class="facts"', record, fills=False)
    stage.picture(words.CODE, _code, stage, fills=False)

    stage.figure(words.ACCURACY, percent(practice.accuracy, 0))
    stage.remark(words.on_outcome, outcome if stage.shows(words.ANSWERS) else None, looks.is_fresh)
    if outcome and stage.shows(words.LUCK):
        stage.remark(words.on_luck, outcome)


def _code(stage: Stage) -> None:
    lines = words.code(stage.shows(words.LAST_LINES))
    for line in stage.hidden:
        lines = lines.replace(line, BLANK)
    code_picture(lines)
