"""Integer codes and kinds of column, with their pictures, remarks and scripts."""

import re

import numpy as np
import pytest
from sklearn.linear_model import LinearRegression

from core.datasets import PENGUINS_CSV, load_penguins
from core.lessons.one_hot_encoding.codes import charts, experiment, scripts, words
from core.lessons.one_hot_encoding.codes.exercises import WHY_NOT_NUMBER_QUIZ
from core.lessons.one_hot_encoding.codes.experiment import (
    AGE,
    INTEGER_CODES,
    ONE_HOT,
    ONE_NUMBER,
    POSTCODE,
    KindSettings,
    PenguinSettings,
    SizeSettings,
    fit_kind,
    fit_penguins,
    fit_sizes,
)
from core.wording import decimal
from tests.support import check_picture, metric, open_page, page_text, run_script

PATH = "one_hot_encoding"


def test_integer_codes_depend_on_the_order_and_one_hot_does_not():
    scores = experiment.compare_orders().round(3).groupby("encoding")["r2"].agg(sorted)
    assert scores[INTEGER_CODES] == [0.044, 0.044, 0.486, 0.486, 0.563, 0.563]
    assert scores[ONE_HOT] == [0.670] * 6


def test_the_picture_puts_each_species_at_its_code():
    result = fit_penguins(PenguinSettings(ONE_HOT, "Gentoo-Adelie-Chinstrap"))
    data = charts.ordered_picture(result, None, True).data
    averages = load_penguins().groupby("species")["body_mass_g"].mean()[result.levels].tolist()
    for name in ("averages", "predictions"):
        assert data[name]["y"].tolist() == pytest.approx(averages)
    assert data["labels"]["text"] == ["Gentoo\n1, 0, 0", "Adelie\n0, 1, 0", "Chinstrap\n0, 0, 1"]
    assert data["rows"]["x"].round().value_counts().sort_index().tolist() == [123, 151, 68]
    assert data["line"].empty


def test_the_line_and_its_worst_miss_are_those_of_least_squares():
    penguins = load_penguins().dropna(subset="body_mass_g")
    codes = penguins["species"].map({"Adelie": 0, "Chinstrap": 1, "Gentoo": 2})
    line = np.polyval(np.polyfit(codes, penguins["body_mass_g"], 1), [0, 1, 2])
    result = fit_penguins(PenguinSettings())
    assert charts.ordered_picture(result, None, True).data["line"]["y"].tolist() == pytest.approx(
        line
    )
    assert result.fit.average_miss == pytest.approx(
        np.abs(line[codes] - penguins["body_mass_g"]).mean()
    )
    miss = line[1] - penguins["body_mass_g"][codes == 1].mean()
    assert f"misses the average for Chinstrap by **{miss:.0f} g**" in words.on_penguins(result)


def test_the_line_from_before_a_prediction_is_drawn_only_when_there_is_one():
    before = fit_penguins(PenguinSettings())
    after = fit_penguins(PenguinSettings(species_order="Adelie-Gentoo-Chinstrap"))
    picture = charts.ordered_picture(after, before, True)
    check_picture(picture)
    assert picture.data["earlier"].equals(charts.ordered_picture(before, None, True).data["line"])
    assert charts.ordered_picture(after, None, True).data["earlier"].empty


@pytest.mark.parametrize("order", experiment.orders_of(experiment.SPECIES))
def test_no_order_of_codes_comes_near_every_average_and_the_table_follows_the_order(order):
    result = fit_penguins(PenguinSettings(species_order=order))
    assert abs(result.worst_miss[1]) > 300
    coded, hot = (
        experiment.some_penguins(PenguinSettings(it, order), True)
        for it in (INTEGER_CODES, ONE_HOT)
    )
    assert [result.levels[code] for code in coded["code"]] == coded["species"].tolist()
    assert hot.filter(like="species_").to_numpy().argmax(axis=1).tolist() == coded["code"].tolist()


