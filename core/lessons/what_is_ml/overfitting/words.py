"""The figures and remarks, worded so that they are true of the result in hand."""

from ....course.exercise import Watch
from ....ml.polynomials import AS_GOOD, FOLDS
from ....wording import decimal, percent, significant, times
from .fits import FitResult
from .folds import FoldResult
from .refits import RefitResult

# The names of the pictures, and of what the curve's picture can gain.
CURVE, TRUE_CURVE, NEW_POINTS, ERRORS = "curve", "true curve", "new points", "errors"
ONE_FOLD, HIDDEN, ALL_FOLDS = "one fold", "hidden points", "all folds"


def centimetres(miss: float) -> str:
    return f"{miss:,.0f} cm"


OLD_MISS = Watch[FitResult]("Average miss, old points", lambda it: centimetres(it.old_miss))
NEW_MISS = Watch[FitResult]("Average miss, new points", lambda it: centimetres(it.new_miss))
FOLD_MSE = Watch[FoldResult]("MSE of this fold", lambda it: significant(it.turn.mse))
FOLDS_MSE = Watch[FoldResult]("Cross-validated MSE", lambda it: significant(it.cross_validated_mse))
TRAINING_MSE = Watch[FitResult]("Training MSE", lambda it: significant(it.fit.training_mse))
CROSS_VALIDATED_MSE = Watch[FitResult](
    "Cross-validated MSE", lambda it: significant(it.fit.cross_validated_mse)
)


def on_turn(result: FoldResult) -> str:
    """The MSE of the hidden fold, worked out step by step."""
    fold = result.turn
    errors = [significant(abs(miss)) for miss in fold.misses]  # from left to right, as drawn
    squares = " + ".join(f"{error}²" for error in errors)
    return (
        "Square each error, and take the average. That is the [[mean squared error|mse]] (MSE), "
        f"and lower is better:  \n({squares}) ÷ {len(errors)} ≈ **{significant(fold.mse)}**"
    )


def on_large_errors(result: FitResult) -> str:
    time, miss, share = result.worst_hidden_point
    return (
        f"At degree {result.fit.degree}, one point at time {time:.2f} causes {percent(share, 0)} "
        "of the cross-validated MSE. While that point is hidden, nothing holds the curve in place "
        f"at the edge, and the curve misses it by {miss:,.0f} metres."
    )


def on_fit(result: FitResult) -> str:
    wanted, highest = result.settings.degree, result.fit.degree
    remark = _verdict_on(result)
    if not (result.sweep.sample.simulated or result.sweep.sample.plane):
        remark += f" The cross-validated MSE is lowest at degree {result.sweep.best.degree}."
    if wanted == highest:
        return remark
    if result.sweep.sample.plane:
        return (
            f"**This is degree {highest}.** To train and test degree {wanted}, add more points at "
            "different places from left to right."
        )
    return (
        f"This is degree {highest}. The feature has too few clearly different values to fit "
        f"degree {wanted}.\n\n{remark}"
    )


def _verdict_on(result: FitResult) -> str:
    fit, best, size = result.fit, result.sweep.best, len(result.sweep.sample.x)
    if fit.cross_validated_mse == 0:
        return "**An exact fit.** The points lie on a curve of this degree, with no noise at all."
    if size < FOLDS:
        return (
            f"**Too few points to judge.** Each of your {size} points is hidden in turn, but with "
            "so few, the errors depend a lot on luck."
        )
    if against_the_truth := _misled_by_luck(result):
        return against_the_truth
    is_own = not result.sweep.sample.simulated  # its pattern may be one that no degree can follow
    if result.verdict == "overfit" and is_own and AS_GOOD * fit.training_mse > best.training_mse:
        return _VERDICTS["no gain"]
    if result.verdict == "overfit":
        return _on_overfitting(result)
    if AS_GOOD * best.cross_validated_mse >= result.sweep.guessing_mse:
        return (
            "**Little to find.** No degree predicts hidden points much better than always "
            "guessing the average of the target."
        )
    if result.verdict == "balanced" and is_own:
        return _VERDICTS["as good"]
    return _VERDICTS[result.verdict]


