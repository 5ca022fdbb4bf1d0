"""Exercises on the penguin project: what may be learned from which rows.

The project is the learner's own, so each exercise keeps their choices and holds for any of them.
"""

from ...course.beats import Beat
from ...course.exercise import Choose, Compute, Exercises, Explain, Predict, Watch
from ...threshold_playground.sweep import sweep
from ...wording import counted, decimal
from . import parts
from .analysis.comparing import BASELINE, Comparison
from .analysis.final_test import FinalModel
from .analysis.looking import Groups
from .analysis.settings import (
    MASS,
    MASS_AND_SPECIES,
    CompareSettings,
    FeatureSettings,
    LookSettings,
    ModelSettings,
    RecallSettings,
    ReportSettings,
)
from .analysis.stages import Decision, Encoded
from .remarks import auc_of_mass, share_range

# The learner's choices so far. The choice of data is none of them: a beat speaks of the penguins.
SPLIT = ("project_test_share", "project_seed")
UP_TO_THE_FEATURES = (*SPLIT, "project_features")
UP_TO_THE_MODEL = (*UP_TO_THE_FEATURES, "project_model")
UP_TO_THE_RECALL = (*UP_TO_THE_MODEL, "project_recall")

FEMALES_IN_A_GROUP = Watch("Females in a group", share_range)
AUC_OF_MASS = Watch("AUC of “Mass”", auc_of_mass)

LOOK: Exercises[LookSettings, Groups] = (
    Predict(
        id="project-look-at-species",
        title="Look at another column",
        setup=LookSettings(),
        then=LookSettings(project_column="species"),
        keeps=SPLIT,
        shows=(parts.SHARES,),
        question="The heaviest penguins are males, and Gentoos are much heavier than the other two "
        "species. If we group the penguins by **species**, what share of the Gentoos will be "
        "female?",
        hint="Does a species have fewer females just because its birds are large?",
        right="About half of them",
        wrong={
            "Far fewer than half": (
                "The heaviest penguins are male Gentoos, but there are about as many female "
                "Gentoos. Look at the bar for Gentoo."
            ),
            "Far more than half": (
                "Every species has about as many males as females. Look at the bar for Gentoo."
            ),
        },
        claim=lambda _, groups: bool(abs(groups.shares[:, 1] - 0.5).max() < 0.15),
        watch=(FEMALES_IN_A_GROUP,),
        explanation="Each species is roughly half female. So the mass says a lot about the sex, "
        "but the species alone says almost nothing.\n\nThis chart shows only one column at a time, "
        "so do not drop the species yet. The step Fit tries it together with the mass.",
    ),
)

_HEAVY = 5500


def _scaled(result: Encoded) -> float:
    return (_HEAVY - result.mass_mean) / result.mass_spread


def _scaled_from_screen(result: Encoded) -> float:
    return (_HEAVY - round(result.mass_mean)) / round(result.mass_spread)


ENCODE: Exercises[FeatureSettings, Encoded] = (
    Compute(
        id="project-scale-test-row",
        title="Scale a test penguin",
        setup=FeatureSettings(),
        keeps=SPLIT,
        shows=(parts.TABLES, parts.ENCODED, parts.MEAN_MASS, parts.SPREAD),
        question=f"Suppose that a penguin in the test rows weighs {_HEAVY:,} g. What is its mass "
        "after scaling?",
        hint="Use the mean and the standard deviation of the training penguins. Subtract the mean "
        "first, and then divide.",
        answer=_scaled,
        from_screen=_scaled_from_screen,
        tolerance=0.05,
        slips={
            "You have subtracted the mean. Now divide by the standard deviation.": lambda result: (
                _HEAVY - result.mass_mean
            ),
            "Subtract the mean before you divide by the standard deviation.": lambda result: (
                _HEAVY / result.mass_spread
            ),
            "This penguin is heavier than the mean, so its scaled mass is above 0.": (
                lambda result: -_scaled(result)
            ),
        },
        explanation=lambda result: (
            f"({_HEAVY:,} − {decimal(result.mass_mean, 0)}) ÷ {decimal(result.mass_spread, 0)} = "
            f"**{decimal(_scaled_from_screen(result), 2)}**.\n\nA test row is scaled with the "
            "figures from the training rows, because the model learned from numbers that were "
            "scaled in that way."
        ),
    ),
)

