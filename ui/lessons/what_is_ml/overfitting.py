"""What the page shows of hidden points and overfitting."""

from dataclasses import replace

import streamlit as st

from core.charts.picture import Picture
from core.course.lesson import Step
from core.lessons.what_is_ml.overfitting import charts, fold_charts, scripts, words
from core.lessons.what_is_ml.overfitting import fits as overfitting_fits
from core.lessons.what_is_ml.overfitting.fits import (
    FitResult,
    edited_sample,
    fit_plane,
    run_fit,
    sample_settings,
)
from core.lessons.what_is_ml.overfitting.folds import FoldResult, run_folds
from core.lessons.what_is_ml.overfitting.own_file import sweep_columns
from core.lessons.what_is_ml.overfitting.refits import refit
from core.lessons.what_is_ml.overfitting.settings import FitSettings, FoldSettings, RefitSettings
from core.ml.own_points import Plane, TooFewPoints
from core.ml.polynomials import FOLDS, Sweep, sweep_simulated
from core.tables import YOUR_FILE, Rows, Table
from core.tables.roles import Guess, guess_quantity
from core.wording import significant
from ui.cache import private, shared
from ui.chart import show
from ui.controls import control, controls, current
from ui.course import on_screen
from ui.internals import DeltaGenerator
from ui.layout import figure, figure_row, workbench
from ui.lessons.what_is_ml.common import (
    explained,
    live_figure,
    prompt,
    require_two_numeric_columns,
    row_notes,
)
from ui.live import live
from ui.own_points import editable
from ui.tables.columns import TARGET, choice_under, choose_column, choose_role, role_row
from ui.tables.own_file import Notes, use_own_file
from ui.tables.target_picker import WHICH_TARGET
from ui.text import fold, meaning_of, notice, prose, show_code

_WANTED = "Choose a table with two columns of numbers. One will predict the other."


def show_turn(result: FoldResult) -> None:
    """One hidden fold on the left, and all the folds on the right."""
    folds = live(lambda each: replace(result, settings=each), result.settings, "hidden_fold")
    one, every = st.columns(2, gap="medium")
    with one:
        notice(words.on_turn(result))
        show(folds.picture(fold_charts.turn_picture))
        mse = folds.text(lambda each: significant(each.turn.mse))
        figure("MSE of this fold", mse, meaning_of("mse"))
    with every:
        notice(words.on_all_folds(result))
        show(folds.picture(fold_charts.turns_picture))
        average = folds.text(lambda each: significant(each.cross_validated_mse))
        figure("Cross-validated MSE", average, meaning_of("cross-validation"))


def show_made_up_fit(settings: FitSettings) -> FitResult | None:
    """The experiment on the simulated points and the learner's own. None while they are too few."""
    plane, sample = fit_plane(settings), sample_settings(settings)
    try:
        if plane.in_effect:
            sweep = private(overfitting_fits.sweep_edited, sample, plane.text)
        else:
            sweep = shared(sweep_simulated, sample)
    except TooFewPoints as too_few:
        with prompt(too_few, [1, 1]):
            _show_curve(charts.unfitted_picture(edited_sample(plane)), plane)
        return None
    result = FitResult(settings, sweep)
    show_fit(result, plane)
    return result


def show_fit(result: FitResult, data: Plane | Rows) -> None:
    """On a plane, the learner can add and remove points."""
    sweep, plane = result.sweep, data if isinstance(data, Plane) else None
    own = (plane.text or None) if plane else data
    fits = live(lambda each: FitResult(each, sweep), result.settings, "degree", own=own)
    with figure_row():
        live_figure(words.TRAINING_MSE, fits, "mse")
        live_figure(words.CROSS_VALIDATED_MSE, fits, "cross-validation")
        notice(words.on_fit(result))
    curve, errors = st.columns(2)
    with curve:
        _show_curve(fits.picture(_fit_picture, on_screen.settings_before()), plane)
    with errors:
        explained(
            fits.picture(charts.errors_picture),
            caption="On this **log scale**, each grid line is 10 times the one below it, as in 1, "
            "10, 100. A triangle means “off the chart”.",
        )


def _fit_picture(result: FitResult, before: FitSettings | None) -> Picture:
    sample = result.sweep.sample
    if sample.plane and sample.simulated:
        unedited = shared(sweep_simulated, sample_settings(result.settings))
        same_degree = replace(result.settings, degree=result.fit.degree)
        return charts.fit_picture(result, FitResult(same_degree, unedited))
    return charts.fit_picture(result, shared(run_fit, before) if before else None)


def _show_curve(picture: Picture, plane: Plane | None) -> None:
    caption = "The model learns from the dots."
    if plane is None:
        explained(picture, caption=caption)
        return
    if not plane.edits.empty:
        caption += " The true curve (dashed) is the water level without noise."
        if plane.in_effect:
            caption += " Orange is the model before your changes. **Compare degrees 1 and 15.**"
    purpose = "to add one point far from the others, and see what it does to the curve"
    editable("fit_points", picture, plane, caption=caption, purpose=purpose)


def fit_own_columns(table: Table) -> tuple[tuple[Rows, Sweep], Notes]:
    require_two_numeric_columns(table)
    row, below = role_row("fit-columns")
    with row:
        feature, target = _choose_feature_and_target(table, below)
        control(FitSettings, "fit_rows")
    settings, rows = current(FitSettings), None
    sample = settings.fit_rows, settings.fit_seed
    try:
        rows, sweep = private(sweep_columns, table, feature, target, *sample, heavy="Fitting…")
    finally:
        # Another sample can also be the way out of an error, such as a feature that doesn't vary.
        if len(table) > settings.fit_rows and (rows is None or rows.sample_seed is not None):
            with row:
                control(FitSettings, "fit_seed")
    return (rows, sweep), row_notes(rows)


