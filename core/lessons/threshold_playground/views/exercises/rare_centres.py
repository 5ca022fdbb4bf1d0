"""Exercises on moving the two classes, with rare positives."""

from dataclasses import replace

from .....course.exercise import Exercises, Explain, Goal, Predict
from .....wording import decimal, percent
from ...playground import Playground, run
from ...settings import BALANCED, IMBALANCED, PlaygroundSettings
from .. import words
from .helpers import Limits, area_changes, both_areas

_RARE = PlaygroundSettings(positive_share=IMBALANCED)
_APART = replace(_RARE, negative_center=-2.0)
_CLOSE = replace(_RARE, negative_center=0.0, positive_center=0.2)
_HALF = Limits(missed=25, alarms=850)


def _if_balanced(result: Playground) -> Playground:
    return run(replace(result.settings, positive_share=BALANCED))


EXERCISES: Exercises[PlaygroundSettings, Playground] = (
    Predict(
        id="rare-apart",
        title="Try a better test (5% ill)",
        setup=_RARE,
        then=_APART,
        shows=words.MODEL,
        watch=(words.RECALL, words.AUC),
        question="Here 5% of the people are ill. The healthy people's average result moves to −2, "
        "and the model is trained again. What happens to recall at the threshold 0.5?",
        hint="A score reaches 0.5 at the result where ill people begin to outnumber healthy "
        "people. Where will that be?",
        right="It rises: the S-curve moves left",
        wrong={
            "It stays the same: no ill person moves": "The ill people do not move, but their "
            "scores change, because the model is trained again.",
            "It falls: fewer people get an alarm": "Fewer healthy people now look like ill people, "
            "so the model gives most ill people higher scores.",
            "It rises: there are more ill people": "Recall does rise. But the ill people are the "
            "same 50 people as before.",
        },
        claim=lambda a, b: (
            b.counts.recall > a.counts.recall + 0.2
            and b.cases.x[b.cases.y_score >= 0.5].min() < a.cases.x[a.cases.y_score >= 0.5].min()
        ),
        explanation=lambda a, b: (
            "The many healthy people no longer hide the ill ones, so the model gives a score of "
            "0.5 at a lower result. More ill people reach the threshold.\n\nBoth curves get better "
            f"too, because the classes overlap less. {both_areas(a, b)}"
        ),
    ),
    Explain(
        id="rare-apart-contrast",
        title="Compare common and rare",
        setup=_APART,
        shows=(
            words.ROC,
            words.PR,
            words.AUC.label,
            words.AVERAGE_PRECISION.label,
            "positive_share",
        ),
        question="This is a good blood test. Move the share of positives between 5% and 50%. What "
        "stays the same, what changes, and why?",
        hint="Compare the AUC and the average precision at both shares.",
        claim=lambda r: (
            abs(area_changes(r, _if_balanced(r))[0]) < 0.005
            and area_changes(r, _if_balanced(r))[1] > 0.1
            and r.counts.recall < _if_balanced(r).counts.recall
        ),
        explanation=lambda r: (
            "The ROC curve depends only on how much the classes overlap. Precision also depends on "
            "how many healthy people there are for each ill one.\n\nSuppose that the share goes "
            f"from 50% to 5%. {both_areas(_if_balanced(r), r)} The stars move too, because the "
            "model is trained again. It takes a higher result to make a rare illness more likely "
            "than health, so recall at 0.5 is lower."
        ),
    ),
    Predict(
        id="rare-nearer",
        title="Try a weaker test (5% ill)",
        setup=_RARE,
        then=replace(_RARE, negative_center=0.0),
        shows=(words.MATRIX,),
        watch=(words.RECALL, words.AUC),
        question="Here 5% of the people are ill. The healthy people's average result moves closer "
        "to theirs, and the model is trained again. What will the matrix show at the threshold "
        "0.5?",
        hint="There are 19 healthy people for each ill one, and they will get results much like "
        "those of the ill people.",
        right="Almost nobody is predicted to be ill",
        wrong={
            "There are very many new false positives": "The old model would do that. The new one "
            "learns that even a high result usually belongs to a healthy person.",
            "As many as before are predicted to be ill": "A score of 0.5 needs a result at which "
            "ill people outnumber healthy people.",
            "The accuracy falls to about one half": "Most people are healthy, so a model that "
            "calls everyone healthy is still mostly right.",
        },
        claim=lambda _, b: b.counts.predicted_positive == 0 and b.counts.accuracy > 0.9,
        explanation=lambda a, b: (
            "Healthy people now outnumber ill people at almost every result, so the highest score "
            f"is only {decimal(b.sweep.score_range[1], 2)}. Nobody reaches the threshold.\n\nSo "
            "precision is undefined. In another sample, a few people might reach the threshold. "
            f"The accuracy is still {percent(b.counts.accuracy, 0)}. {both_areas(a, b)}"
        ),
    ),
    Predict(
        id="rare-close",
        title="Try a useless test (5% ill)",
        setup=_RARE,
        then=_CLOSE,
        shows=words.MODEL,
        watch=(words.AUC, words.AVERAGE_PRECISION),
        question="Here 5% of the people are ill. Suppose that the average results become 0 and "
        "0.2, so that the test is almost useless. What will the scores be?",
        hint="If the test tells you almost nothing, what is the chance that a person is ill?",
        right="They will all be near 0.05",
        wrong={
            "They will all be near 0.5": "That is true when half of the people are ill. Look at "
            "the height of the S-curve.",
            "They will spread from 0 to 1": "A score near 1 needs a result that almost only ill "
            "people get.",
            "They will all be exactly 0": "Some people are ill, and the scores allow for that. The "
            "S-curve is low, but it is above 0.",
        },
        claim=lambda _, b: 0.02 < b.sweep.score_range[0] < b.sweep.score_range[1] < 0.11,
        explanation=lambda _, b: (
            "When a feature tells the model almost nothing, each score is close to the share of "
            "positives.\n\nThe S-curve is almost flat, and the scores run only from "
            f"{decimal(b.sweep.score_range[0])} to {decimal(b.sweep.score_range[1])}."
        ),
    ),
    Goal(
        id="rare-close-any-recall",
        title="Find half of the ill people",
        setup=_CLOSE,
        shows=(*words.HILLS, words.MISSED, words.ALARMED, "threshold"),
        question="This test is almost useless, and at a threshold of 0.5 it finds nobody. Make it "
        f"miss at most {_HALF.missed} of the 50 ill people, with at most {_HALF.alarms} false "
        "alarms.",
        hint="All the scores are near 0.05. It is easier to drag across the histograms than to "
        "move the slider.",
        judge=_HALF.judge,
        solve=_HALF.solve,
        explanation=lambda r: (
            f"Finding half of the ill people takes a very low threshold, and about {r.counts.fp} "
            f"false alarms.\n\nOnly about 1 alarm in {1 / r.counts.precision:.0f} is right. If you "
            f"picked people at random, 1 in {1 / r.sweep.positive_share:.0f} would be ill."
        ),
    ),
)
