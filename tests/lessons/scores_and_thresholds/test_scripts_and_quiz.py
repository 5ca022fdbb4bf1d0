"""The page against its scripts, and the quiz's answers from the words on screen."""

import re

import pytest
from sklearn import metrics

from core.examples.cells import cell_of
from core.lessons.scores_and_thresholds.outline import LESSON
from core.lessons.scores_and_thresholds.tumours import twenty_tumours
from tests.support import open_folds, open_page, run_script


def open_step(title, **query):
    return open_folds(open_page(LESSON.path, scores_step=title, **query))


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
    app = open_step("ROC curve", roc_passed=20)
    printed = run_script(app.code[0].value)
    assert printed["ROC AUC"] == shown(app)["ROC AUC"]
    assert printed["Boxes under the curve"] == "86"
    app = open_step("Precision-recall curve", pr_passed=20)
    assert set(run_script(app.code[0].value).values()) == {shown(app)["Average precision"]}


def test_the_first_example_gives_the_lessons_scores():
    printed = run_script(open_step("Scores").code[0].value)
    assert printed["Sorted scores"] == str(twenty_tumours().score.tolist())


@pytest.mark.parametrize("example", ["threshold", "roc_curve", "precision_recall_curve"])
def test_the_listed_scores_are_the_lessons(example):
    tumours, listed = twenty_tumours(), {}
    exec(cell_of(f"scores_and_thresholds/{example}", "Settings"), listed)
    assert listed["benign_scores"] == tumours.score[~tumours.malignant].tolist()
    assert listed["malignant_scores"] == tumours.score[tumours.malignant].tolist()


@pytest.mark.parametrize("attempt", range(15))
def test_the_quiz_answers_follow_from_the_words_of_the_questions(attempt):
    spam, payments, photos = (question.problem(attempt) for question in LESSON.quiz)

    threshold, *scores = map(float, re.findall(r"0\.\d\d", spam.facts))
    matrix = metrics.confusion_matrix([1] * 4 + [0] * 5, [each >= threshold for each in scores])
    assert (spam.answer, next(iter(spam.slips.values()))) == (matrix[0, 1], matrix[1, 0])

    is_fraud = [word == "fraud" for word in re.findall("fraud|honest", payments.facts)]
    assert payments.answer == pytest.approx(metrics.roc_auc_score(is_fraud, range(7, 0, -1)))

    above, cats = map(int, re.findall(r"\d+", photos.facts))
    is_cat = "shows a cat" in photos.facts
    rises = (cats + is_cat) / (above + 1) > cats / above
    expected = {
        (True, True): "Both of them rise",
        (False, False): "Precision falls, and recall stays the same",
    }
    assert photos.right == expected[rises, is_cat]
