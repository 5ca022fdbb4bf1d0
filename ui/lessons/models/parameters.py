"""What the page shows of parameters and hyperparameters."""

from core.lessons.models.charts import fit_picture
from core.lessons.models.data import SAMPLE
from core.lessons.models.parameters import scripts, words
from core.lessons.models.parameters.experiment import DIALS, inspect_model
from core.lessons.models.words import ON_REGIONS, REGIONS
from ui.cache import shared
from ui.lessons.models.common import scores
from ui.stage.parts import Stage
from ui.text import block


def parameters(stage: Stage) -> None:
    dial, _ = DIALS[stage.settings.inspected_estimator]
    stage.controls("inspected_estimator", dial, more=("inspected_data", *SAMPLE))
    inspection = shared(inspect_model, stage.settings)
    stage.picture(REGIONS, fit_picture, inspection.fit, caption=ON_REGIONS)
    table = words.chosen_and_learned(inspection, stage.shows(words.CHOSEN))
    stage.picture(words.TABLE, block, 'class="facts"', table, main=True, fills=False)
    scores(stage, inspection.fit)
    stage.remark(words.on_inspection, inspection)
    stage.fold("All the settings of this estimator", words.all_settings, inspection)
    stage.code("parameters.py", scripts.inspection_script, inspection)
