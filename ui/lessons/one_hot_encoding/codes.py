"""What the page shows of integer codes and kinds of column."""

import streamlit as st

from core.course.lesson import Step
from core.datasets import PENGUINS_CSV
from core.lessons.one_hot_encoding.codes import experiment, scripts, words
from core.lessons.one_hot_encoding.codes.charts import (
    kind_picture,
    orders_picture,
    penguins_picture,
    sizes_picture,
)
from core.lessons.one_hot_encoding.codes.experiment import levels_in, swapped
from core.settings import controls_of
from core.wording import counted, decimal
from ui.cache import shared
from ui.chart import show
from ui.controls import control, control_row, controls, current, reset_button
from ui.course.on_screen import is_hidden, settings_before
from ui.layout import figure, figure_row, workbench
from ui.lessons.one_hot_encoding.common import notice_under_chart
from ui.text import fold, meaning_of, prose, show_code


def order_editor(settings_class: type, name: str) -> None:
    """The levels in a row, with a button between each two that swaps them."""
    spec, levels = controls_of(settings_class)[name], levels_in(st.session_state[name])
    with st.container(width="content", gap="xxsmall", key=f"order-{name}"):
        st.markdown(f":small[{spec.label}]", help=spec.help, width="content")
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", wrap=False):
            for place, level in enumerate(levels):
                st.markdown(f"**{level}**", width="content")
                for following in levels[place + 1 : place + 2]:
                    st.button(
                        f"Swap {level} and {following}",
                        icon=":material/swap_horiz:",
                        key=f"swap-{name}-{place}",
                        on_click=_swap,
                        args=(name, place),
                    )


def _swap(name: str, place: int) -> None:
    st.session_state[name] = swapped(st.session_state[name], place)


_READING_A_FIT = (
    "Each small mark is one {case}. A bar is the average of a {group}, and a diamond is the "
    "model's prediction for it."
)


def why_not_number(step: Step) -> None:
    prose("""
        Why not give three penguin species the numbers 0, 1 and 2? These are called *integer
        codes*. Here a [[linear model]] predicts a penguin's body mass from its code alone. A linear
        model draws a straight line, so each step in the code adds the same mass.

        [[R²]] (“R squared”) says how good the predictions are. 1 is perfect, and 0 is no better
        than always predicting the average. **Compare Integer codes with One-hot, and watch R².**
    """)
    with workbench(step):
        with control_row("penguins"):
            control(experiment.PenguinSettings, "species_encoding")
            order_editor(experiment.PenguinSettings, "species_order")
            reset_button(experiment.PenguinSettings)
        settings, before = current(experiment.PenguinSettings), settings_before()
        result = shared(experiment.fit_penguins, settings)
        with figure_row():
            fit_figures(result.fit)
            if not is_hidden("Compare all orders"):
                control(experiment.PenguinSettings, "species_compare")
        if settings.species_compare:
            scores = shared(experiment.compare_orders)
            st.caption("Each row is one order of the species. The ring marks your choice.")
            show(orders_picture(scores, settings))
            remark = words.on_orders(scores)
        else:
            st.caption(_READING_A_FIT.format(case="real penguin", group="species"))
            show(penguins_picture(result, before and shared(experiment.fit_penguins, before)))
            remark = words.on_penguins(result)
        notice_under_chart(remark)
    with fold("More detail"):
        prose(f"""
            The model is trained and measured on the same {len(result.fit.rows)} penguins, so the
            figure is called the *training* R². That is enough to show what each encoding allows the
            model to learn. We left out {counted(result.rows_left_out, "penguin")} with no recorded
            body mass. The marks are spread sideways only so that you can see them all.

            Integer codes do less harm to some other models. A [[decision tree]] asks yes-or-no
            questions, so it can pick out the middle code with two questions.
        """)
    show_code(scripts.penguins_script(settings), "penguin_codes.py", reads=PENGUINS_CSV)


def fit_figures(fit: experiment.ColumnFit, *, held_out: bool = False) -> None:
    figure("Columns", fit.columns, help="This is the number of columns that the model is given.")
    meaning = f"This is R² on the rows that the model learned from. {meaning_of('R²')}"
    figure("Training R²", decimal(fit.training_r2), help=meaning)
    if held_out:
        meaning = f"This is R² on rows that the model did not see in training. {meaning_of('R²')}"
        figure("Held-out R²", decimal(fit.r2), help=meaning)


def kinds_of_column(step: Step) -> None:
    prose("""
        A postcode is written in digits, but it is only a name, so it is [[categorical]]. An age is
        an amount: a tree of 40 is ten years older than a tree of 30. Such a column is
        [[continuous]]. T-shirt sizes have an order, but no fixed distance between them. They are
        [[ordinal]].

        Here a [[linear model]] predicts a flat's rent from its postcode, or a tree's height from
        its age. The data is made up. **For each column, find the encoding with the higher
        [[held-out]] R².**
    """)
    with workbench(step):
        settings = controls(
            experiment.KindSettings, "kind_column", "kind_encoding", more=("kind_seed",)
        )
        result, before = shared(experiment.fit_kind, settings), settings_before()
        with figure_row():
            fit_figures(result.fit, held_out=True)
        case = "flat" if settings.kind_column == experiment.POSTCODE else "tree"
        st.caption(f"Each grey dot is a held-out {case}. The diamonds are the model's predictions.")
        show(kind_picture(result, before and shared(experiment.fit_kind, before)))
        notice_under_chart(words.on_kind(result))
    with fold("How to tell the three kinds apart"):
        prose("""
            - If the values are only names, the column is **categorical**. Postcodes are names,
              although they look like amounts.
            - If the values have an order but no fixed step, the column is **ordinal**. The step
              from L to XL need not equal the step from S to M.
            - If the difference between two values says how much, the column is **continuous**. That
              is still true when ages are rounded to whole years.
        """)
    show_code(scripts.kind_script(settings), "kinds_of_column.py")


def ordered_levels(step: Step) -> None:
    prose("""
        A medium T-shirt is larger than a small one, so T-shirt sizes are [[ordinal]]. Integer codes
        can work well for such a column, if they follow the real order. This is called *ordinal
        encoding*.

        Here a [[linear model]] predicts a customer's chest measurement from the size that they
        bought. The data is made up. **Swap two sizes, and watch the line and R².**
    """)
    with workbench(step):
        with control_row("sizes"):
            control(experiment.SizeSettings, "size_encoding")
            order_editor(experiment.SizeSettings, "size_order")
            reset_button(experiment.SizeSettings)
        settings = current(experiment.SizeSettings)
        result = shared(experiment.fit_sizes, settings)
        with figure_row():
            fit_figures(result.fit)
        st.caption(_READING_A_FIT.format(case="customer", group="size"))
        show(sizes_picture(result))
        notice_under_chart(words.on_sizes(result))
    show_code(scripts.sizes_script(settings), "ordinal_encoding.py")
