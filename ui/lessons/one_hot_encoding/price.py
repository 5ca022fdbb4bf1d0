"""What the page shows of the price of one-hot encoding in columns."""

from core.lessons.one_hot_encoding.price import charts, steps
from core.lessons.one_hot_encoding.price.experiment import count_price
from core.wording import percent
from ui.cache import shared
from ui.stage.parts import Stage


def the_price(stage: Stage) -> None:
    stage.controls("price_towns", "price_min_rows")
    result = shared(count_price, stage.settings)
    stage.picture(steps.TABLE, charts.price_picture, result)
    stage.figure(steps.COLUMNS, result.columns)
    stage.figure(steps.ZEROS, percent(result.zero_share))
    stage.figure(steps.GROUPED, result.grouped_rows, "The rows whose 1 is in the shared column.")
    stage.remark(steps.on_price, result)
    stage.code("rare_levels.py", steps.price_script, result.settings)
