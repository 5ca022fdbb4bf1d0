"""The confusion matrix's arithmetic, against scikit-learn and the worked examples."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics

from core.lessons.confusion_matrix import edited
from core.lessons.confusion_matrix.averages import experiment as averages_experiment
from core.lessons.confusion_matrix.averages import words as averages_words
from core.lessons.confusion_matrix.averages.experiment import AVERAGED, AverageSettings, average
from core.lessons.confusion_matrix.class_memory import ClassMemory
from core.lessons.confusion_matrix.disease import experiment as disease_experiment
from core.lessons.confusion_matrix.disease import words as disease_words
from core.lessons.confusion_matrix.edited import (
    EXAMPLES,
    MatrixSettings,
    OutcomeSettings,
    with_classes,
)
from core.lessons.confusion_matrix.error_costs import experiment as error_costs_experiment
from core.lessons.confusion_matrix.formulas import Fraction, average_formulas, formula, written
from core.lessons.confusion_matrix.matrix import words as matrix_words
from core.ml.matrix import Matrix, outcome_of, tally
from core.ml.metrics import ACCURACY, METRICS, measure, place_in_fraction

ORGANISMS = edited.run(MatrixSettings()).matrix
CLASSES = ("a", "b", "c", "d")
PAIRS = st.lists(st.tuples(st.sampled_from("abc"), st.sampled_from("bcd")), min_size=1, max_size=25)


def matrix_of(pairs):
    """Over all four classes, so that some never occur and some are never predicted."""
    counts = metrics.confusion_matrix(*zip(*pairs, strict=True), labels=CLASSES)
    return Matrix(CLASSES, tuple(map(tuple, counts.tolist())))


def same(ours, theirs):
    return np.isnan(theirs) if ours is None else ours == pytest.approx(theirs)


def test_organisms():
    assert ORGANISMS.accuracy == 19 / 28
    assert average(ORGANISMS, "Precision").per_class == [5 / 7, 1 / 3, 11 / 12]
    assert average(ORGANISMS, "Recall").per_class == [5 / 8, 3 / 4, 11 / 16]
    assert ORGANISMS.against_the_rest(1) == Matrix(("not octopus", "octopus"), ((18, 6), (1, 3)))


def test_rare_disease():
    result = disease_experiment.run(disease_experiment.DiseaseSettings())
    names = ("Accuracy", "Precision", "Recall", "F1")
    assert [measure(result.test, name, 1) for name in names] == [0.998, 1, 1 / 3, 0.5]
    assert [measure(result.always_healthy, name, 1) for name in names] == [0.997, None, 0, 0]
    assert result.test == edited.run(MatrixSettings(*EXAMPLES["Rare disease"])).matrix


def test_seven_labels():
    result = averages_experiment.run(AverageSettings())
    expected = {"Micro": 0.714286, "Macro": 0.711111, "Weighted": 0.704762}
    assert result.averages.by_name == pytest.approx(expected, abs=1e-6)
    assert result.matrix == edited.run(MatrixSettings(*EXAMPLES["Seven labels"])).matrix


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
            assert "undefined" in matrix_words.on_metric(matrix, name, positive)


@given(PAIRS, st.sampled_from(AVERAGED), st.booleans())
def test_each_average_agrees_with_scikit_learn(pairs, metric, as_zero):
    matrix = matrix_of(pairs)
    ours = average(matrix, metric, undefined_as_zero=as_zero)
    score = getattr(metrics, f"{metric.lower()}_score")
    options = {"labels": CLASSES, "zero_division": 0 if as_zero else np.nan}
    for name, value in ours.by_name.items():
        if value is None:  # with no weight left, scikit-learn drops the weights without a word
            assert (name, matrix.right) == ("Weighted", 0)
        else:
            assert same(value, score(*np.array(pairs).T, average=name.lower(), **options))
    assert ours.micro == pytest.approx(matrix.accuracy)


@given(PAIRS, st.integers(0, 3))
def test_the_lit_cells_are_the_ones_in_the_fraction(pairs, positive):
    matrix = matrix_of(pairs)
    for name, count in matrix.outcomes(positive).items():
        assert count == sum(n for *cell, n in matrix.cells if outcome_of(*cell, positive) == name)
    for metric in (ACCURACY, *METRICS):
        sums = dict.fromkeys(("above", "below", "nowhere"), 0)
        for *cell, count in matrix.cells:
            sums[place_in_fraction(metric, *cell, positive)] += count
        above = sums["above"] * (2 if metric == "F1" else 1)
        expected = above / (above + sums["below"]) if above + sums["below"] else None
        assert measure(matrix, metric, positive) == expected


def test_nearly_perfect_is_not_written_as_perfect():
    assert [written("Accuracy", each) for each in (1, 0.99996)] == ["100.0%", "99.996%"]
    assert [written("Recall", each) for each in (0, 2e-5)] == ["0.000", "0.00002"]


def test_formulas_hold_the_current_numbers():
    assert formula(ORGANISMS, "Accuracy", 0)[2:] == (Fraction("5 + 3 + 11", "28"), "67.9%")
    assert formula(ORGANISMS, "F1", 1)[1:] == (
        Fraction("2 × TP", "2 × TP + FP + FN"),
        Fraction("2 × 3", "2 × 3 + 6 + 1"),
        "0.462",
    )
    assert average_formulas(average(ORGANISMS, "Recall")) == [
        ("Micro", Fraction("19", "19 + 9"), "0.679"),
        ("Macro", Fraction("0.625 + 0.750 + 0.688", "3"), "0.688"),
        ("Weighted", Fraction("8 × 0.625 + 4 × 0.750 + 16 × 0.688", "28"), "0.679"),
    ]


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


@pytest.mark.parametrize(
    ("actual", "predicted", "cause"),
    [
        ("a, b", "a", "2 actual labels and 1 predicted label"),
        ("a, , b", "a, b", "Label 2 in the actual list is empty"),
        ("a", " ", "no predicted labels"),
        ("a, a", "a, a", "at least two classes"),
        ("a,b,c,d", "e,f,g,h", "8 classes"),
    ],
)
def test_labels_that_make_no_matrix_get_a_message(actual, predicted, cause):
    assert cause in averages_experiment.run(AverageSettings(actual, predicted)).problem


@pytest.mark.parametrize(("as_zero", "fate"), [(False, "left out of"), (True, "entered as 0 in")])
def test_the_page_says_how_an_undefined_class_enters_an_average(as_zero, fate):
    remark = averages_words.on_averages(
        averages_experiment.run(AverageSettings("a, b", "a, a", "Precision", as_zero))
    )
    assert "no case was predicted as **b**" in remark
    assert fate in remark


@pytest.mark.parametrize(
    ("alarms", "verdict"), [(0, "is higher"), (1, "is the same"), (10, "is lower")]
)
def test_the_remark_on_screening_follows_the_result(alarms, verdict):
    remark = disease_words.on_screening(
        disease_experiment.run(disease_experiment.DiseaseSettings(1, 2, alarms))
    )
    assert f"makes {2 + alarms} mistakes, and always saying “healthy” makes 3" in remark
    assert verdict in remark


@pytest.mark.parametrize("story", error_costs_experiment.STORIES)
def test_eagerness_trades_misses_for_false_alarms(story):
    outcomes = [
        each.outcomes(1) for each in error_costs_experiment.fit_every_eagerness(story).values()
    ]
    misses, alarms = ([each[name] for each in outcomes] for name in ("FN", "FP"))
    assert misses == sorted(misses, reverse=True) != sorted(misses)
    assert alarms == sorted(alarms) != sorted(alarms, reverse=True)
