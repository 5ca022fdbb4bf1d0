"""What the page shows of hidden points and overfitting."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from core.charts.picture import Picture
from core.lessons.what_is_ml.overfitting import charts, fold_charts, scripts, words
from core.lessons.what_is_ml.overfitting.fits import (
    FitResult,
    edited_sample,
    fit_plane,
    run_fit,
    sample_settings,
    sweep_edited,
)
from core.lessons.what_is_ml.overfitting.folds import run_folds
from core.lessons.what_is_ml.overfitting.own_file import sweep_columns
from core.lessons.what_is_ml.overfitting.refits import refit
from core.lessons.what_is_ml.overfitting.settings import FitSettings
from core.ml.own_points import Plane, TooFewPoints
from core.ml.polynomials import Sweep, sweep_simulated
from core.tables import YOUR_FILE, Rows, Table
from core.tables.roles import Guess, guess_quantity
from core.wording import significant
from ui.cache import private, shared
from ui.controls import control, current
from ui.internals import DeltaGenerator
from ui.lessons.what_is_ml.common import (
    require_two_numeric_columns,
    row_notes,
)
from ui.live import Live, live
from ui.own_points import editable
from ui.stage.parts import Stage
from ui.tables.columns import TARGET, choice_under, choose_column, choose_role, role_row
from ui.tables.own_file import Notes, use_own_file
from ui.tables.target_picker import WHICH_TARGET

_WANTED = "Choose a table with two columns of numbers. One will predict the other."


def overfitting(stage: Stage) -> None:
    settings = stage.settings
    is_own = settings.fit_data == YOUR_FILE
    is_drawn = not (is_own or fit_plane(settings).edits.empty)
    sample = ("fit_samples", "fit_noise", "fit_seed") if is_drawn else ()
    stage.controls("degree", "fit_data", more=(*sample, "fit_all_degrees"))
    stage.fold("What is a polynomial, exactly?", str, words.ABOUT_POLYNOMIALS)
    stage.fold("Why can the cross-validated MSE be so large?", str, words.ABOUT_LARGE_ERRORS)
    if not is_own:
        _made_up_fit(stage, settings)
    elif own := use_own_file(_WANTED, fit_own_columns):
        rows, sweep = own.result
        result = FitResult(settings, sweep)
        fits = live(lambda each: FitResult(each, sweep), settings, "degree", own=rows)
        stage.picture(words.CURVE, fits.picture, charts.fit_picture)
        _errors(stage, fits)
        stage.code("overfitting.py", scripts.own_fit_script, result, own.file, rows, reads=own.file)


def _made_up_fit(stage: Stage, settings: FitSettings) -> None:
    plane, sample = fit_plane(settings), sample_settings(settings)
    try:
        if plane.in_effect:
            sweep = private(sweep_edited, sample, plane.text)
        else:
            sweep = shared(sweep_simulated, sample)
    except TooFewPoints as too_few:
        _curve(stage, partial(charts.unfitted_picture, edited_sample(plane)), plane)
        stage.remark(str, too_few)
        return
    fits = live(lambda each: FitResult(each, sweep), settings, "degree", own=plane.text or None)
    gains = stage.shows(words.TRUE_CURVE), stage.shows(words.NEW_POINTS)
    _curve(stage, partial(fits.picture, _fit_picture, stage.before, *gains), plane)
    if sweep.sample.simulated:
        stage.watched(words.OLD_MISS, fits)
        stage.watched(words.NEW_MISS, fits)
    _errors(stage, fits)
    stage.code("overfitting.py", scripts.fit_script, fits.now)


def _fit_picture(result: FitResult, before: FitSettings | None, truth: bool, new: bool) -> Picture:
    earlier, sample = shared(run_fit, before) if before else None, result.sweep.sample
    if sample.plane and sample.simulated:
        unedited = shared(sweep_simulated, sample_settings(result.settings))
        earlier = FitResult(result.settings, unedited).at(result.fit.degree)
    return charts.fit_picture(result, earlier, with_truth=truth, with_new_points=new)


def _curve(stage: Stage, make: Callable[[], Picture], plane: Plane) -> None:
    purpose = "to add one point far from the others, and see what it does to the curve"
    editable(stage, words.CURVE, make, plane, setting="fit_points", purpose=purpose)


def _errors(stage: Stage, fits: Live[FitResult]) -> None:
    caption = (
        "On this **log scale**, each grid line is 10 times the one below it, as in 1, 10, 100. A "
        "triangle means “off the chart”."
    )
    stage.picture(words.ERRORS, fits.picture, charts.errors_picture, caption=caption)
    stage.watched(words.TRAINING_MSE, fits, "mse")
    stage.watched(words.CROSS_VALIDATED_MSE, fits, "cross-validation")
    stage.remark(words.on_fit, fits.now)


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


def hidden_points(stage: Stage) -> None:
    stage.controls("hidden_fold", "hidden_model")
    result = shared(run_folds, stage.settings)
    folds = live(lambda each: replace(result, settings=each), result.settings, "hidden_fold")
    stage.picture(
        words.ONE_FOLD, folds.picture, fold_charts.turn_picture, stage.shows(words.HIDDEN)
    )
    stage.picture(words.ALL_FOLDS, folds.picture, fold_charts.turns_picture, main=True)
    stage.watched(words.FOLD_MSE, folds, "mse")
    stage.watched(words.FOLDS_MSE, folds, "cross-validation")
    stage.code("cross_validation.py", scripts.folds_script, result.settings)


def three_fits(stage: Stage) -> None:
    settings = stage.settings
    stage.controls("fit_samples", more=("fit_refits", "fit_noise", "fit_seed"))
    result = refit(settings, shared(sweep_simulated, sample_settings(settings)))
    for family in result.families:
        fit = family.fit
        caption = (
            f"Training MSE **{significant(fit.training_mse)}**  \n"
            f"Cross-validated MSE **{significant(fit.cross_validated_mse)}**"
        )
        picture = partial(charts.family_picture, result.sample, family)
        stage.picture(f"degree {fit.degree}", picture, caption=caption, main=True)
    stage.remark(words.on_refits, result)
    stage.code("refits.py", scripts.refits_script, result)
