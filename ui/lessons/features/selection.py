"""What the page shows of feature selection and leakage."""

from core.course.lesson import Step
from core.lessons.features.selection import charts, words
from core.lessons.features.selection.leakage import (
    KEEP,
    REPEATS,
    LeakResult,
    LeakSettings,
    run_leak,
    without_leak,
)
from core.lessons.features.selection.noise import (
    SelectionResult,
    SelectionSettings,
    run_selection,
    stages_of,
)
from core.lessons.features.selection.scripts import leak_script, selection_script
from core.wording import percent
from ui.cache import shared
from ui.controls import controls, current
from ui.layout import captioned_pair, figure, figure_row, figures, show_captioned, workbench
from ui.lessons.features.common import CROSS_VALIDATED
from ui.text import fold, notice, prose, show_code


def show_selection(clean: SelectionResult, noisy: SelectionResult, result: SelectionResult) -> None:
    with figure_row():
        figure("Cross-validated accuracy", percent(result.accuracy), CROSS_VALIDATED)
    captioned_pair(
        (
            charts.stages_picture(clean, noisy, result),
            f"Each bar is the accuracy of the same model: {result.settings.select_model.lower()}.",
        ),
        (
            charts.f_score_picture(result),
            "Each mark is one column, placed at its F-score.",
        ),
    )


def show_leak(honest: LeakResult, result: LeakResult) -> None:
    figures({"Average cross-validated accuracy": percent(result.mean)})
    show_captioned(
        charts.leak_picture(honest, result),
        "Each dot is the accuracy on one table. The dashed line is what guessing gets.",
    )


def selection(step: Step) -> None:
    prose("""
        A real table may have columns that say nothing about the target, such as the number on a
        bottle. To imitate that, we add columns of random numbers, called [[noise]], to the
        [[scaled|scaling]] measurements of the wines. The model predicts each wine's grape.

        [[Feature selection]] keeps some columns and drops the others. Here it gives each column an
        [[F-score]], which is high when the three grapes have clearly different averages in that
        column. It keeps the columns with the highest F-scores.
    """)
    with workbench(step):
        keep = ["select_keep"] if current(SelectionSettings).select_on else []
        more = ("select_model", "select_seed")
        settings = controls(SelectionSettings, "noise_columns", "select_on", *keep, more=more)
        clean, noisy, result = (shared(run_selection, each) for each in stages_of(settings))
        show_selection(clean, noisy, result)
        notice(words.on_selection(clean, noisy, result))
    with fold("What an F-score can miss"):
        prose("""
            An F-score judges one column at a time. In the XOR shape, x and y are useful only
            together, so each would get a low F-score. Also, two copies of a good column both get a
            high F-score, although the second copy adds nothing.

            In cross-validation, every [[fold]] makes its own selection from its own training rows.
            The chart shows the F-scores of the first fold.
        """)
    show_code(selection_script(settings), "selection.py")


def leakage(step: Step) -> None:
    prose(f"""
        A student who has seen the exam answers gets a mark that means little. In machine learning,
        this is called [[leakage]]: information from the [[held-out]] rows gets into training.

        Here are {REPEATS} tables of random numbers. Each row has one of two classes, but there is
        no pattern to learn. We select the {KEEP} columns with the highest [[F-scores|f-score]], and
        [[cross-validate|cross-validation]] a model. If we select inside the [[pipeline]], the
        selection sees only each fold's training rows. If we select before splitting the rows into
        folds, it sees all the rows.
    """)
    with workbench(step):
        more = ("leak_rows", "leak_seed")
        settings = controls(LeakSettings, "leak_when", "leak_columns", more=more)
        honest, result = shared(run_leak, without_leak(settings)), shared(run_leak, settings)
        show_leak(honest, result)
        notice(words.on_leak(result))
    with fold("How to avoid leakage"):
        prose("""
            Any step that learns from the data can leak: selecting, scaling, or filling in missing
            values. Steps that look at the target usually leak the most. Put all these steps in a
            [[pipeline]], and cross-validate the whole pipeline. Then every step learns from the
            training rows only.

            A pipeline cannot protect you from a column that contains the answer. For example, “date
            of treatment” tells you who was ill. Ask about each feature: will I already know this
            when I need the prediction?
        """)
    show_code(leak_script(settings), "leakage.py")
