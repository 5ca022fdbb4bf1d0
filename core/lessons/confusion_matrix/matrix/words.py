"""The figures and remarks, worded so that they are true of the result in hand."""

from ....ml.matrix import Matrix
from ....ml.metrics import ACCURACY, measure
from ....wording import counted
from ..formulas import written
from ..words import READING_A_MATRIX, class_name, why_undefined

_MEANINGS = {
    ACCURACY: "Accuracy is the share of all predictions that are right.",
    "Precision": "Precision starts from the cases that were *predicted* as positive.",
    "Recall": "Recall starts from the cases that *really are* positive.",
    "Specificity": "[[Specificity]] is the share of the negative cases that are predicted as "
    "negative. Higher is better.",
    "False positive rate": "The [[false positive rate]] is the share of the negative cases that "
    "are wrongly predicted as positive. Lower is better.",
    "F1": "[[F1]] combines precision and recall into one number between 0 and 1. Higher is better.",
}


def how_to_read(matrix: Matrix, *, transposed: bool) -> str:
    """Which way round the matrix is, with its bottom left cell as the example."""
    first, last = 0, len(matrix.classes) - 1
    actual, predicted = (first, last) if transposed else (last, first)
    layout = "Each row is a predicted class, and each column is an actual class."
    return (
        f"{layout if transposed else READING_A_MATRIX} For example, the bottom left cell counts "
        f"{counted(matrix.counts[actual][predicted], 'case')} of {class_name(matrix, actual)} "
        f"that the model predicted as {class_name(matrix, predicted)}."
    )


def on_accuracy(matrix: Matrix) -> str:
    return (
        f"The model is right in {matrix.right:,} of {counted(matrix.total, 'case')}, so its "
        f"accuracy is {matrix.right:,} ÷ {matrix.total:,} = {written(ACCURACY, matrix.accuracy)}."
    )


def on_outcomes(matrix: Matrix, positive: int) -> str:
    _, fp, fn, tp = matrix.outcomes(positive).values()
    name = class_name(matrix, positive)
    remark = (
        f"The model finds {tp:,} of the {counted(tp + fn, 'case')} of {name} (TP) and misses "
        f"{fn:,} (FN). It also wrongly predicts {name} for {counted(fp, 'other case')} (FP)."
    )
    if matrix.wrong > fn + fp:
        remark += " A mistake between two negative classes still counts as a true negative."
    return remark


def on_outlines(metric: str) -> str:
    """How to read the outlines of the cells that a metric uses."""
    twice = " For F1, count the solid cell twice in both numbers." if metric == "F1" else ""
    return f"Divide the cases with a solid outline by all the outlined cases.{twice}"


def meaning_only(metric: str) -> str:
    """What a metric is, with no number that would answer an exercise."""
    return f"{_MEANINGS[metric]} The working is hidden until you have done the exercise."


def on_metric(matrix: Matrix, metric: str, positive: int) -> str:
    if metric == ACCURACY:
        return f"{on_accuracy(matrix)} Now choose **Precision**."
    if measure(matrix, metric, positive) is None:
        return why_undefined(matrix, metric, positive)
    name = class_name(matrix, positive)
    tn, fp, fn, tp = matrix.outcomes(positive).values()
    negatives = f"The data has {counted(tn + fp, 'negative case')}, and the model"
    example = {
        "Precision": f"The model predicted {name} {counted(tp + fp, 'time')}, and it was right "
        f"{counted(tp, 'time')}. Now compare this with **Recall**.",
        "Recall": f"The data has {counted(tp + fn, 'case')} of {name}, and the model found "
        f"{tp:,}. Recall is also called sensitivity, or the true positive rate.",
        "Specificity": f"{negatives} predicted {tn:,} as negative.",
        "False positive rate": f"{negatives} wrongly predicted {name} for {fp:,}. This rate is "
        "always 1 − specificity.",
        "F1": _on_f1(matrix, positive),
    }[metric]
    return f"{_MEANINGS[metric]} {example}"


def _on_f1(matrix: Matrix, positive: int) -> str:
    precision, recall = (measure(matrix, name, positive) for name in ("Precision", "Recall"))
    if precision is None or recall is None:
        missing = "Precision" if precision is None else "Recall"
        return (
            f"{why_undefined(matrix, missing, positive)} F1 is 0, because the model makes "
            "mistakes and has no true positives."
        )
    first, second, mean = (
        written("F1", it) for it in (precision, recall, (precision + recall) / 2)
    )
    if precision == recall:
        return f"Here precision and recall are both {first}, so F1 has that value too."
    return (
        f"Here precision is {first} and recall is {second}. F1 is their *harmonic mean*, a kind of "
        f"average that stays nearer to the lower number. The ordinary average would be {mean}."
    )