def test_only_the_natural_order_of_sizes_and_its_reverse_fit_well():
    results = [
        fit_sizes(SizeSettings(size_order=o)) for o in experiment.orders_of(experiment.CHESTS)
    ]
    good = [each.settings.size_order for each in results if each.fit.r2 >= 0.8]
    praised = [each.settings.size_order for each in results if "is right" in words.on_sizes(each)]
    assert good == praised == ["S-M-L-XL", "XL-L-M-S"]


@pytest.mark.parametrize("seed", range(8))
def test_postcodes_need_one_hot_and_ages_suffer_from_it(seed):
    def held_out(column, encoding):
        return fit_kind(KindSettings(column, encoding, seed)).fit.r2

    assert held_out(POSTCODE, ONE_HOT) > held_out(POSTCODE, ONE_NUMBER) + 0.5
    assert held_out(AGE, ONE_NUMBER) > held_out(AGE, ONE_HOT) + 0.1


def test_unseen_ages_all_get_one_guess_and_cause_most_of_the_error():
    result = fit_kind(KindSettings(AGE, ONE_HOT))
    guesses = result.fit.rows["prediction"].round(6).value_counts()
    assert guesses.max() == result.unseen_rows > 10
    squares = (result.fit.rows["prediction"] - result.fit.rows["target"]) ** 2
    assert squares[~result.fit.rows["seen"]].sum() > 0.75 * squares.sum()


@pytest.mark.parametrize("encoding", [INTEGER_CODES, ONE_HOT])
def test_the_scripts_of_ordered_levels(encoding):
    penguins = PenguinSettings(encoding, "Chinstrap-Adelie-Gentoo")
    printed = run_script(scripts.penguins_script(penguins), PENGUINS_CSV.parent)
    assert printed == {"Rows": "342", "Training R²": decimal(fit_penguins(penguins).fit.r2)}
    sizes = SizeSettings(encoding, "M-S-L-XL")
    printed = run_script(scripts.sizes_script(sizes))
    assert printed["Training R²"] == decimal(fit_sizes(sizes).fit.r2)


@pytest.mark.parametrize("column", [POSTCODE, AGE])
@pytest.mark.parametrize("encoding", [ONE_NUMBER, ONE_HOT])
def test_the_script_of_column_kinds(column, encoding):
    settings = KindSettings(column, encoding, 3)
    fit, printed = (fit_kind(settings).fit, run_script(scripts.kind_script(settings)))
    assert printed == {"Training R²": f"{fit.training_r2:.3f}", "Held-out R²": f"{fit.r2:.3f}"}


def test_every_picture_is_valid():
    settings = PenguinSettings()
    orders = charts.orders_picture(experiment.compare_orders(), settings)
    assert orders.data["scores"].query("chosen")["r2"].round(3).tolist() == [0.563]
    check_picture(orders)
    check_picture(charts.ordered_picture(fit_sizes(SizeSettings()), None, False))
    check_picture(charts.kind_picture(fit_kind(KindSettings()), None, True))


def test_a_swap_changes_the_fit_and_the_link():
    app = open_page(PATH, encoding_step="Why not number?")
    assert metric(app, "Training R²") == 0.563
    app.button(key="swap-species_order-1").click().run()
    assert metric(app, "Training R²") == 0.044
    assert "Adelie-Gentoo-Chinstrap" in str(app.query_params["species_order"])


def test_comparing_the_orders_says_what_that_chart_shows():
    text = page_text(open_page("one_hot_encoding", species_compare="true"))
    assert "from **0.044** to **0.563**" in text
    assert "**0.670** in every order" in text


def test_the_prediction_for_the_middle_code():
    for problem in map(WHY_NOT_NUMBER_QUIZ[0].problem, range(12)):
        prices = [int(each) for each in re.findall(r"€(\d+)", problem.facts)]
        line = LinearRegression().fit([[0], [2]], prices)
        assert problem.answer == pytest.approx(line.predict([[1]])[0])
