"""Features: engineering them, selecting them, and reducing many to a few."""

from core.lessons.features.outline import LESSON
from ui.lessons.features.axis import turn_an_axis, what_pca_misses
from ui.lessons.features.components import two_components
from ui.lessons.features.digits import digits
from ui.lessons.features.engineering import made_features
from ui.lessons.features.scaling import scaling
from ui.lessons.features.selection import leakage, selection
from ui.stage.lesson import run_lesson

run_lesson(
    LESSON,
    {
        "Scaling": scaling,
        "Made features": made_features,
        "Selection": selection,
        "Leakage": leakage,
        "Turn an axis": turn_an_axis,
        "PCA": two_components,
        "Digits": digits,
        "What PCA misses": what_pca_misses,
    },
)
