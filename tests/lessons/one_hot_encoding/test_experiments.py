"""The encoding lesson's experiments, with their pictures, remarks and scripts."""

from itertools import product

import numpy as np
import pytest

from core.datasets import PENGUINS_CSV, load_penguins
from core.lessons.one_hot_encoding.codes import charts as codes_charts
from core.lessons.one_hot_encoding.codes import experiment as codes_experiment
from core.lessons.one_hot_encoding.codes import scripts as codes_scripts
from core.lessons.one_hot_encoding.codes import words as codes_words
from core.lessons.one_hot_encoding.codes.experiment import (
    AGE,
    INTEGER_CODES,
    ONE_HOT,
    ONE_NUMBER,
    POSTCODE,
)
from core.lessons.one_hot_encoding.new_levels import experiment as new_levels_experiment
from core.lessons.one_hot_encoding.new_levels import scripts as new_levels_scripts
from core.lessons.one_hot_encoding.new_levels import words as new_levels_words
from core.lessons.one_hot_encoding.new_levels.experiment import (
    DUMMIES,
    EMPTY,
    LENIENT,
    STRICT,
    ArrivalSettings,
)
from core.lessons.one_hot_encoding.price import charts as price_charts
from core.lessons.one_hot_encoding.price import scripts as price_scripts
from core.lessons.one_hot_encoding.price.experiment import PriceSettings, count_price, make_towns
from core.wording import decimal, percent
from tests.support import check_picture, run_script


def test_integer_codes_depend_on_the_order_and_one_hot_does_not():
    scores = codes_experiment.compare_orders().round(3).groupby("encoding")["r2"].agg(sorted)
    assert scores[INTEGER_CODES] == [0.044, 0.044, 0.486, 0.486, 0.563, 0.563]
    assert scores[ONE_HOT] == [0.670] * 6


def test_the_picture_puts_each_species_at_its_code():
    result = codes_experiment.fit_penguins(
        codes_experiment.PenguinSettings(ONE_HOT, "Gentoo-Adelie-Chinstrap")
    )
    data = codes_charts.penguins_picture(result).data
    averages = load_penguins().groupby("species")["body_mass_g"].mean()[result.levels].tolist()
    for _, marks in data["marks"].groupby("kind"):
        assert marks["y"].tolist() == pytest.approx(averages)
    assert data["labels"]["text"].tolist() == ["Gentoo\n1 0 0", "Adelie\n0 1 0", "Chinstrap\n0 0 1"]
    assert data["rows"]["x"].round().value_counts().sort_index().tolist() == [123, 151, 68]
    assert data["line"].empty


def test_the_line_and_its_worst_miss_are_those_of_least_squares():
    penguins = load_penguins().dropna(subset="body_mass_g")
    codes = penguins["species"].map({"Adelie": 0, "Chinstrap": 1, "Gentoo": 2})
    line = np.polyval(np.polyfit(codes, penguins["body_mass_g"], 1), [0, 1, 2])
    result = codes_experiment.fit_penguins(codes_experiment.PenguinSettings())
    assert codes_charts.penguins_picture(result).data["line"]["y"].tolist() == pytest.approx(line)
    miss = line[1] - penguins["body_mass_g"][codes == 1].mean()
    assert f"misses the average for Chinstrap by **{miss:.0f} g**" in codes_words.on_penguins(
        result
    )


def test_the_line_from_before_a_prediction_is_drawn_only_when_there_is_one():
    before = codes_experiment.fit_penguins(codes_experiment.PenguinSettings())
    after = codes_experiment.fit_penguins(
        codes_experiment.PenguinSettings(species_order="Adelie-Gentoo-Chinstrap")
    )
    picture = codes_charts.penguins_picture(after, before)
    check_picture(picture)
    assert picture.data["earlier"].equals(codes_charts.penguins_picture(before).data["line"])
    assert codes_charts.penguins_picture(after).data["earlier"].empty


def test_swapping_neighbours():
    assert [codes_experiment.swapped("a-b-c", place) for place in (0, 1)] == ["b-a-c", "a-c-b"]


def test_only_the_natural_order_of_sizes_and_its_reverse_fit_well():
    results = [
        codes_experiment.fit_sizes(codes_experiment.SizeSettings(size_order=o))
        for o in codes_experiment.orders_of(codes_experiment.CHESTS)
    ]
    good = [each.settings.size_order for each in results if each.fit.r2 >= 0.8]
    praised = [
        each.settings.size_order for each in results if "is right" in codes_words.on_sizes(each)
    ]
    assert good == praised == ["S-M-L-XL", "XL-L-M-S"]