def _choose_feature_and_target(table: Table, below: DeltaGenerator) -> tuple[str, str]:
    numeric, guess = table.numeric_columns, private(guess_quantity, table)
    # A target of text, chosen in another lesson, can't serve here and must not be lost.
    key = "fit-target" if choice_under(TARGET) in table.text_columns else TARGET
    expected = choice_under(key) or (guess.column if guess.reason else None)
    feature = choose_column(
        "Feature column",
        numeric,
        key="fit-feature",
        help="The column that the model uses to predict.",
        default=next((name for name in table.without_ids(numeric) if name != expected), None),
    )
    if feature == expected and len(others := [name for name in numeric if name != feature]) == 1:
        guess = Guess(others[0], "it is the only other column of numbers")
    target = choose_role(
        "Target column",
        numeric,
        guess,
        key=key,
        question=WHICH_TARGET,
        help="The column that the model should predict.",
        below=below,
    )
    return feature, target


def hidden_points(step: Step) -> None:
    settings = current(FoldSettings)
    result = shared(run_folds, settings)
    size, hidden = len(result.sample.x), len(result.turn.hidden)
    prose(f"""
        These {size} made-up points show the water level in a harbour, from morning (time 0) to
        evening (time 1). The purple line is a model that predicts the level from the time.

        A fair test of a model uses points that it has never seen. So we split the points into
        {FOLDS} groups, called [[folds|fold]]. We hide one fold of {hidden} points, and train the
        model on the other {size - hidden}. Hidden points are also called [[held-out]] points.
        **Choose another fold to hide**, and see how far the model misses.
        """)
    with workbench(step):
        controls(FoldSettings, "hidden_fold", "hidden_model")
        show_turn(result)
    show_code(scripts.folds_script(settings), "cross_validation.py")


def overfitting(step: Step) -> None:
    is_own = current(FitSettings).fit_data == YOUR_FILE
    is_emptied = fit_plane(current(FitSettings)).edits.empty
    data = (
        "The made-up points here measure the water level in a harbour. Each is a little too high "
        "or too low by chance, which is called [[noise]]."
    )
    if is_own or is_emptied:
        data = "Each point is one row of your table." if is_own else "Here you place the points."
    prose(f"""
        {data} The model is a [[polynomial]]: a curve whose [[degree]] says how much it can bend.
        Degree 1 is a straight line, degree 2 can bend once, and degree 3 can bend twice.
        **Try degrees 1, 2 and 3**, and watch the curve.

        We measure two errors. The training [[MSE]] uses the points that the model learned from,
        and the [[cross-validated|cross-validation]] MSE uses hidden points.
        """)
    with workbench(step):
        sample = () if is_own or is_emptied else ("fit_samples", "fit_noise", "fit_seed")
        settings = controls(FitSettings, "degree", "fit_data", more=(*sample, "fit_all_degrees"))
        script, file = None, None
        if not is_own:
            if result := show_made_up_fit(settings):
                script = scripts.fit_script(result)
        elif own := use_own_file(_WANTED, fit_own_columns):
            rows, sweep = own.result
            result = FitResult(settings, sweep)
            show_fit(result, rows)
            script, file = scripts.own_fit_script(result, own.file, rows), own.file
    with fold("What is a polynomial, exactly?"):
        prose("""
            Call the feature *x*. A polynomial of degree 1 predicts *a + bx*, which is a straight
            line. A polynomial of degree 2 predicts *a + bx + cx²*, which can bend once. Each higher
            degree adds the next power of *x*.

            Training finds the numbers *a*, *b*, *c* and so on that give the lowest MSE on the
            training points. Degree 15 has 16 such numbers to adjust.
            """)
    with fold("Why can the cross-validated MSE be so large?"):
        prose("""
            A very large cross-validated MSE usually comes from a single fold. When a point at the
            edge of the chart is hidden, nothing holds a flexible curve in place there. The curve
            can miss that point by 100, and squaring turns that error into 10,000.

            The points are put into folds at random, in the same way each time. If each fold held
            neighbouring points, it would hide a whole part of the curve. That would be a harder
            test, because the model would have to predict far from all its examples.
            """)
    if script:
        show_code(script, "overfitting.py", reads=file)


def three_fits(step: Step) -> None:
    prose("""
        Suppose that we measure the water in the harbour again, and get a new set of points. Such a
        set is called a sample. Would training give us the same curve?

        Each chart shows one [[degree]]. The thick curve was trained on the dots that you see. Each
        faint curve is a **refit**: the same kind of model, trained on another sample. **Raise the
        sample size**, and watch the faint curves of degree 15.
        """)
    with st.container(key="three-charts"):
        more = ("fit_refits", "fit_noise", "fit_seed")
        settings = controls(RefitSettings, "fit_samples", more=more)
        grid = st.grid(3, min_column_width=225, border=True)
    result = refit(settings, shared(sweep_simulated, sample_settings(settings)))
    for family in result.families:
        with grid.container(gap="xsmall"):
            name = f"Degree {family.fit.degree}"
            prose(f"**{name}**")
            show(charts.family_picture(result.sample, family, name=name, height=215))
            st.caption(
                f"Training MSE **{significant(family.fit.training_mse)}**  \n"
                f"Cross-validated MSE **{significant(family.fit.cross_validated_mse)}**"
            )
    notice(words.on_refits(result))
    show_code(scripts.refits_script(result), "refits.py")
