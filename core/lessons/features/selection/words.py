"""The figures and remarks, worded so that they are true of the result in hand."""

from ....wording import counted, percent
from ..words import change_in_words
from .leakage import BEFORE, CHANCE, KEEP, REPEATS, LeakResult
from .noise import SelectionResult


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
        return (
            f"By luck, single tables score from {percent(result.lowest, 0)} to "
            f"{percent(result.highest, 0)}. The average of all {REPEATS} tables is "
            f"{percent(result.mean)}, and guessing would score about {percent(CHANCE, 0)}."
        )
    if result.settings.leak_columns <= KEEP:
        return f"The selection keeps all {KEEP} columns. It makes no choice, so nothing can leak."
    return (
        f"Cross-validation reports {percent(result.mean)}, but on new rows the same columns score "
        f"{percent(result.fresh_mean)}. The held-out rows helped to choose the columns, so they "
        "are no longer a fair test."
    )
