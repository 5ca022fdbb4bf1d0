"""What the page shows of the matrix, its outcomes and its metrics."""

import streamlit as st

from core.charts.confusion_matrix import matrix_picture
from core.course.lesson import Step
from core.lessons.confusion_matrix import edited
from core.lessons.confusion_matrix.edited import MatrixSettings, MetricSettings, OutcomeSettings
from core.lessons.confusion_matrix.formulas import formula
from core.lessons.confusion_matrix.matrix import scripts, words
from core.lessons.confusion_matrix.matrix.words import meaning_only, on_metric
from core.lessons.confusion_matrix.words import label_of
from core.ml.matrix import OUTCOMES, Matrix
from ui.chart import show
from ui.controls import control, control_row, current
from ui.course.on_screen import is_hidden, open_exercise
from ui.layout import figure, figure_row, figures, workbench
from ui.lessons.confusion_matrix import editor
from ui.lessons.confusion_matrix.common import (
    class_table,
    metric_figures,
    metric_text,
    show_formulas,
)
from ui.text import fold, lazy_fold, meaning_of, notice, prose, show_code


def worked_metric(matrix: Matrix, metric: str, positive: int) -> None:
    """One metric as a figure and as a formula. An exercise that asks for it gets no numbers."""
    label = label_of(matrix, metric, positive)
    name, letters, *numbers = formula(matrix, metric, positive)
    with figure_row():
        figure(label, metric_text(matrix, metric, positive), meaning_of(metric))
        show_formulas((name, letters, *(["?"] if is_hidden(label) else numbers)), outlined=True)


def metric_remark(matrix: Matrix, metric: str, positive: int) -> str:
    """What to notice about a metric, without a number that the open exercise asks for."""
    quoted = (metric, "Precision", "Recall") if metric == "F1" else (metric,)
    if any(is_hidden(label_of(matrix, each, positive)) for each in quoted):
        return meaning_only(metric)
    return on_metric(matrix, metric, positive)


def show_outcomes(matrix: Matrix, positive: int, *, transposed: bool) -> None:
    """The matrix with each cell's outcome, beside the four outcomes added up."""
    left, right = st.columns([5, 4], gap="medium")
    with left:
        st.caption("Each cell is marked with its outcome.")
        show(matrix_picture(matrix, positive=positive, transposed=transposed, height=200))
    with right:
        st.caption("Here the cells of each outcome are added up.")
        four = matrix.against_the_rest(positive)
        show(matrix_picture(four, positive=1, transposed=transposed, height=200))
    counts = matrix.outcomes(positive)
    figures({f"{OUTCOMES[each].capitalize()}s": f"{counts[each]:,}" for each in ("FP", "FN")})
    with st.container():  # so that it stays below the matrices on a phone
        notice(words.on_outcomes(matrix, positive))


def show_metric(matrix: Matrix, metric: str, positive: int, *, transposed: bool) -> None:
    """The cells that a metric uses, beside its working."""
    left, right = st.columns(2, gap="medium")
    with left:
        st.caption(words.on_outlines(metric))
        picture = matrix_picture(
            matrix,
            positive=positive,
            metric=metric,
            transposed=transposed,
            totals=True,
            height=240,
        )
        show(picture)
    with right:
        worked_metric(matrix, metric, positive)
        notice(metric_remark(matrix, metric, positive))


