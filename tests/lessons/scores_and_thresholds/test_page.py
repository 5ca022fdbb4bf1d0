"""The page against its scripts, its sentences against its figures, and the quiz's answers."""

import re

import pytest
from sklearn import metrics

from core.lessons.scores_and_thresholds.outline import LESSON
from tests.support import assert_healthy, metric, open_page, page_text, run_script


def open_step(title, **query):
    return open_page(LESSON.path, scores_step=title, **query)


def shown(app):
    return {each.label: each.value for each in app.metric}


@pytest.mark.parametrize(
    ("title", "query"),
    [
        ("Scores", {"tumour_radius": 17.5}),
        ("A threshold", {"tumour_threshold": 0.31}),
        ("Precision and recall", {"tumour_threshold": 0.24}),
        ("Precision and recall", {"tumour_threshold": 1}),
        ("A thousand cases", {}),
        ("A thousand cases", {"crowd_size": 1000, "crowd_threshold": 0.15}),
    ],
)
def test_the_script_prints_every_figure_on_the_page(title, query):
    app = open_step(title, **query)
    assert shown(app)
    assert shown(app).items() <= run_script(app.code[0].value, draw=True).items()


def test_the_scripts_find_each_area_by_hand_and_with_scikit_learn():
    app = open_step("ROC curve", roc_passed=20, exercise="scores-next-moves")
    printed = run_script(app.code[0].value)
    assert printed["ROC AUC"] == shown(app)["ROC AUC"]
    assert f"shaded: {printed['Squares under the curve']} of 100" in page_text(app)
    app = open_step("Precision-recall curve", pr_passed=20)
    assert set(run_script(app.code[0].value).values()) == {shown(app)["Average precision"]}


def test_next_case_stops_at_the_end_and_leaves_the_auc_to_be_counted():
    app = open_step("ROC curve", roc_passed=19, exercise="scores-count-auc")
    assert_healthy(app.button(key="next-case").click().run())
    assert app.session_state["roc_passed"] == 20
    assert app.button(key="next-case").disabled
    assert shown(app)["ROC AUC"] == "?"
    assert not re.search(r"\b86", page_text(app))


def test_the_two_thresholds_that_the_prose_names_trade_precision_for_recall():
    high, low = (open_step("Precision and recall", tumour_threshold=at) for at in (0.85, 0.2))
    assert "threshold of 0.85, and then 0.20" in page_text(high)
    assert metric(high, "Precision") > metric(low, "Precision")
    assert metric(high, "Recall") < metric(low, "Recall")


@pytest.mark.parametrize("attempt", range(15))
def test_the_quiz_answers_follow_from_the_words_of_the_questions(attempt):
    spam, payments, photos = (question.problem(attempt) for question in LESSON.quiz)

    threshold, *scores = map(float, re.findall(r"0\.\d\d", spam.question))
    matrix = metrics.confusion_matrix([1] * 4 + [0] * 5, [each >= threshold for each in scores])
    assert (spam.answer, next(iter(spam.slips.values()))) == (matrix[0, 1], matrix[1, 0])

    is_fraud = [word == "fraud" for word in re.findall("fraud|honest", payments.question)]
    assert payments.answer == pytest.approx(metrics.roc_auc_score(is_fraud, range(7, 0, -1)))

    above, cats = map(int, re.findall(r"\d+", photos.question))
    is_cat = "shows a cat" in photos.question
    rises = (cats + is_cat) / (above + 1) > cats / above
    expected = {
        (True, True): "Both of them rise",
        (False, False): "Precision falls, and recall stays the same",
    }
    assert photos.right == expected[rises, is_cat]
