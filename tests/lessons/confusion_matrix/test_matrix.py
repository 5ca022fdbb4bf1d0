"""The editable matrix and its metrics, against scikit-learn and the worked examples."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics

from core.charts.confusion_matrix import matrix_picture
from core.charts.style import NEGATIVE, POSITIVE
from core.lessons.confusion_matrix import edited
from core.lessons.confusion_matrix.averages.experiment import average
from core.lessons.confusion_matrix.class_memory import ClassMemory
from core.lessons.confusion_matrix.edited import (
    EXAMPLES,
    MatrixSettings,
    OutcomeSettings,
    with_classes,
)
from core.lessons.confusion_matrix.matrix import exercises, scripts, words
from core.lessons.confusion_matrix.words import written
from core.ml.matrix import Matrix, outcome_of, tally
from core.ml.metrics import ACCURACY, METRICS, measure, place_in_fraction
from core.wording import decimal
from tests.lessons.confusion_matrix.helpers import (
    CLASSES,
    ORGANISMS,
    PAIRS,
    PATH,
    assert_prints,
    both_ways,
    matrix_of,
    numbers_in,
    problems,
)
from tests.support import (
    assert_healthy,
    check_picture,
    metric,
    open_folds,
    open_page,
    page_text,
    run_script,
    widget,
)

MATRICES = [
    Matrix(("human", "octopus", "penguin"), ((5, 3, 0), (0, 3, 1), (2, 3, 11))),
    Matrix(("it's", 'a "b"\n', "absent"), ((4, 0, 0), (2, 0, 0), (0, 0, 0))),
    Matrix(("no", "yes"), ((3, 0), (0, 0))),
]


def same(ours, theirs):
    return np.isnan(theirs) if ours is None else ours == pytest.approx(theirs)


def test_organisms():
    assert ORGANISMS.accuracy == 19 / 28
    assert average(ORGANISMS, "Precision").per_class == [5 / 7, 1 / 3, 11 / 12]
    assert average(ORGANISMS, "Recall").per_class == [5 / 8, 3 / 4, 11 / 16]
    assert ORGANISMS.against_the_rest(1) == Matrix(("not octopus", "octopus"), ((18, 6), (1, 3)))


@given(PAIRS)
def test_tally_counts_each_pair(pairs):
    matrix = tally(*zip(*pairs, strict=True))
    assert matrix == matrix_of(pairs).only([CLASSES.index(name) for name in matrix.classes])
    assert matrix.total == len(pairs)


@given(PAIRS, st.integers(0, 3))
def test_each_metric_agrees_with_scikit_learn(pairs, positive):
    matrix, (actual, predicted) = matrix_of(pairs), CLASSES[positive] == np.array(pairs).T
    specificity = metrics.recall_score(~actual, ~predicted, zero_division=np.nan)
    expected = {
        "Accuracy": metrics.accuracy_score(*np.array(pairs).T),
        "Precision": metrics.precision_score(actual, predicted, zero_division=np.nan),
        "Recall": metrics.recall_score(actual, predicted, zero_division=np.nan),
        "Specificity": specificity,
        "False positive rate": 1 - specificity,
        "F1": metrics.f1_score(actual, predicted, zero_division=np.nan),
    }
    for name, value in expected.items():
        assert same(measure(matrix, name, positive), value), name
        if np.isnan(value):
            assert "undefined" in words.on_metric(
                edited.Edited(OutcomeSettings(matrix_positive=CLASSES[positive]), matrix), name
            )


@given(PAIRS, st.integers(0, 3))
def test_the_lit_cells_are_the_ones_in_the_fraction(pairs, positive):
    matrix = matrix_of(pairs)
    for name, count in matrix.outcomes(positive).items():
        assert count == sum(n for *cell, n in matrix.cells if outcome_of(*cell, positive) == name)
    for name in (ACCURACY, *METRICS):
        sums = dict.fromkeys(("above", "below", "nowhere"), 0)
        for *cell, count in matrix.cells:
            sums[place_in_fraction(name, *cell, positive)] += count
        above = sums["above"] * (2 if name == "F1" else 1)
        expected = above / (above + sums["below"]) if above + sums["below"] else None
        assert measure(matrix, name, positive) == expected


def test_nearly_perfect_is_not_written_as_perfect():
    assert [written("Accuracy", each) for each in (1, 0.99996)] == ["100.0%", "99.996%"]
    assert [written("Recall", each) for each in (0, 2e-5)] == ["0.000", "0.00002"]


def test_formulas_hold_the_current_numbers():
    result = edited.run(OutcomeSettings())
    assert result.matrix == ORGANISMS
    assert words.formula(result, "Accuracy").endswith("= (5 + 3 + 11) ÷ 28 = **67.9%**")
    assert words.formula(result, "F1") == (
        "**F1** = (2 × TP) ÷ (2 × TP + FP + FN)  \n= (2 × 3) ÷ (2 × 3 + 6 + 1) = **0.462**"
    )


@pytest.mark.parametrize(
    ("classes", "counts", "cause"),
    [
        ("a, b", "1,-2;3,4", "**a** predicted as **b** is negative"),
        ("a, b", "1,2;0.5,4", "**b** predicted as **a** is not a whole number"),
        ("a, b", "1,2;3,", "**b** predicted as **b** is empty"),
        ("a, b", "nan,2;3,4", "is empty"),
        ("a, b", "1e300,2;3,4", "too large"),
        ("a, b", "0,0;0,0", "Every count is 0"),
        ("a, b", "1,2,3;4,5,6", "2 rows of 2 counts"),
        ("a", "1", "2 to 6 classes"),
        ("a,b,c,d,e,f,g", "1", "You have 7"),
        ("*a*, *a*", "1,2;3,4", r"called **\*a\***"),
    ],
)
def test_counts_that_make_no_matrix_get_a_message(classes, counts, cause):
    assert cause in edited.run(MatrixSettings(classes, counts)).problem


@given(st.text("ab, ", max_size=8), st.text("01-.e,; ", max_size=14))
def test_any_text_gives_a_matrix_or_a_message(classes, counts):
    result = edited.run(MatrixSettings(classes, counts))
    assert bool(result.problem) != bool(result.matrix.total)


@pytest.mark.parametrize(
    ("typed", "counts"),
    [
        ("person, octopus, penguin", "5,3,0;0,3,1;2,3,11"),
        ("human, penguin", "5,0;2,11"),
        ("penguin, human, octopus", "11,2,3;0,5,3;1,0,3"),
        ("human, alien, octopus, penguin", "5,0,3,0;0,0,0,0;0,0,3,1;2,0,3,11"),
    ],
)
def test_counts_follow_their_classes(typed, counts):
    assert with_classes(MatrixSettings(), typed) == MatrixSettings(typed, counts)


def test_unusable_names_lose_no_counts():
    broken = with_classes(MatrixSettings(), "human")
    assert with_classes(broken, "human, octopus, penguin") == MatrixSettings()


def after_typing(*lists, settings=None):
    settings, memory = settings or OutcomeSettings(), ClassMemory()
    for typed in lists:
        settings = with_classes(settings, typed, memory)
    return settings


def test_refused_names_do_not_hand_one_class_the_counts_of_another():
    assert after_typing("penguin", "penguin, human").matrix_counts == "11,2;0,5"


NAME_LISTS = st.lists(
    st.sampled_from(["human", "octopus", "penguin", "human octopus", "octopus penguin", "yeti"]),
    unique=True,
).map(", ".join)


@given(st.lists(NAME_LISTS, max_size=3))
def test_putting_the_names_back_puts_everything_back(lists):
    assert after_typing(*lists, "human, octopus, penguin") == OutcomeSettings()


def test_a_class_that_gets_its_old_name_back_keeps_the_counts_typed_meanwhile():
    memory = ClassMemory()
    renamed = with_classes(MatrixSettings("a, b", "1,2;3,4"), "x, b", memory)
    edited_since = MatrixSettings(renamed.matrix_classes, "9,2;3,4")
    assert with_classes(edited_since, "a, b", memory).matrix_counts == "9,2;3,4"


@pytest.mark.parametrize(
    ("settings", "typed", "positive"),
    [
        (OutcomeSettings(), "human, squid, penguin", "squid"),
        (OutcomeSettings(), "octopus, human", "octopus"),
        (OutcomeSettings(*EXAMPLES["Rare disease"]), "healthy, ill, unsure", "ill"),
    ],
)
def test_the_positive_class_stays_positive(settings, typed, positive):
    result = edited.run(after_typing(typed, settings=settings))
    assert result.matrix.classes[result.positive] == positive


def test_the_last_class_stands_in_for_a_positive_class_that_has_gone():
    assert edited.run(OutcomeSettings()).positive == 1
    assert edited.run(OutcomeSettings(matrix_positive="alien")).positive == 2


def grid(picture, field):
    cells = pd.DataFrame(picture.data["cells"])
    return cells.pivot(index="actual", columns="predicted", values=field).to_numpy().tolist()


@pytest.mark.parametrize(("transposed", "rows"), [(False, "actual"), (True, "predicted")])
def test_transposing_swaps_the_axes_and_their_titles_together(transposed, rows):
    picture = matrix_picture(ORGANISMS, transposed=transposed, totals=True)
    y = check_picture(picture)["encoding"]["y"]
    assert (y["field"], y["axis"]["title"].lower()) == (rows, f"{rows} class")
    assert grid(picture, "count") == [["5", "3", "0"], ["0", "3", "1"], ["2", "3", "11"]]
    totals = picture.data["totals"].set_index(["actual", "predicted"])["count"]
    penguin, total = "02 penguin", "03 Total"
    assert [totals[penguin, total], totals[total, penguin], totals[total, total]] == [
        "16",
        "12",
        "28",
    ]


def test_precision_lights_a_column_and_cells_take_their_actual_colour():
    picture = matrix_picture(ORGANISMS, positive=1, metric="Precision")
    check_picture(picture)
    assert grid(picture, "caption") == [["TN", "FP", "TN"], ["FN", "TP", "FN"], ["TN", "FP", "TN"]]
    assert grid(picture, "place") == [
        ["nowhere", place, "nowhere"] for place in ("below", "above", "below")
    ]
    assert grid(picture, "color") == [[NEGATIVE] * 3, [POSITIVE] * 3, [NEGATIVE] * 3]
    assert "False positives: 6." in picture.description


def test_an_outcome_can_be_outlined_alone():
    places = grid(matrix_picture(ORGANISMS, positive=1, outlined=["FN"]), "place")
    assert places == [["nowhere"] * 3, ["above", "nowhere", "above"], ["nowhere"] * 3]


def test_every_class_has_its_own_band_whatever_its_name():
    names = ("Total", "a very long class name, no. 1", "a very long class name, no. 2")
    totals = matrix_picture(Matrix(names, ORGANISMS.counts), totals=True).data["totals"]
    expected = ["00 Total", "01 a very … no. 1", "02 a very … no. 2", "03 Total"]
    assert sorted(set(totals["actual"])) == expected


@pytest.mark.parametrize("matrix", MATRICES)
def test_the_scripts_of_the_editable_matrix(matrix):
    script = scripts.accuracy_script(matrix, transposed=True)
    assert_prints(script, both_ways({"Accuracy": matrix.accuracy}))
    for positive in range(len(matrix.classes)):
        counts = " ".join(map(str, matrix.outcomes(positive).values()))
        script = scripts.metrics_script(matrix, positive)
        assert both_ways({"TN, FP, FN and TP": counts}).items() <= run_script(script).items()
        figures = {name: measure(matrix, name, positive) for name in (ACCURACY, *METRICS)}
        assert_prints(script, both_ways(figures))


def type_count(app, cell, value):
    return assert_healthy(widget(app.number_input, f"matrix-{cell}").set_value(value).run())


def test_it_opens_on_the_organisms():
    assert metric(open_page(PATH), "Accuracy") == pytest.approx(19 / 28, abs=5e-4)


def test_an_edit_reaches_the_figures_and_the_link_and_reset_undoes_it():
    app = type_count(open_page(PATH), "0-1", 13)
    assert metric(app, "Accuracy") == 0.5
    assert metric(open_page(PATH, **app.query_params), "Accuracy") == 0.5
    app.button(key="reset-MatrixSettings").click().run()
    assert widget(app.number_input, "matrix-0-1").value == 3
    assert app.query_params == {}


@pytest.mark.parametrize(("value", "cause"), [(-1, "negative"), (2.5, "whole"), (None, "empty")])
def test_a_bad_count_gets_a_message_and_loses_nothing(value, cause):
    app = type_count(open_page(PATH), "2-0", value)
    assert cause in app.warning[0].value
    assert not app.metric
    assert metric(type_count(app, "2-0", 2), "Accuracy") == pytest.approx(19 / 28, abs=5e-4)


def test_transposing_moves_the_boxes_and_changes_no_metric():
    plain = open_page(PATH, matrix_step="Metrics")
    turned = open_page(PATH, matrix_step="Metrics", matrix_transposed="true")
    assert [box.value for box in turned.number_input] == [5, 0, 2, 3, 3, 3, 0, 1, 11]
    assert open_folds(turned).table[0].value.equals(open_folds(plain).table[0].value)


def test_a_new_class_starts_empty_and_the_table_says_how_it_enters_the_averages():
    app = open_page(PATH, matrix_step="Metrics")
    widget(app.text_input, "matrix-classes").set_value("human, octopus, penguin, alien").run()
    assert len(open_folds(app).number_input) == 16
    assert app.table[0].value.loc["alien", "Recall"] == "undefined"
    assert app.table[0].value.loc["**Macro average**", "Recall"] == "0.688"
    assert "no case is actually **alien**. That class is left out" in page_text(app)


def test_an_example_loads_and_the_positive_class_follows():
    app = open_page(PATH, matrix_step="Metrics", matrix_metric="Recall")
    widget(app.segmented_control, "matrix-example").set_value("Rare disease").run()
    assert "3 cases of **ill**, and the model found 1." in page_text(app)
    widget(app.segmented_control, "matrix-positive").set_value("healthy").run()
    assert "997 cases of **healthy**, and the model found 997." in page_text(app)
    assert app.query_params["matrix_positive"] == "healthy"


def name_classes(app, names):
    return assert_healthy(widget(app.text_input, "matrix-classes").set_value(names).run())


def test_refused_names_stay_in_the_box_until_reset_and_leave_the_matrix_alone():
    app = name_classes(open_page(PATH), "penguin")
    assert "The matrix has not changed" in app.warning[0].value
    assert widget(app.text_input, "matrix-classes").value == "penguin"
    assert metric(app, "Accuracy") == pytest.approx(19 / 28, abs=5e-4)
    app.button(key="reset-MatrixSettings").click().run()
    assert widget(app.text_input, "matrix-classes").value == "human, octopus, penguin"
    assert not app.warning


def test_long_class_names_are_shortened_everywhere_and_can_be_told_apart():
    first, second = (f"{'a' * 40}{middle}{'z' * 40}" for middle in "12")
    link = {"matrix_classes": f"{first}, {second}", "matrix_counts": "1,2;3,4"}
    for step in ("The matrix", "Four outcomes", "Metrics"):
        app = open_folds(open_page(PATH, matrix_step=step, matrix_metric="Recall", **link))
        assert "a" * 20 not in page_text(app)
    assert len(set(widget(app.segmented_control, "matrix-positive").options)) == 2
    assert len(app.table[0].value) == 2 + 3


@pytest.mark.parametrize(
    ("name", "asked", "answer"), [("precision", "octopus", "0.333"), ("recall", "human", "0.625")]
)
def test_an_exercise_outlines_the_class_that_it_asks_about_and_hides_the_answer(
    name, asked, answer
):
    (exercise,) = [each for each in exercises.ON_METRICS if each.id == f"matrix-{name}"]
    assert (exercise.setup.matrix_positive, exercise.setup.matrix_metric.lower()) == (asked, name)
    text = page_text(open_page(PATH, exercise=exercise.id))
    assert f"the {name} for *{asked}*" in text
    assert answer not in text
    assert decimal(exercise.answer(edited.run(exercise.setup))) == answer


def labels(*, actual, predicted, found):
    pairs = [(1, 1)] * found + [(1, 0)] * (actual - found) + [(0, 1)] * (predicted - found)
    return zip(*pairs, strict=True)


def test_precision():
    for problem in problems("precision"):
        _, actual, predicted, found = numbers_in(problem)
        cases = labels(actual=actual, predicted=predicted, found=found)
        assert problem.answer == pytest.approx(metrics.precision_score(*cases))


def test_recall():
    for problem in problems("recall"):
        predicted, actual, found = numbers_in(problem)
        cases = labels(actual=actual, predicted=predicted, found=found)
        assert problem.answer == pytest.approx(metrics.recall_score(*cases))


def test_the_name_of_an_outcome():
    names = ["A true negative", "A false positive", "A false negative", "A true positive"]
    for problem in problems("outcome"):
        actual, predicted = (" is not " not in problem.facts, "predicts “not" not in problem.facts)
        cells = metrics.confusion_matrix([actual], [predicted], labels=[False, True])
        assert problem.right == names[cells.argmax()]
