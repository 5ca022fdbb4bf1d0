"""What the page shows of levels that arrive after training."""

from core.lessons.one_hot_encoding.new_levels import steps
from core.lessons.one_hot_encoding.new_levels.experiment import encode_arrival
from ui.cache import shared
from ui.lessons.one_hot_encoding.common import species_table
from ui.stage.parts import Stage


def new_levels(stage: Stage) -> None:
    stage.controls("arrival_species", "arrival_tool", "arrival_drop")
    result = shared(encode_arrival, stage.settings)
    stage.picture(steps.TABLE, species_table, result.table(stage.shows(steps.NEW_ROW)), fills=False)
    stage.figure(steps.ENCODED_ROW.label, steps.ENCODED_ROW.text(result))
    stage.remark(steps.on_arrival, result)
    stage.code("new_levels.py", steps.arrival_script, result.settings)
