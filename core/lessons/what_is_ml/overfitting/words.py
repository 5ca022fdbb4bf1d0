"""The figures and remarks, worded so that they are true of the result in hand."""

from ....course.exercise import Watch
from ....ml.polynomials import AS_GOOD, FOLDS
from ....wording import decimal, significant, times
from .fits import FitResult
from .folds import FoldResult
from .refits import RefitResult

TRAINING_MSE: Watch[FitResult] = Watch(
    "Training MSE", lambda result: significant(result.fit.training_mse)
)
CROSS_VALIDATED_MSE: Watch[FitResult] = Watch(
    "Cross-validated MSE", lambda result: significant(result.fit.cross_validated_mse)
)


def on_turn(result: FoldResult) -> str:
    """The MSE of the hidden fold, worked out step by step."""
    fold = result.turn
    errors = [significant(abs(miss)) for miss in fold.misses]  # from left to right, as drawn
    squares = " + ".join(f"{error}²" for error in errors)
    return (
        "Each orange line below is an **error**: how far the model misses a hidden point. The "
        f"[[mean squared error|mse]] (MSE) is the average of the squared errors:  \n({squares}) ÷ "
        f"{len(errors)} ≈ **{significant(fold.mse)}**"
    )


def on_all_folds(result: FoldResult) -> str:
    folds = len(result.turns)
    return (
        "A lower MSE is better, but one fold can be lucky. So [[cross-validation]] hides every "
        f"fold once. Each bar below is one fold's MSE, and the average of all {folds} is "
        f"**{significant(result.cross_validated_mse)}**."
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
        is_close = size <= 100 and fit.cross_validated_mse < 1.5 * best.cross_validated_mse
        return (
            "**[[Overfitting]].** The curve bends to follow the noise in its training points. A "
            "lower degree predicts hidden points better."
        ) + (" The difference is small, so it could be luck." if is_close else "")
    if AS_GOOD * best.cross_validated_mse >= result.sweep.guessing_mse:
        return (
            "**Little to find.** No degree predicts hidden points much better than always "
            "guessing the average of the target."
        )
    if result.verdict == "balanced" and is_own:
        return _VERDICTS["as good"]
    return _VERDICTS[result.verdict]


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
    bias = (
        f"The straight lines all miss the true curve in a similar way, by {decimal(line.gap, 2)} "
        "on average. An error that comes back with every sample is called **bias**."
    )
    if flexible.wobble > 3 * middle.wobble:
        return (
            f"{bias}\n\nThe curves of degree {flexible.fit.degree} differ from each other much "
            "more than those of degree 4. A model that changes a lot from sample to sample is "
            "called a **high-variance** model. A larger sample makes it change less."
        )
    return (
        f"{bias}\n\nA model that changes a lot from sample to sample is called a **high-variance** "
        f"model. But here the curves of degree {flexible.fit.degree} are spread only "
        f"{times(flexible.wobble, middle.wobble)} as widely as those of degree 4."
    )