@pytest.mark.parametrize("seed", range(8))
def test_postcodes_need_one_hot_and_ages_suffer_from_it(seed):
    def held_out(column, encoding):
        return codes_experiment.fit_kind(
            codes_experiment.KindSettings(column, encoding, seed)
        ).fit.r2

    assert held_out(POSTCODE, ONE_HOT) > held_out(POSTCODE, ONE_NUMBER) + 0.5
    assert held_out(AGE, ONE_NUMBER) > held_out(AGE, ONE_HOT) + 0.1


def test_unseen_ages_all_get_one_guess():
    result = codes_experiment.fit_kind(codes_experiment.KindSettings(AGE, ONE_HOT))
    guesses = result.fit.rows["prediction"].round(6).value_counts()
    assert guesses.max() == result.unseen_rows > 10


@pytest.mark.parametrize("encoding", [INTEGER_CODES, ONE_HOT])
def test_the_scripts_of_ordered_levels(encoding):
    penguins = codes_experiment.PenguinSettings(encoding, "Chinstrap-Adelie-Gentoo")
    printed = run_script(codes_scripts.penguins_script(penguins), PENGUINS_CSV.parent)
    assert printed == {
        "Rows": "342",
        "Training R²": decimal(codes_experiment.fit_penguins(penguins).fit.r2),
    }
    sizes = codes_experiment.SizeSettings(encoding, "M-S-L-XL")
    printed = run_script(codes_scripts.sizes_script(sizes))
    assert printed["Training R²"] == decimal(codes_experiment.fit_sizes(sizes).fit.r2)


@pytest.mark.parametrize("column", [POSTCODE, AGE])
@pytest.mark.parametrize("encoding", [ONE_NUMBER, ONE_HOT])
def test_the_script_of_column_kinds(column, encoding):
    settings = codes_experiment.KindSettings(column, encoding, 3)
    fit, printed = (
        codes_experiment.fit_kind(settings).fit,
        run_script(codes_scripts.kind_script(settings)),
    )
    assert printed == {"Training R²": f"{fit.training_r2:.3f}", "Held-out R²": f"{fit.r2:.3f}"}


@pytest.mark.filterwarnings("ignore:Found unknown categories")
@pytest.mark.parametrize(
    "choices", list(product(["penguin", "robot", EMPTY], [STRICT, LENIENT, DUMMIES], [False, True]))
)
def test_a_new_row_is_encoded_as_the_real_tools_encode_it(choices):
    settings = ArrivalSettings(*choices)
    result = new_levels_experiment.encode_arrival(settings)
    printed = run_script(new_levels_scripts.arrival_script(settings), draw=True)
    assert printed["Training columns"] == str(list(result.training))
    if result.row is None:
        assert "unknown categories" in printed["Refused"]
    else:
        assert printed["New row"] == str(result.row.iloc[0].to_dict())
    mistaken = choices[0] != "penguin" and choices[1:] == (LENIENT, True)
    assert ("**alien**" in new_levels_words.on_arrival(result)) == mistaken


@pytest.mark.parametrize("choices", [(10, 1), (10, 30), (120, 5), (300, 1), (300, 30)])
def test_the_price_in_columns(choices):
    settings = PriceSettings(*choices)
    result, counts = count_price(settings), make_towns(choices[0])["town"].value_counts()
    assert len(counts) == settings.price_towns
    assert result.grouped_rows == counts[counts < settings.price_min_rows].sum()
    assert run_script(price_scripts.price_script(settings)) == {
        "Columns": str(result.columns),
        "Cells that are 0": percent(result.zero_share),
    }
    assert price_charts.price_picture(result).data["ones"]["column"].nunique() == result.columns


def test_every_picture_is_valid():
    settings = codes_experiment.PenguinSettings()
    orders = codes_charts.orders_picture(codes_experiment.compare_orders(), settings)
    assert orders.data["scores"].query("chosen")["r2"].round(3).tolist() == [0.563]
    check_picture(orders)
    check_picture(codes_charts.penguins_picture(codes_experiment.fit_penguins(settings)))
    check_picture(
        codes_charts.sizes_picture(codes_experiment.fit_sizes(codes_experiment.SizeSettings()))
    )
    check_picture(
        codes_charts.kind_picture(codes_experiment.fit_kind(codes_experiment.KindSettings()))
    )
    check_picture(price_charts.price_picture(count_price(PriceSettings())))