FIT: Exercises[CompareSettings, dict[str, float]] = (
    Predict(
        id="project-without-species",
        title="Compare sets of features",
        setup=CompareSettings(),
        then=CompareSettings(project_compare=True),
        keeps=UP_TO_THE_FEATURES,
        shows=(parts.AUCS,),
        question="The species alone says almost nothing about the sex. If the model gets the mass "
        "without the species, what happens to its AUC?",
        hint="A penguin of 4,500 g is heavy for an Adelie, but light for a Gentoo.",
        right="It falls a lot, but not to 0.5",
        wrong={
            "It stays about the same": (
                "The species is useless alone, but it tells the model whether a mass is heavy or "
                "light for that penguin. Compare the top two bars."
            ),
            "It rises a little": (
                "Removing a column of noise can help a model. But the species is not noise when it "
                "is used together with the mass. Compare the top two bars."
            ),
            "It falls to 0.5, like guessing": (
                "The mass alone still helps, because males are heavier on average. Compare the top "
                "bar with the dashed line."
            ),
        },
        claim=lambda _, aucs: 0.6 < aucs[MASS] < aucs[MASS_AND_SPECIES] - 0.1,
        watch=(AUC_OF_MASS,),
        explanation="A feature that is useless alone can help together with another feature.\n\nA "
        "penguin of 4,500 g is heavy for an Adelie, so it is probably male. The same mass is light "
        "for a Gentoo, which is then probably female.",
    ),
)


def _mean_auc(result: Comparison) -> float:
    return result.mean(result.best)  # `fit` has only the chosen model


def _lead(result: Comparison) -> float:
    return _mean_auc(result) - result.mean(BASELINE)


COMPARE: Exercises[ModelSettings, Comparison] = (
    Compute(
        id="project-beat-the-baseline",
        title="Compare with the baseline",
        setup=ModelSettings(),
        keeps=UP_TO_THE_MODEL,
        shows=(parts.BY_FOLD, "project_model"),
        question="Even a model that ignores every feature gets an AUC well above 0. By how much is "
        "your model's mean AUC higher than that of the [[baseline]]?",
        hint="Each number is a model's mean. Subtract the baseline's from your model's.",
        answer=_lead,
        from_screen=lambda result: round(_mean_auc(result), 3) - round(result.mean(BASELINE), 3),
        tolerance=0.006,
        slips={
            "That is your model's AUC itself. Now subtract the baseline's AUC.": _mean_auc,
            "That is how far your model is below a perfect AUC of 1. Compare it with the "
            "baseline instead.": lambda result: 1 - _mean_auc(result),
            "Subtract the baseline's AUC from your model's.": lambda result: -_lead(result),
        },
        explanation=lambda result: (
            f"{decimal(_mean_auc(result))} − {decimal(result.mean(BASELINE))} = "
            f"**{decimal(_lead(result))}**. This lead is what the model gains from the features."
            "\n\nLook at how far apart the marks of one model are. A gap between two models that "
            "is much smaller than this spread may be only luck."
        ),
    ),
)

_PRICE = 10  # of one lab test, in euros


def _lab_cost(result: Decision) -> int:
    return _PRICE * result.counts.predicted_positive


def _explain_cost(result: Decision) -> str:
    counts, everyone = result.counts, len(result.scored.scores)
    return (
        f"The lab tests {counted(counts.tp, 'female')} and {counted(counts.fp, 'male')}. That "
        f"costs {counts.predicted_positive} × {_PRICE} = **{_lab_cost(result):,}** euros.\n\n"
        f"Testing all {everyone} penguins would cost {_PRICE * everyone:,} euros. To find the last "
        "few females, the lab must also test more males."
    )


