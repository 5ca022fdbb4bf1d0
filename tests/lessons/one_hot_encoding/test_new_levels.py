"""A row that arrives after training."""

import re
from itertools import product

import pytest
from sklearn.preprocessing import OneHotEncoder

from core.lessons.one_hot_encoding.new_levels import experiment, steps
from core.lessons.one_hot_encoding.new_levels.experiment import (
    DUMMIES,
    EMPTY,
    LENIENT,
    STRICT,
    ArrivalSettings,
)
from core.lessons.one_hot_encoding.new_levels.steps import NEW_LEVELS_QUIZ
from tests.support import run_script


@pytest.mark.filterwarnings("ignore:Found unknown categories")
@pytest.mark.parametrize(
    "choices", list(product(["penguin", "robot", EMPTY], [STRICT, LENIENT, DUMMIES], [False, True]))
)
def test_a_new_row_is_encoded_as_the_real_tools_encode_it(choices):
    settings = ArrivalSettings(*choices)
    result = experiment.encode_arrival(settings)
    printed = run_script(steps.arrival_script(settings), draw=True)
    assert printed["Training columns"] == str(list(result.training))
    if result.row is None:
        assert "unknown categories" in printed["Refused"]
    else:
        assert printed["New row"] == str(result.row.iloc[0].to_dict())
    drawn = result.table(with_new_row=True).iloc[-1].drop("species").dropna().to_dict()
    assert drawn == ({} if result.row is None else result.row.iloc[0].to_dict())
    mistaken = choices[0] != "penguin" and choices[1:] == (LENIENT, True)
    assert ("**alien**" in steps.on_arrival(result)) == mistaken


def test_new_levels_add_no_column():
    for problem in map(NEW_LEVELS_QUIZ[0].problem, range(12)):
        known, new = map(int, re.findall(r"\d+", problem.facts))
        brands = [[brand] for brand in range(known + new)]
        encoder = OneHotEncoder(handle_unknown="ignore").fit(brands[:known])
        assert problem.answer == encoder.transform(brands).shape[1]