def the_matrix(step: Step) -> None:
    prose("""
        In our first example, a [[model]] looks at pictures and predicts human, octopus or penguin.
        Each possible answer is a [[class]]. Each picture is one *case*. We know the right answer
        for every case, and that answer is called its [[label]].

        A [[confusion matrix]] counts how often each actual class was predicted as each class. The
        right predictions lie on the diagonal, from top left to bottom right. Their share of all
        cases is the [[accuracy]]. **Change a count in the boxes, and watch the accuracy.**
    """)
    settings = current(MatrixSettings)
    result, transposed = edited.run(settings), settings.matrix_transposed
    with workbench(step):
        left, right = st.columns([4, 3], gap="medium")
        if result.problem:
            left.warning(result.problem)
        else:
            with left:
                st.caption(words.how_to_read(result.matrix, transposed=transposed))
                show(matrix_picture(result.matrix, transposed=transposed, totals=True, height=250))
        with right:
            editor.count_boxes()
            with figure_row():
                editor.more_and_reset(MatrixSettings)
                if not result.problem:
                    metric_figures(result.matrix, 0, "Accuracy")
        if not result.problem:
            with st.container():  # so that it stays below the matrix on a phone
                notice(words.on_accuracy(result.matrix))
    with fold("Colours, other layouts and your own classes"):
        prose("""
            A cell has a deeper colour when it holds a larger share of its actual class.

            This course puts the actual classes in the rows, as scikit-learn does. Some books put
            them in the columns. To see that layout, switch on **Predicted in rows** under **More**.
            There you can also load another example, or name classes of your own.
        """)
    if not result.problem:
        show_code(scripts.accuracy_script(result.matrix, transposed=transposed), "accuracy.py")


def four_outcomes(step: Step) -> None:
    prose("""
        Suppose that you are looking for octopuses. Then octopus is the [[positive]] class, and
        every other class is [[negative]]. Each case has one of four outcomes. **Choose another
        positive class below, and watch the cells change their names.**

        - [[True positive]] (TP): it is an octopus, and the model predicts octopus.
        - [[False negative]] (FN): it is an octopus, but the model predicts something else. This
          is a *miss*.
        - [[False positive]] (FP): it is not an octopus, but the model predicts octopus. This is a
          *false alarm*.
        - [[True negative]] (TN): it is not an octopus, and the model does not predict octopus.
    """)
    settings = current(OutcomeSettings)
    result, transposed = edited.run(settings), settings.matrix_transposed
    matrix, positive = result.matrix, result.positive
    with workbench(step):
        with control_row("outcomes"):
            editor.positive_choice(result)
            editor.more_and_reset(OutcomeSettings)
        if result.problem:
            st.warning(result.problem)
        else:
            show_outcomes(matrix, positive, transposed=transposed)
    with fold("How to remember the four names"):
        prose("""
            The second word, *positive* or *negative*, is what the model predicted. The first word,
            *true* or *false*, says whether that prediction was right.
        """)
    lazy_fold("Edit the counts", editor.count_boxes)
    if not result.problem:
        show_code(scripts.outcomes_script(matrix, positive), "outcomes.py")


def metrics(step: Step) -> None:
    prose("""
        A *metric* is a number that says how good a model is. Suppose that a filter looks for spam,
        so spam is the positive class. It predicts “spam” for 10 emails, and 8 of them really are
        spam. Its [[precision]] is 8 ÷ 10 = 0.8, or 80%. Precision asks: *when the model predicts
        positive, how often is it right?*

        Suppose that there were 20 spam emails in all. The filter found 8 of them, so its [[recall]]
        is 8 ÷ 20 = 0.4. Recall asks: *what share of the real positives does the model find?*
        **Choose Precision and then Recall to see both in the matrix below.**
    """)
    settings = current(MetricSettings)
    result, metric = edited.run(settings), settings.matrix_metric
    matrix, positive, transposed = result.matrix, result.positive, settings.matrix_transposed
    with workbench(step):
        with control_row("metrics"):
            control(MetricSettings, "matrix_metric")
            editor.positive_choice(result)
            editor.more_and_reset(MetricSettings)
        if result.problem:
            st.warning(result.problem)
        else:
            show_metric(matrix, metric, positive, transposed=transposed)
        exercise = open_exercise()
        is_needed = exercise is not None and "matrix_counts" in exercise.free
        with st.expander("Edit the counts", expanded=is_needed):
            editor.count_boxes()
    if not result.problem:
        lazy_fold("Every metric for every class", class_table, matrix)
        show_code(scripts.metrics_script(matrix, positive), "metrics_both_ways.py")
