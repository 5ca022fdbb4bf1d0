"""Roles of columns: a guess is right, or else the learner is asked."""

import pytest

from core.datasets import PENGUINS_CSV
from core.ml.own_cases import likely_positive
from core.tables import read_classes, read_table, roles

ASK = None


def table_of(text):
    return read_table(text.encode(), "mine.csv")


def shaped(**columns):
    """60 rows. A column is a list of values to repeat, or a number from which to count in steps."""

    def cell(values, row):
        return values[row % len(values)] if isinstance(values, list) else values * (1 + row / 7)

    rows = [",".join(str(cell(each, row)) for each in columns.values()) for row in range(60)]
    return table_of("\n".join([",".join(columns), *rows]))


def taken(guess):
    return guess.column if guess.reason else ASK


FLAG, SEX, THREE = [0, 1, 1, 0, 0], ["f", "m"], ["a", "b", "c"]
UNSETTLED = {
    "Titanic": {"Survived": FLAG, "Pclass": [1, 2, 3], "Sex": SEX, "Age": 9, "Embarked": THREE},
    "Titanic, with a class": {"survived": FLAG, "class": THREE, "fare": 9, "alone": FLAG},
    "Telco": {"gender": SEX, "Contract": THREE, "Charges": 20, "Churn": ["No", "Yes"]},
    "German credit": {"credit_risk": FLAG, "amount": 900, "purpose": THREE, "foreign": SEX},
    "Ames": {"MS SubClass": [20, 60], "Street": THREE, "Lot Area": 800, "SalePrice": 9e4},
    "Boston": {"CRIM": 0.1, "CHAS": FLAG, "NOX": 0.05, "MEDV": 5},
    "diamonds": {"cut": THREE, "color": SEX, "price": 300, "x": 3, "y": 4},
    "two names": {"label": FLAG, "size": 3, "outcome": SEX},
}


@pytest.mark.parametrize("or_quantity", [False, True])
@pytest.mark.parametrize("columns", UNSETTLED.values(), ids=UNSETTLED)
def test_a_target_that_nothing_settles_is_asked_for(columns, or_quantity):
    assert taken(roles.guess_target(shaped(**columns), or_quantity=or_quantity)) is ASK


@pytest.mark.parametrize(
    ("columns", "of_classes", "of_any_kind"),
    [
        ({"outcome": SEX, "ward": THREE, "age": 9}, "outcome", "outcome"),
        ({"purpose": THREE, "amount": 900, "class": SEX}, "class", "class"),
        ({"length": 2, "width": 3, "variety": THREE}, "variety", ASK),
        ({"target": 3, "colour": SEX}, ASK, "target"),
        ({"sick": FLAG, "age": 9, "probability": 0.1}, "sick", "sick"),
    ],
)
def test_a_target_is_taken_where_it_is_settled(columns, of_classes, of_any_kind):
    assert taken(roles.guess_target(shaped(**columns))) == of_classes
    assert taken(roles.guess_target(shaped(**columns), or_quantity=True)) == of_any_kind


def test_the_target_among_numbers():
    assert taken(roles.guess_quantity(shaped(y=2, age=3, dose=4))) is ASK
    assert taken(roles.guess_quantity(shaped(target=2, age=3, dose=4))) == "target"
    assert taken(roles.guess_quantity(shaped(hours=2, mark=3))) == "mark"
    assert taken(roles.guess_quantity(table_of(PENGUINS_CSV.read_text()))) is ASK


@pytest.mark.parametrize(
    ("text", "actual", "predicted"),
    [
        (
            "PredictedLabel,TrueLabel,Probability\n1,1,0.9\n0,1,0.4\n0,0,0.1",
            "TrueLabel",
            "PredictedLabel",
        ),
        ("sex,lived,predicted\n0,1,1\n1,0,0\n1,1,1\n0,0,1", "lived", "predicted"),
        ("lived,female,age,predicted\n0,1,30,1\n1,0,41,0\n1,1,52,1\n0,0,63,0", ASK, "predicted"),
        ("ward,biopsy,guess\nn,ill,ill\ns,well,ill\ns,well,well", "biopsy", "guess"),
        ("ward,truth,scan\nn,ill,ill\ns,well,ill\ns,well,well", "truth", "scan"),
        ("label,score\n1,0.9\n0,0.2", "label", ASK),
        ("label,smoker,age\n1,1,30\n0,1,41\n0,0,52", "label", ASK),
        ("label,pred_a,pred_b\n1,1,0\n0,1,0\n0,0,1", "label", ASK),
    ],
)
def test_actual_and_predicted_classes(text, actual, predicted):
    guess = roles.guess_actual(table := table_of(text))
    assert taken(guess) == actual
    assert taken(roles.guess_prediction(table, guess.column)) == predicted


@pytest.mark.parametrize(
    ("columns", "score"),
    [
        ({"margin": 3}, "margin"),
        ({"age": 9, "Probability": 0.1}, "Probability"),
        ({"age": 9, "CreditScore": 100}, ASK),
        ({"sex": FLAG, "predicted": FLAG}, ASK),
        ({"age": 9, "port": THREE}, ASK),
        ({"score_a": 0.1, "score_b": 0.05}, ASK),
    ],
)
def test_the_score(columns, score):
    assert taken(roles.guess_scores(shaped(label=FLAG, **columns), "label")) == score


@pytest.mark.parametrize(
    ("text", "score"),
    [
        ("y_true,prob_0,prob_1\n1,0.2,0.8\n0,0.7,0.3", "prob_1"),
        ("mail,p_spam,p_not_spam\nspam,0.8,0.2\nnot spam,0.3,0.7", "p_spam"),
        ("mail,prob_ham,prob_spam\nspam,0.2,0.8\nham,0.7,0.3", "prob_spam"),
        ("truth,Class1,Class2\nClass2,0.2,0.8\nClass1,0.7,0.3\nClass1,0.6,0.4", "Class1"),
    ],
)
def test_of_one_probability_for_each_class_the_positive_one_is_the_score(text, score):
    table = table_of(text)
    classes = read_classes(table, roles.guess_target(table).column)
    by_class = roles.probability_columns(table, classes)
    assert by_class[roles.guess_positive_among(classes, by_class)] == score


def test_numbered_features_are_not_probabilities_of_classes():
    table = table_of("label,x0,x1\n1,0.9,0.8\n0,0.1,0.3")
    assert roles.probability_columns(table, read_classes(table, "label")) == {}


def test_a_class_without_scores_is_not_the_positive_one():
    table = table_of("label,score\ncat,0.9\ndog,0.2\ncat,0.7\ndog,0.4\nunsure,\n")
    assert likely_positive(table, read_classes(table, "label"), "score") == "cat"


@pytest.mark.parametrize(
    ("scores", "predicted"),
    [((0.9, 0.6, 0.7, 0.95), "pred"), ((0.9, 0.6, 0.3, 0.05), None), ((0.9, 0.8, 0.7, 0.6), None)],
    ids=["confidence", "probability", "high threshold"],
)
def test_confidence_is_told_from_a_probability(scores, predicted):
    table = table_of("label,pred,score\n1,1,{}\n0,1,{}\n1,0,{}\n0,0,{}".format(*scores))
    assert roles.confidence_in(table, "label", "score") == predicted


def test_long_numbers_in_an_unnamed_first_column_are_ids():
    rows = "".join(f"{1_000_000 + 1371 * row},{row % 7},{2 + row % 2 * 2}\n" for row in range(20))
    assert table_of(rows).id_columns == ("Column 1",)
    assert table_of("price,rooms,floor\n" + rows).id_columns == ()
