"""Which column is the target, which the model's prediction, and which its score.

A wrong guess gives a believable wrong figure. So a guess has a reason only where names and values
settle it, and without a reason the lesson asks the learner.
"""

import re
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from .classes import MAX_CLASSES, Classes, label_pair, read_classes
from .limits import TableError
from .options import Question, quoted
from .table import Table

_TRUTH_WORDS = {"true", "truth", "actual", "observed"}
_TARGET_WORDS = _TRUTH_WORDS | {"target", "label", "labels", "outcome", "species", "diagnosis"}
_DOUBTFUL_WORDS = {"class", "klasse", "y"}  # also a passenger's class, or a place on a map
_PREDICTION_WORDS = {
    *("pred", "preds", "predicted", "prediction", "predictions"),
    *("ypred", "yhat", "hat", "guess", "forecast"),
}
_SCORE_WORDS = {"score", "scores", "prob", "proba", "probability", "risk", "confidence", "p"}

_FEW_VALUES = 20
_MOST_COMPARED = 12  # columns; every pair of them takes a pass over the rows
_ROUNDING = 0.02  # rounded probabilities may add up to a little more than 1


@dataclass(frozen=True)
class Guess:
    column: str  # the likeliest one, even when nothing settles it
    reason: str = ""  # completes "because …", in plain text; empty if the learner must be asked


def guess_target(table: Table, *, or_quantity: bool = False) -> Guess:
    """The column of true classes. With `or_quantity`, it may also be a column of amounts."""
    usable = table.without_ids(table.columns) or table.columns
    outputs = [*_named_predictions(table), *_named_scores(table)]
    columns = [name for name in usable if name not in outputs] or list(usable)
    classes = [name for name in columns if _has_few_classes(table, name)]
    named = [name for name in columns if _is_named_target(table, name, columns, classes)]
    suitable = [name for name in named if or_quantity or _could_be_classes(table, name)]
    if suitable:
        return Guess(suitable[-1], "its name says so" if len(named) == 1 else "")
    if not named and (guess := _target_beside_outputs(table, classes)):
        return guess
    # A lone column of classes in the middle of a table is more often a feature, such as a flag.
    if not (named or or_quantity) and classes in ([columns[0]], [columns[-1]]):
        return Guess(classes[0], "it is the only column that looks like classes")
    varied = [name for name in classes if table.distinct(name) > 1]
    texts = [name for name in varied if name in table.text_columns]
    return Guess((texts or varied or columns)[-1])


def guess_quantity(table: Table) -> Guess:
    """The target, for a lesson that uses only the columns of numbers. The table has some."""
    numeric = table.without_ids(table.numeric_columns) or table.numeric_columns
    target = guess_target(table, or_quantity=True)
    if target.reason and target.column in numeric:
        return target
    is_pair = len(numeric) == len(table.without_ids(table.columns)) == 2
    return Guess(numeric[-1], "it is the second of two columns of numbers" if is_pair else "")


def guess_actual(table: Table) -> Guess:
    """The target, in a table that is known to hold predicted classes too."""
    target = guess_target(table)
    if target.reason:
        return target
    columns = [name for name in table.without_ids(table.columns) if _could_be_classes(table, name)]
    pairs = (pair for pair in combinations(columns[:_MOST_COMPARED], 2) if _agreement(table, *pair))
    # The values can't tell which of two such columns is the truth.
    actual = next((name for pair in pairs for name in pair if not _sounds_predicted(name)), None)
    return Guess(actual or target.column)


def guess_prediction(table: Table, actual: str) -> Guess:
    """The column of classes that a model predicted for `actual`."""
    named = [name for name in _named_predictions(table) if name != actual]
    if named:
        return Guess(named[0], "its name says so" if len(named) == 1 else "")
    others = [name for name in table.without_ids(table.columns) if name != actual]
    classes = [name for name in others if _could_be_classes(table, name)]
    alike = [name for name in classes[:_MOST_COMPARED] if _agreement(table, actual, name)]
    # Many features are yes or no, 0 or 1. Only rarer names of classes are a sign of a prediction.
    if len(alike) == 1 and (alike == others or not read_classes(table, alike[0]).are_plain_answers):
        return Guess(alike[0], f"no other column has the classes of {quoted(actual)}")
    return Guess((alike or others or [actual])[0])