THRESHOLD: Exercises[RecallSettings, Decision] = (
    Compute(
        id="project-lab-budget",
        title="Work out the lab's cost",
        setup=RecallSettings(),
        keeps=UP_TO_THE_RECALL,
        shows=(parts.MATRIX,),
        question="Every penguin that is predicted female gets a lab test, which costs "
        f"{_PRICE} euros. How many euros would the tests cost for the penguins in this confusion "
        "matrix?",
        hint="The penguins that are predicted female are the true positives and the false "
        "positives. They share one column of the matrix.",
        answer=_lab_cost,
        from_screen=_lab_cost,
        tolerance=0.5,
        slips={
            "That pays only for the true positives. The lab also tests the false positives.": (
                lambda result: _PRICE * result.counts.tp
            ),
            "That pays only for the false positives. The lab also tests the true positives.": (
                lambda result: _PRICE * result.counts.fp
            ),
            "That pays for the actual females. The lab tests those that are predicted female.": (
                lambda result: _PRICE * result.scored.sweep.positives
            ),
            f"That is the number of tests. Each test costs {_PRICE} euros.": lambda result: (
                result.counts.predicted_positive
            ),
        },
        explanation=_explain_cost,
    ),
)


def _hindsight_scores_higher(honest: Decision) -> bool:
    """Whether some other threshold would look better on the test rows than the honest one."""
    final = FinalModel(honest.scored.split, honest.settings.model)
    test = sweep(final.y_test, final.outputs)
    enough = test.counts.recall >= honest.settings.required_recall
    return bool(test.counts.precision[enough].max() > test.counts_at(honest.threshold).precision)


REPORT: Exercises[ReportSettings, Decision] = (
    Explain(
        id="project-second-look",
        title="Report an honest result",
        setup=ReportSettings(),
        keeps=UP_TO_THE_RECALL,
        shows=(parts.MATRIX, parts.OPEN),
        question="After the test, a friend says: “Move the threshold until the test result looks "
        "better, and report that.” Why is this a bad idea?",
        hint="Which rows would then have chosen the threshold?",
        claim=_hindsight_scores_higher,
        explanation="The test rows would then have helped to choose the threshold, so they would "
        "no longer be a fair test.\n\nThe threshold would fit these penguins partly by luck, and "
        "it would probably do worse on new ones. If you do change a choice after the test, say so "
        "in your report, or test again on new rows.",
    ),
    Choose(
        id="project-serve-each-group",
        title="Compare groups",
        setup=ReportSettings(),
        keeps=UP_TO_THE_RECALL,
        shows=(parts.SPECIES,),
        lead=(
            Beat(
                "One figure can hide a group that a model serves badly. So count each group on its "
                "own. This model knows only the mass. Each bar is its [[recall]] for one species, "
                "and each line is a 95% interval.",
                shows=(parts.SPECIES,),
            ),
        ),
        question="A model knows only the mass. The bars show how many females of each species it "
        "finds. Which species does it clearly serve worse than the Adelies?",
        hint="If two intervals overlap widely, the gap between their bars may be luck.",
        right="Only the Gentoos",
        wrong={
            "The Gentoos and the Chinstraps": "The intervals of the Chinstraps and the Adelies "
            "overlap widely. With so few penguins, a gap between them can be luck.",
            "Neither, since every gap can be luck": "The Gentoos' interval is far from the "
            "Adelies'. Luck can't explain a gap that large.",
        },
        explanation="The Gentoos' interval is far from the Adelies', so that gap is real. The "
        "Chinstraps' interval overlaps it widely, so any gap there may be luck.\n\nFemale Gentoos "
        "are as heavy as the males of the other species, so this model calls them male. Check a "
        "model for people in the same way, by sex or by age. **Results by** does that.",
    ),
)
