"""What the page shows of the price of one-hot encoding in columns."""

from core.lessons.one_hot_encoding.price import charts, scripts, words
from core.lessons.one_hot_encoding.price.experiment import count_price
from core.wording import percent
from ui.cache import shared
from ui.stage.parts import Stage


def the_price(stage: Stage) -> None:
    stage.controls("price_towns", "price_min_rows")
    result = shared(count_price, stage.settings)
    stage.picture(words.TABLE, charts.price_picture, result)
    stage.figure(words.COLUMNS, result.columns)
    stage.figure(words.ZEROS, percent(result.zero_share))
    stage.figure(words.GROUPED, result.grouped_rows, "The rows whose 1 is in the shared column.")
    stage.remark(words.on_price, result)
    stage.code("rare_levels.py", scripts.price_script, result.settings)