def guess_scores(table: Table, *taken: str) -> Guess | None:
    """The column of scores, among those not `taken`. None if none of them holds numbers."""
    numeric = [name for name in table.numeric_columns if name not in taken]
    if not numeric:
        return None
    named = [name for name in _named_scores(table) if name not in taken]
    if named:
        return Guess(named[0], "its name says so" if len(named) == 1 else "")
    usable = table.without_ids(numeric) or numeric
    varied = [name for name in usable if table.distinct(name) > 2] or usable
    shares = [name for name in varied if _runs_from_0_to_1(table, name)]
    others = [name for name in table.without_ids(table.columns) if name not in taken]
    if table.distinct(varied[0]) > 2:  # a flag beside predicted classes is a feature
        predictions = _named_predictions(table)
        others = [name for name in others if name not in predictions]
    if others == [varied[0]]:
        return Guess(varied[0], "no other column could hold scores")
    return Guess((shares or varied)[0])


def probability_columns(table: Table, classes: Classes) -> dict[str, str]:
    """Each class's column, if the table has a probability for each, as `predict_proba` gives."""
    columns: dict[str, str] = {}
    for name in table.numeric_columns:
        its_class = _class_in_name(classes, name) if name != classes.column else None
        if its_class is not None and _runs_from_0_to_1(table, name):
            if its_class in columns:  # such as the probabilities of two models
                return {}
            columns[its_class] = name
    if len(columns) < 2:
        return {}
    totals = np.nansum([table.values(name, slice(1_000)) for name in columns.values()], axis=0)
    return columns if totals.max() <= 1 + _ROUNDING else {}


def guess_positive_among(classes: Classes, by_class: dict[str, str]) -> str:
    """The class to look for, of those in `probability_columns`: by its name, or else the first."""
    named = classes.named_positive
    return named if named is not None and named in by_class else next(iter(by_class))


def guess_positive_class(classes: Classes, score: str | None) -> str:
    """The class that a lone score column is named after, or else the classes' own guess."""
    named = _class_in_name(classes, score or "")
    if named is None or named.isdigit():  # "score_1" may well be the score of model 1
        return classes.positive
    is_negated = {"not", "no", "non"} & (_words(score or "") - _words(named))
    return classes.positive if is_negated else named


def confidence_in(table: Table, label: str, score: str) -> str | None:
    """The column of predicted classes, if `score` seems to say how sure each prediction is."""
    predicted = guess_prediction(table, label)
    if not predicted.reason or predicted.column == score or not _runs_from_0_to_1(table, score):
        return None
    if not _agreement(table, label, predicted.column):
        return None
    classes, scores = read_classes(table, predicted.column), table.values(score)
    ranges = scores.groupby(classes.codes).agg(["min", "max"]).drop(-1, errors="ignore").dropna()
    # The likeliest of k classes has at least 1/k. A score for one class is low in some rows.
    is_never_low = scores.min() >= 1 / max(len(classes.names), table.distinct(label))
    # Such a score also keeps the predicted classes apart, wherever its threshold lies.
    overlap = len(ranges) > 1 and ranges["min"].max() <= ranges["max"].min()
    is_named = "confidence" in _words(score) and len(ranges) > 1
    return predicted.column if is_never_low and (overlap or is_named) else None


def ask_about_confidence(score: str, predicted: str, classes: int) -> Question[bool]:
    """Whether to convert a score that `confidence_in` suspects. That takes two classes."""
    why = (
        f"It is never low, so it seems to say how sure the model is of the class in "
        f"{quoted(predicted)}. Then it is also high for a sure negative, and every figure would "
        "be wrong. "
    )
    as_it_is = ("How likely the positive class is", False)
    if classes != 2:
        advice = "If so, save the probability of each class instead, and load that file."
        return Question(f"What does {quoted(score)} mean?", (as_it_is,), why + advice)
    answers = ("How sure the prediction is", True), as_it_is
    advice = "We can convert it: being 0.9 sure of a negative becomes a score of 0.1."
    return Question(f"What does {quoted(score)} mean?", answers, why + advice)


def holds_classes(table: Table, column: str) -> bool:
    """Whether the column seems to hold classes: text, or a few numbers that repeat."""
    with_four_rows_each = len(table) / 4
    most_classes = min(10, max(2, with_four_rows_each))
    return table.column(column).numbers is None or table.distinct(column) <= most_classes


