"""Confusion matrices of real predictions: a model that reads digits, or a learner's two columns."""

from dataclasses import dataclass, replace

import numpy as np

from ....ml.matrix import Matrix, tally
from ....settings import choice
from ....tables import YOUR_FILE, LabelPair, Table, TableError, label_pair
from ....wording import short_name

DIGITS = "Handwritten digits"
MOST_DRAWN = 12  # classes; with more, the counts are too small to read on a phone


@dataclass(frozen=True)
class PredictionSettings:
    matrix_data: str = choice(
        DIGITS,
        (DIGITS, YOUR_FILE),
        label="Data",
        help="Use a model that reads digits, or load predictions of your own.",
    )
    matrix_digit: int = choice(
        2,
        range(10),
        label="Positive class",
        help="The digit that you are looking for. The other nine digits count as negative.",
        menu=True,
    )


@dataclass(frozen=True)
class Predictions:
    matrix: Matrix
    positive: int

    @property
    def drawn(self) -> Matrix:
        """The matrix to draw: negatives first if there are two classes, the largest if many."""
        if len(self.matrix.classes) == 2:
            return self.matrix.against_the_rest(self.positive)
        cases = self.matrix.actual_totals
        others = [place for place in range(len(cases)) if place != self.positive]
        commonest = sorted(others, key=lambda place: cases[place], reverse=True)
        return self.matrix.only(sorted([self.positive, *commonest[: MOST_DRAWN - 1]]))


def run(settings: PredictionSettings) -> Predictions:
    """The matrix of the digits, with the chosen digit as the positive class."""
    return Predictions(read_digits(), settings.matrix_digit)


def read_digits() -> Matrix:
    """The matrix of a simple model that is trained on half of the digits and tested on the rest."""
    from sklearn.datasets import load_digits
    from sklearn.model_selection import train_test_split
    from sklearn.naive_bayes import GaussianNB

    x, y = load_digits(return_X_y=True)
    x_train, x_test, y_train, y_test = train_test_split(
        x, y, test_size=0.5, stratify=y, random_state=0
    )
    y_pred = GaussianNB().fit(x_train, y_train).predict(x_test)
    return tally(y_test.astype(str).tolist(), y_pred.astype(str).tolist())


@dataclass(frozen=True)
class CountedColumns:
    pair: LabelPair
    matrix: Matrix
    likely_positive: str
    notes: tuple[str, ...]  # plain text

    def looking_for(self, positive: str) -> Predictions:
        """These predictions, with the named class as the positive one."""
        return Predictions(self.matrix, self.matrix.classes.index(positive))


def count_columns(table: Table, actual: str, predicted: str) -> CountedColumns:
    """The matrix of every row that has both labels. Raises TableError if there is none to make."""
    if actual == predicted:
        raise TableError(
            "This step needs two different columns: one of actual and one of predicted classes."
        )
    pair = label_pair(table, actual, predicted)
    classes, notes = pair.names, pair.notes
    if len(classes) == 1:  # keep a place for the class that never turned up
        only = short_name(classes[0])
        notes += (f"Both columns hold only “{only}”, so some metrics are 0/0, which is undefined.",)
        classes += (f"other than {classes[0]}",)
    size = len(classes)
    # The cells are numbered row by row, so that one pass can count the cases in each.
    cell_numbers = pair.actual.codes.astype(np.intp) * size + pair.predicted.codes
    counts = np.bincount(cell_numbers, minlength=size * size).reshape(size, size).tolist()
    if size > MOST_DRAWN:
        notes += (
            f"The picture has room for {MOST_DRAWN} of your {size} classes: the positive class and "
            "the commonest others. The figures use them all.",
        )
    positive = replace(pair.actual, names=classes).positive
    return CountedColumns(pair, Matrix(classes, tuple(map(tuple, counts))), positive, notes)
