"""The remarks and folds on selection and leakage, which are true of the result in hand."""

from ....course.exercise import Watch
from ....wording import counted, percent
from ..words import change_in_words
from .leakage import BEFORE, KEEP, LeakResult, LeakSettings
from .noise import SelectionResult

F_SCORES, CODE = "F-scores", "code"  # the names of pictures
AVERAGE = Watch[LeakResult]("Average cross-validated accuracy", lambda it: percent(it.mean))


def on_selection(clean: SelectionResult, noisy: SelectionResult, shown: SelectionResult) -> str:
    noise = shown.settings.noise_columns
    if shown.settings.select_on:
        if shown.kept.all():
            return f"There are only {len(shown.kept)} columns, so the selection keeps them all."
        return (
            f"In the first fold, the selection keeps {counted(shown.real_kept, 'real column')} and "
            f"{counted(shown.noise_kept, 'noise column')}. With selection, the accuracy "
            f"{change_in_words(noisy.accuracy, shown.accuracy)}."
        )
    if not noise:
        return "The model has only the real columns. Add some noise columns."
    change = change_in_words(clean.accuracy, noisy.accuracy)
    luck = " The rise is only luck." if change.startswith("rises") else ""
    return (
        f"The model is not told which columns are real. With {noise} noise columns added, its "
        f"accuracy {change}.{luck}"
    )


def on_leak(result: LeakResult) -> str:
    if result.settings.leak_when != BEFORE:
        lowest, highest = percent(result.scores.min(), 0), percent(result.scores.max(), 0)
        return f"By luck, single tables score from {lowest} to {highest}. Guessing gets about 50%."
    if result.settings.leak_columns <= KEEP:
        return f"The selection keeps all {KEEP} columns. It makes no choice, so nothing can leak."
    return (
        f"Cross-validation reports {percent(result.mean)}, but on new rows the same columns score "
        f"{percent(result.fresh_mean)}. The held-out rows helped to choose the columns, so they "
        "are no longer a fair test."
    )


def leak_lines(settings: LeakSettings) -> str:
    """The few lines in which the right way and the wrong way differ."""
    if settings.leak_when == BEFORE:
        way = "# Before splitting\nbest = select.fit_transform(X, y)\ncross_val_score(knn, best, y)"
    else:
        way = "# In a pipeline\nmodel = make_pipeline(select, knn)\ncross_val_score(model, X, y)"
    return f"select = SelectKBest(k={KEEP})\nknn = KNeighborsClassifier()\n\n{way}"


ABOUT_F_SCORES = """
    An F-score judges one column at a time. In the XOR shape, x and y are useful only together,
    so each would get a low F-score. Also, two copies of a good column both get a high F-score,
    although the second copy adds nothing.

    In cross-validation, every [[fold]] makes its own selection from its own training rows. The
    chart shows the F-scores of the first fold.
    """

ABOUT_LEAKS = """
    Any step that learns from the data can leak: selecting, scaling, or filling in missing
    values. Steps that look at the target usually leak the most. Put all these steps in a
    [[pipeline]], and cross-validate the whole pipeline. Then every step learns from the
    training rows only.

    A pipeline cannot protect you from a column that contains the answer. For example, “date of
    treatment” tells you who was ill. Ask about each feature: will I already know this when I
    need the prediction?
    """