def ask_for_kind(table: Table, target: str) -> Question[bool]:
    """Whether a target of numbers is a category. A count or a rating could be taken either way."""
    counts = table.values(target).value_counts()
    is_few = holds_classes(table, target)
    # Classes that were numbered tend to be of one size. Counts and ratings thin out at an end.
    is_category = is_few and (len(counts) <= 3 or counts.max() <= 2 * counts.min())
    answers = ("A category", True), ("A quantity", False)
    return Question(
        f"Is {quoted(target)} a category or a quantity?",
        answers if is_category else answers[::-1],
        f"It has {len(counts):,} different numbers. A count or a rating is a quantity: 4 is close "
        "to 5. Numbers that only name kinds, such as species, are a category.",
        is_settled=not is_few or len(counts) <= 2,
    )


def _target_beside_outputs(table: Table, classes: list[str]) -> Guess | None:
    """The column of classes that the table's predictions or probabilities are about."""
    compared = classes[:_MOST_COMPARED]
    described = [name for name in compared if probability_columns(table, read_classes(table, name))]
    if len(described) == 1:
        return Guess(described[0], "the columns of probabilities are named after its classes")
    if predictions := _named_predictions(table):
        predicted = predictions[0]
        agreement = {name: _agreement(table, name, predicted) for name in compared}
        alike = sorted(filter(agreement.get, compared), key=agreement.__getitem__, reverse=True)
        if len(alike) == 1:
            return Guess(alike[0], f"no other column has the classes of {quoted(predicted)}")
        # Agreement alone won't do: a model can follow a feature more closely than the truth.
        place = table.columns.index
        if alike and place(alike[0]) + 1 == place(predicted):
            why = f"it stands next to {quoted(predicted)} and agrees with it most often"
            return Guess(alike[0], why if agreement[alike[0]] > agreement[alike[1]] else "")
    if len(classes) == 1 and _named_scores(table):
        return Guess(classes[0], "it is the only column that looks like classes")
    return None


def _is_named_target(table: Table, name: str, columns: list[str], classes: list[str]) -> bool:
    words = _words(name)
    if words & _TRUTH_WORDS and name in classes and not _sounds_predicted(name):
        return True
    if not words or not words <= _TARGET_WORDS | _DOUBTFUL_WORDS:
        return False
    is_a_place = words == {"y"} and name not in classes and len(columns) > 2
    if is_a_place and any(_words(other) == {"x"} for other in columns):
        return False
    return bool(words & _TARGET_WORDS) or name == columns[-1] or classes == [name]


def _named_predictions(table: Table) -> list[str]:
    return [
        name for name in table.columns if _sounds_predicted(name) and _could_be_classes(table, name)
    ]


def _named_scores(table: Table) -> list[str]:
    """A name such as "credit_score" or "risk_group" counts only for values like probabilities."""
    telling = _SCORE_WORDS | _PREDICTION_WORDS

    def is_named_score(name: str) -> bool:
        words, is_whole = _words(name), table.column(name).is_whole
        if is_whole and (table.distinct(name) <= 2 or not words & _SCORE_WORDS):
            return False
        return words <= telling | {"y", "model"} or _runs_from_0_to_1(table, name)

    named = [name for name in table.numeric_columns if _words(name) & telling]
    return list(filter(is_named_score, named))


def _class_in_name(classes: Classes, column: str) -> str | None:
    """The class that a column is named after. In "p_not_spam", that is "not spam", not "spam"."""
    words = _words(column)
    found = [name for name in classes.names if _words(name) and _words(name) <= words]
    fullest = [name for name in found if all(_words(other) <= _words(name) for other in found)]
    return fullest[0] if len(fullest) == 1 else None


def _agreement(table: Table, first: str, second: str) -> float:
    """The share of rows in which two columns give the same class."""
    try:
        pair = label_pair(table, first, second)
    except TableError:
        return 0.0
    return float(np.mean(pair.actual.codes == pair.predicted.codes))


def _words(name: str) -> set[str]:
    """Those of "TrueLabel", "y_true" or "Class1", in small letters."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
    return set(re.findall(r"[^\W\d_]+|\d+", spaced.casefold()))


def _sounds_predicted(name: str) -> bool:
    return bool(_words(name) & _PREDICTION_WORDS)


def _has_few_classes(table: Table, name: str) -> bool:
    return holds_classes(table, name) and 1 <= table.distinct(name) <= _FEW_VALUES


def _could_be_classes(table: Table, name: str) -> bool:
    return 1 <= table.distinct(name) <= MAX_CLASSES and (
        table.column(name).numbers is None or table.column(name).is_whole
    )


def _runs_from_0_to_1(table: Table, name: str) -> bool:
    values = table.values(name)
    return bool(values.min() >= 0 and values.max() <= 1)
