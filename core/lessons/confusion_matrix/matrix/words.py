"""The figures and remarks, worded so that they are true of the result in hand."""

from ....course.exercise import Watch
from ....ml.matrix import Matrix
from ....ml.metrics import ACCURACY, measure
from ....wording import counted, literal, short_name
from ..edited import Edited
from ..words import class_name, fraction, metric_text, why_undefined, written

FALSE_POSITIVES = Watch[Edited]("False positives", lambda it: f"{it.outcomes['FP']:,}")
FALSE_NEGATIVES = Watch[Edited]("False negatives", lambda it: f"{it.outcomes['FN']:,}")


def label_of(result: Edited, metric: str) -> str:
    """The label of a metric's figure: "Recall for penguin"."""
    name = literal(short_name(result.matrix.classes[result.positive]))
    return metric if metric == ACCURACY else f"{metric} for {name}"


def formula(result: Edited, metric: str) -> str:
    """The metric's fraction in words, the same fraction in counts, and its value."""
    matrix, outcomes = result.matrix, result.outcomes
    if metric == ACCURACY:
        diagonal = " + ".join(f"{count:,}" for count in matrix.diagonal)
        words, counts = "right predictions ÷ all cases", f"({diagonal}) ÷ {matrix.total:,}"
    else:
        words = fraction(metric, {name: name for name in outcomes})
        counts = fraction(metric, {name: f"{count:,}" for name, count in outcomes.items()})
    return f"**{metric}** = {words}  \n= {counts} = **{metric_text(result, metric)}**"


def on_accuracy(matrix: Matrix) -> str:
    return (
        f"the model is right in {matrix.right:,} of {counted(matrix.total, 'case')}, so its "
        f"accuracy is {matrix.right:,} ÷ {matrix.total:,} = {written(ACCURACY, matrix.accuracy)}."
    )


def on_outcomes(result: Edited) -> str:
    _, fp, fn, tp = result.outcomes.values()
    name = class_name(result.matrix, result.positive)
    remark = (
        f"The model finds {tp:,} of the {counted(tp + fn, 'case')} of {name} (TP) and misses "
        f"{fn:,} (FN). It also wrongly predicts {name} for {counted(fp, 'other case')} (FP)."
    )
    if result.matrix.wrong > fn + fp:
        remark += " A mistake between two negative classes still counts as a true negative."
    return remark


def on_metric(result: Edited, metric: str) -> str:
    matrix, positive = result.matrix, result.positive
    if measure(matrix, metric, positive) is None:
        return why_undefined(matrix, metric, positive)
    name = class_name(matrix, positive)
    tn, fp, fn, tp = result.outcomes.values()
    negatives = f"The data has {counted(tn + fp, 'negative case')}, and the model"
    return {
        ACCURACY: "Accuracy needs no positive class. Now choose **Precision**.",
        "Precision": f"The model predicted {name} {counted(tp + fp, 'time')}, and it was right "
        f"{counted(tp, 'time')}. That share is its [[precision]].",
        "Recall": f"The data has {counted(tp + fn, 'case')} of {name}, and the model found "
        f"{tp:,}. That share is its [[recall]].",
        "Specificity": f"{negatives} predicted {tn:,} as negative. That share is its "
        "[[specificity]], and higher is better.",
        "False positive rate": f"{negatives} wrongly predicted {name} for {fp:,}. That share is "
        "its [[false positive rate]], and lower is better. It is always 1 − specificity.",
        "F1": _on_f1(matrix, positive),
    }[metric]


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
        return f"Here precision and recall are both {first}, so [[F1]] has that value too."
    return (
        f"Here precision is {first} and recall is {second}. [[F1]] is their *harmonic mean*, a "
        f"kind of average that stays nearer to the lower number. The ordinary average is {mean}."
    )


ABOUT_LAYOUTS = """
    A cell has a deeper colour when it holds a larger share of its actual class.

    This course puts the actual classes in the rows, as scikit-learn does. Some books put them
    in the columns. To see that layout, switch on **Predicted in rows** under **More**.
    """
