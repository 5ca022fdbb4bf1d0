"""What the page shows of the matrix, its outcomes and its metrics."""

from collections.abc import Callable
from functools import partial
from typing import Any

from core.charts.confusion_matrix import matrix_picture
from core.charts.picture import Picture
from core.lessons.confusion_matrix import edited
from core.lessons.confusion_matrix.edited import Edited
from core.lessons.confusion_matrix.matrix import scripts, words
from core.lessons.confusion_matrix.words import MATRIX, metric_text, on_mistakes
from core.ml.matrix import Matrix
from core.ml.metrics import ACCURACY
from ui.lessons.confusion_matrix import editor
from ui.lessons.confusion_matrix.common import class_table, metric_figures, outlined, warn
from ui.stage.parts import Stage
from ui.text import meaning_of


def the_matrix(stage: Stage) -> None:
    stage.fold("Colours and the other layout", words.about_layouts)
    if result := _edited(stage, boxes_first=stage.is_exploring):
        matrix, transposed = result.matrix, result.settings.matrix_transposed
        stage.picture(MATRIX, _drawn(stage, matrix, totals=True))
        metric_figures(stage, result, ACCURACY)
        stage.remark(str, f"Here {words.on_accuracy(matrix)} {on_mistakes(matrix)}")
        stage.code("accuracy.py", scripts.accuracy_script, matrix, transposed)


def four_outcomes(stage: Stage) -> None:
    if result := _edited(stage):
        matrix, positive = result.matrix, result.positive
        stage.control("matrix_positive", editor.positive_choice, result)
        stage.picture(MATRIX, _drawn(stage, matrix, positive=positive, outlined=outlined(stage)))
        added_up = _drawn(stage, matrix.against_the_rest(positive), positive=1)
        stage.picture("four", added_up, caption="Here the cells of each outcome are added up.")
        for figure in (words.FALSE_POSITIVES, words.FALSE_NEGATIVES):
            stage.figure(figure.label, figure.text(result))
        stage.remark(words.on_outcomes, result)
        stage.code("outcomes.py", scripts.outcomes_script, matrix, positive)


def metrics(stage: Stage) -> None:
    if result := _edited(stage, "matrix_metric"):
        matrix, positive, metric = result.matrix, result.positive, stage.settings.matrix_metric
        stage.control("matrix_positive", editor.positive_choice, result)
        caption = "Divide the cases with a solid outline by all the outlined cases."
        caption += " For F1, count the solid cell twice in both numbers." * (metric == "F1")
        picture = _drawn(stage, matrix, positive=positive, metric=metric, totals=True)
        stage.picture(MATRIX, picture, caption=caption)
        stage.figure(
            words.label_of(result, metric), metric_text(result, metric), meaning_of(metric)
        )
        meaning = f"\n\n{words.on_metric(result, metric)}" if stage.is_exploring else ""
        stage.remark(str, words.formula(result, metric) + meaning)
        stage.fold("Every metric for every class", class_table, matrix)
        stage.code("metrics_both_ways.py", scripts.metrics_script, matrix, positive)


def _edited(stage: Stage, *main: str, boxes_first: bool = False) -> Edited | None:
    """Name the controls that all three steps have. Without a matrix, the picture says why."""
    stage.control("matrix_counts", editor.count_boxes, main=boxes_first)
    if stage.is_exploring:
        stage.control("example", editor.example_choice, main=False)
        stage.control("matrix_classes", editor.class_names, main=False)
    stage.controls(*main, more=("matrix_transposed",))
    result = edited.run(stage.settings)
    if result.problem:
        stage.picture(MATRIX, warn, result.problem, fills=False)
    return None if result.problem else result


def _drawn(stage: Stage, matrix: Matrix, **options: Any) -> Callable[[], Picture]:
    return partial(matrix_picture, matrix, transposed=stage.settings.matrix_transposed, **options)
