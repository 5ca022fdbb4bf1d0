"""What several of this lesson's topics put on the page."""

from core.lessons.threshold_playground.purpose import experiment
from ui.controls import control, control_row, current

# The controls that each purpose needs.
CONTROLS = {
    experiment.LOWEST_COST: ("cost_fp", "cost_fn"),
    experiment.BEST_F1: (),
    experiment.REQUIRED_RECALL: ("min_recall",),
    experiment.REQUIRED_PRECISION: ("min_precision",),
    experiment.CAPPED_FPR: ("max_fpr",),
}


def purpose_controls(settings_class: type[experiment.Settings]) -> experiment.Settings:
    """Draws the purpose and the controls that it needs, and returns the step's settings."""
    settings = current(settings_class)
    with control_row(settings_class.__name__):
        for name in ("purpose", *CONTROLS[settings.purpose]):
            control(settings_class, name)
    return settings