def _on_overfitting(result: FitResult) -> str:
    """A narrow defeat on hidden points proves nothing if the new points on screen reverse it."""
    sample, best = result.sweep.sample, result.at(result.sweep.best.degree)
    excess = result.fit.cross_validated_mse - best.fit.cross_validated_mse
    is_close = len(sample.x) <= 100 and excess < best.fit.cross_validated_mse / 2
    if is_close and sample.simulated and round(result.new_miss) < round(best.new_miss):
        return (
            f"**About as good as degree {best.fit.degree}.** That degree predicts hidden points a "
            "little better, but this one misses the new points less. When two models do about "
            "equally well, take the simpler one."
        )
    return (
        "**[[Overfitting]].** The curve bends to follow the noise in its training points. A "
        "lower degree predicts hidden points better."
    ) + (" The difference is small, so it could be luck." if is_close else "")


def _misled_by_luck(result: FitResult) -> str:
    """The true curve needs about degree 4. An unlucky sample of it can suggest something else."""
    sample, degree = result.sweep.sample, result.fit.degree
    if not sample.simulated:
        return ""
    if result.verdict == "overfit" and degree <= 4:
        changes = ", or the result of your changes" if sample.plane else ""
        return (
            "**Hard to say.** A lower degree predicts hidden points better, but with these points "
            f"the difference could be luck{changes}."
        )
    if sample.plane:  # the learner's points may follow another pattern
        return ""
    if result.verdict == "underfit" and degree > 4:
        return _VERDICTS["unclear"]
    if result.verdict == "balanced" and degree == 1:
        return (
            "**Hard to say.** No curve predicts these hidden points much better than the straight "
            "line. But the true curve bends, so this is luck. Try a larger sample."
        )
    return ""


_VERDICTS = {
    "underfit": "**[[Underfitting]].** The model is too simple to follow the whole pattern. A "
    "higher degree makes both errors smaller.",
    "unclear": "**Hard to say.** A higher degree predicts hidden points better, but with these "
    "points the difference could be luck.",
    "beaten": "**Not the best choice.** Both a lower degree and a higher degree predict hidden "
    "points better than this one.",
    "balanced": "**A good balance.** The model is neither too simple nor too flexible for these "
    "points.",
    "as good": "**As good as any degree.** No other degree predicts hidden points much better than "
    "this one.",
    "no gain": "**No gain.** This degree fits the training points hardly better than a lower "
    "degree does, and it predicts hidden points worse.",
}


def on_refits(result: RefitResult) -> str:
    line, middle, flexible = result.families
    if not result.settings.fit_refits:
        return (
            "One set of points cannot show how much a curve depends on luck. Raise **Refits** to "
            "train each model again on new points."
        )
    bias = f"**Bias.** The straight lines miss the true curve by {decimal(line.gap, 2)} on average."
    if flexible.wobble > 3 * middle.wobble:
        spread = "much more widely than those of degree 4. A larger sample makes them change less"
    else:
        spread = f"only {times(flexible.wobble, middle.wobble)} as widely as those of degree 4"
    return f"{bias}\n\n**Variance.** The curves of degree {flexible.fit.degree} spread {spread}."


ABOUT_POLYNOMIALS = """
    Call the feature *x*. A polynomial of degree 1 predicts *a + bx*, which is a straight
    line. A polynomial of degree 2 predicts *a + bx + cx²*, which can bend once. Each higher
    degree adds the next power of *x*.

    Training finds the numbers *a*, *b*, *c* and so on that give the lowest [[MSE]] on the
    training points. Degree 15 has 16 such numbers to adjust.
    """

ABOUT_LARGE_ERRORS = """
    A very large [[cross-validated|cross-validation]] MSE usually comes from a single point.
    When a point at the edge of the chart is hidden, nothing holds a flexible curve in place
    there. The curve can miss that point by 100, and squaring turns that error into 10,000.

    The points are put into folds at random, in the same way each time. If each fold held
    neighbouring points, it would hide a whole part of the curve. That would be a harder
    test, because the model would have to predict far from all its examples.
    """
