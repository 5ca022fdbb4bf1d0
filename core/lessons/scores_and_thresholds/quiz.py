"""The lesson's quiz: the same counting, on emails, card payments and photos."""

import random

from ...course.exercise import Choose, Compute
from ...course.quiz import Problem, Question
from ...wording import counted, decimal, listed


def _scores(hundredths: list[int]) -> str:
    return listed([decimal(each / 100, 2) for each in sorted(hundredths)])


def _spam_mistakes(chance: random.Random) -> Problem:
    threshold = chance.choice([40, 50, 60])
    below, above = list(range(5, threshold, 5)), list(range(threshold + 5, 100, 5))
    alarms = chance.randint(1, 3)
    misses = chance.choice([count for count in (1, 2, 3) if count != alarms])
    normal = chance.sample(below, 5 - alarms) + chance.sample(above, alarms)
    spam = chance.sample(below, misses) + chance.sample(above, 4 - misses)
    wrongly_blocked = [each for each in normal if each >= threshold]
    return Compute(
        question="A spam filter gives each email a score. Spam is the positive class, and the "
        f"threshold is {decimal(threshold / 100, 2)}.\n\n"
        f"- The spam emails score {_scores(spam)}.\n"
        f"- The normal emails score {_scores(normal)}.\n\n"
        "How many false positives are there?",
        answer=alarms,
        tolerance=0,
        slips={
            "That is the number of false negatives. A false positive is a normal email that "
            "is predicted to be spam.": misses
        },
        explanation="A false positive is a normal email with a score at or above the threshold. "
        f"Look for those scores: {_scores(wrongly_blocked)}. So the answer is **{alarms}**.",
    )


def _payments_auc(chance: random.Random) -> Problem:
    first, second = chance.choice([(a, b) for a in range(3) for b in range(max(a, 1), 5)])
    honest = 5
    # `first` and `second` are the numbers of honest payments that come before each fraud.
    order = ["honest"] * honest
    order.insert(second, "fraud")
    order.insert(first, "fraud")
    rows, squares = (honest - first, honest - second), 2 * honest
    auc = sum(rows) / squares
    moves = ", ".join("up" if each == "fraud" else "right" for each in order)
    above = "That is the share of squares above the curve. Count the squares under it."
    return Compute(
        question=f"A bank's model scores {len(order)} card payments. Fraud is the positive class. "
        f"From the highest score to the lowest, the payments are:\n\n{', '.join(order)}.\n\n"
        f"Draw the ROC curve on a grid that is 2 squares high and {honest} squares wide. What is "
        "the AUC?",
        answer=auc,
        tolerance=0.005,
        share=True,
        slips={above: 1 - auc} if 2 * sum(rows) != squares else {},
        explanation=f"The curve goes {moves}. Under it are {counted(rows[0], 'square')} in the "
        f"bottom row and {rows[1]} in the top row. So the AUC is {sum(rows)} / {squares} = "
        f"**{decimal(auc, 1)}**.",
    )


_BOTH_RISE, _PRECISION_FALLS = "Both of them rise", "Precision falls, and recall stays the same"
_BOTH_FALL, _TRADE = "Both of them fall", "Precision falls, and recall rises"


def _one_more_photo(chance: random.Random) -> Problem:
    cats, others, is_cat = chance.randint(3, 8), chance.randint(1, 3), chance.random() < 0.5
    shown = cats + others
    replies = {
        _BOTH_RISE: "The new photo is a false positive. It cannot raise either of them.",
        _PRECISION_FALLS: "That happens at a negative case. This photo is a true positive.",
        _BOTH_FALL: "A lower threshold keeps every cat that was found, so recall cannot fall.",
        _TRADE: "That is the usual trade over many cases. But one case is either a true positive, "
        "which does not lower precision, or a false positive, which does not raise recall.",
    }
    right = _BOTH_RISE if is_cat else _PRECISION_FALLS
    recall = "One more cat is found, so recall rises" if is_cat else "Recall does not change"
    return Choose(
        question=f"A photo app searches for cats. {shown} photos score above its threshold, and "
        f"{cats} of them really show a cat. You lower the threshold past one more photo, which "
        f"shows a {'cat' if is_cat else 'dog'}. What happens to precision and recall?",
        right=right,
        wrong={text: reply for text, reply in replies.items() if text != right},
        explanation=f"Precision {'rises' if is_cat else 'falls'} from {cats} / {shown} to "
        f"{cats + is_cat} / {shown + 1}. {recall}.",
    )


A_THRESHOLD_QUIZ = (Question("quiz-scores-spam", "A spam filter", _spam_mistakes),)

ROC_CURVE_QUIZ = (Question("quiz-scores-fraud", "Card payments", _payments_auc),)

PRECISION_RECALL_CURVE_QUIZ = (Question("quiz-scores-photos", "One more photo", _one_more_photo),)
