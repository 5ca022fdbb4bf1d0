"""Says which cases the playground is working on."""

from ...ml.cases import Cases
from ...ml.own_cases import OwnCases
from ...tables.options import quoted
from ...wording import counted, decimal, literal
from .settings import BREAST_CANCER, DIGITS, DataSettings


def which_data(settings: DataSettings, cases: Cases, own: OwnCases | None) -> str:
    """Which cases these are, and how many of them are positive."""
    total, positives = len(cases.y_true), cases.sweep.positives
    if own:
        scores = own.columns.score
        source = f"the column {literal(quoted(scores))}" if scores else "a logistic regression"
        return (
            f"{total:,} rows of your file, with {counted(positives, 'positive')} "
            f"({literal(cases.names[1])}). The scores come from {source}."
        )
    if settings.data == BREAST_CANCER:
        return (
            f"{total:,} real breast tumours. The features are measurements of their cells, and the "
            f"{positives} malignant ones (cancer) are the positives."
        )
    if settings.data == DIGITS:
        return (
            f"{total:,} real handwritten digits. The features say how dark each pixel is, and the "
            f"{positives} eights are the positives."
        )
    text = (
        f"{total:,} simulated cases, of which {positives:,} are positive. The negative center is "
        f"{decimal(settings.negative_center, 1)} and the positive center is "
        f"{decimal(settings.positive_center, 1)}."
    )
    if settings.positive_spread != 1:
        text += f" The positive spread is {decimal(settings.positive_spread, 1)}."
    if settings.same_test:
        text += " The model learned from cases of which half were positive."
    return text + (" The scores are flipped." if settings.flip_scores else "")
