"""The figures and remarks, worded so that they are true of the result in hand."""

from ....ml.estimators import FOREST, LOGISTIC, NEIGHBOURS, NETWORK, SVM, TREE
from ....wording import counted, listed
from ..fitting import Fit
from ..own_file import Comparison
from ..words import if_unfinished
from .experiment import Swap, edited_split

# The names of the pictures, and of what the picture of the regions gains.
CODE, COMPARISON, MODEL = "code", "comparison", "model"
_CLEAR_GAP = 0.0499  # five points, allowing for binary rounding


def on_swap(result: Swap) -> str:
    plane, _ = edited_split(result.settings)
    is_line = result.settings.estimator == LOGISTIC
    verdict = _verdict(result.fit, is_edited=bool(plane.in_effect), is_line=is_line)
    return f"{if_unfinished(result.fit)}{HOW_IT_CLASSIFIES[result.settings.estimator]} {verdict}"


def _verdict(fit: Fit, *, is_edited: bool, is_line: bool) -> str:
    gap = fit.training_score - fit.held_out_score
    if not len(fit.split.y_test):
        return (
            "All of your points are training points. None are held out, so nothing here shows how "
            "well the model predicts new points."
        )
    if fit.training_score < 0.75:
        return "Here it gets many of its own training points wrong. Guessing would score about 50%."
    if gap > _CLEAR_GAP:
        better = "Here it does better on the training points than on the held-out points."
        if is_line:
            cause = "comes mostly from luck or your changes" if is_edited else "is mostly luck"
            return f"{better} For a model as simple as a straight line, this gap {cause}."
        sign = "can be luck, or a sign" if gap < 2 * _CLEAR_GAP else "is a sign"
        return f"{better} A gap of this size {sign} of [[overfitting]]."
    if gap < -_CLEAR_GAP and is_edited:
        return (
            "Here it does worse on the training points than on the held-out points. Your changes "
            "can cause this: every point that you add is a training point. It can also be luck."
        )
    if gap < -_CLEAR_GAP:
        return "Here, by chance, the held-out points are easier for it than the training points."
    return ""


def on_own_file(comparison: Comparison, estimator: str) -> str:
    fits, classify = comparison.fits, comparison.own.split.task.classify
    how = (HOW_IT_CLASSIFIES if classify else _HOW_IT_PREDICTS_A_QUANTITY)[estimator]
    remark = f"{if_unfinished(fits[estimator])}{how}\n\n{on_comparison(comparison)}"
    if others := [name.lower() for name in fits if not (fits[name].converged or name == estimator)]:
        remark += f" Training reached its limit before it was done for {listed(others)}."
    return remark


def on_comparison(comparison: Comparison) -> str:
    split = comparison.own.split
    task, best = split.task, comparison.best
    score, baseline = comparison.fits[best].held_out_score, task.written(comparison.baseline)
    guess = "the most common class" if task.classify else "the average"
    if score <= comparison.baseline:
        why = "These features may say little about this target."
        if task.classify and comparison.baseline >= 0.8:
            why = (
                "When one class is this common, accuracy can hide a useful model. The lesson "
                "Penguin project also takes your file, and uses a metric that suits a rare class."
            )
        return f"No estimator beats always predicting {guess}, which scores {baseline}. {why}"
    leak = " When a score is this high, check that no feature is a copy of the target."
    highest = "shares the highest" if comparison.is_tied else "has the highest"
    return (
        f"**{task.title(best)}** {highest} held-out {task.measure}, {task.written(score)}. "
        f"Always predicting {guess} scores {baseline}. With "
        f"{counted(len(split.y_test), 'held-out row')}, a small difference between two estimators "
        f"can be luck.{leak if score > 0.995 else ''}"
    )


HOW_IT_CLASSIFIES = {
    LOGISTIC: "**[[Logistic regression]]** multiplies each feature by a weight and adds up the "
    "results. It can only draw straight boundaries.",
    NEIGHBOURS: "**[[Nearest neighbours]]** finds the five training points closest to a new point, "
    "and predicts their most common class.",
    TREE: "A **[[decision tree]]** asks yes-or-no questions, each about one feature. So its "
    "regions are made of boxes.",
    FOREST: "A **[[random forest]]** averages many trees. Each tree cuts a different random sample "
    "of the training points into boxes.",
    SVM: "An **[[SVM]]** (support vector machine) draws a smooth boundary, as far as it can from "
    "the training points on both sides.",
    NETWORK: "A **[[neural network]]** learns several straight boundaries, and combines them into "
    "one boundary that can bend.",
}

_HOW_IT_PREDICTS_A_QUANTITY = {
    LOGISTIC: "**Ridge regression** takes the place of logistic regression when the target is a "
    "quantity. It is a [[linear model]] that keeps its weights small.",
    NEIGHBOURS: "**[[Nearest neighbours]]** finds the five training rows most like a new row, and "
    "predicts the average of their targets.",
    TREE: "A **[[decision tree]]** sorts the training rows into groups with yes-or-no questions, "
    "and predicts the average target of a row's group.",
    FOREST: "A **[[random forest]]** averages the predictions of many trees. Each tree learns from "
    "a different random sample of the training rows.",
    SVM: "An **[[SVM]]** (support vector machine) fits a smooth curve that stays close to most of "
    "the training rows. For a quantity, scikit-learn calls it `SVR`.",
    NETWORK: "A **[[neural network]]** learns several weighted sums of the features, and combines "
    "them into one prediction that can follow a curve.",
}

ABOUT_PIPELINES = """
    Imagine that one feature is a height in metres, and another is a mass in grams. The masses are
    much larger numbers, so they would decide which points count as close. [[Scaling]] shifts and
    stretches each feature to a similar range.

    A [[pipeline]] joins the scaling and the estimator into one model, which also has `fit` and
    `predict`. Both parts learn from the training rows only. With your own file, the pipeline also
    fills in missing values and encodes categories.
    """
