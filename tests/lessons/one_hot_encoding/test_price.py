"""What many levels cost in columns."""

import pytest

from core.lessons.one_hot_encoding.price import charts, steps
from core.lessons.one_hot_encoding.price.experiment import PriceSettings, count_price, make_towns
from core.wording import percent
from tests.support import check_picture, run_script


@pytest.mark.parametrize("choices", [(10, 1), (10, 30), (120, 5), (300, 1), (300, 30)])
def test_the_price_in_columns(choices):
    settings = PriceSettings(*choices)
    result, counts = count_price(settings), make_towns(choices[0])["town"].value_counts()
    assert len(counts) == settings.price_towns
    assert result.grouped_rows == counts[counts < settings.price_min_rows].sum()
    assert run_script(steps.price_script(settings)) == {
        "Columns": str(result.columns),
        "Cells that are 0": percent(result.zero_share),
    }
    assert charts.price_picture(result).data["ones"]["column"].nunique() == result.columns
    check_picture(charts.price_picture(result))
