"""What to notice in the project's results, in Markdown that is true of the result it is given."""

from ...tables.options import quoted
from ...wording import counted, decimal, listed, literal, percent
from .analysis.comparing import model_title
from .analysis.looking import Groups
from .analysis.problem import Kind, Problem
from .analysis.settings import FeatureSettings, ModelSettings, RecallSettings
from .analysis.stages import Decision, Report, Scored


def on_choices(settings: FeatureSettings, problem: Problem) -> str:
    """The choices that a step's results come from."""
    split = f"split number {settings.project_seed + 1}"
    features = counted(len(problem.features), "feature")
    choices = [
        f"{percent(settings.test_share, 0)} test rows ({split})",
        f"the features “{settings.project_features}”" if problem.is_penguins else features,
    ]
    if isinstance(settings, ModelSettings):
        choices.append(model_title(settings.model, problem.kind).lower())
    if isinstance(settings, RecallSettings) and problem.kind is Kind.TWO_CLASSES:
        choices.append(f"a required recall of {decimal(settings.required_recall, 2)}")
    return f"Your choices are {listed(choices)}. You can change each one in its own step."


def on_scores(scored: Scored) -> str:
    counts = scored.sweep.counts
    fewest = int((counts.fp + counts.fn).min())
    positive, negative, case = "positive", "negative", "row"
    if scored.split.problem.is_penguins:
        positive, negative, case = "female", "male", "penguin"
    if not fewest:
        return (
            f"Here every {positive} has a higher score than every {negative}. The scores of new "
            f"{case}s may overlap."
        )
    return (
        f"No threshold has all the {positive}s above it and all the {negative}s below it. Every "
        f"threshold makes at least **{counted(fewest, 'mistake')}**."
    )


def share_range(groups: Groups) -> str:
    """The lowest and the highest share of the positive class in a group."""
    shares = groups.shares[groups.sizes > 0, -1]
    return f"{percent(shares.min(), 0)} to {percent(shares.max(), 0)}"


def on_groups(groups: Groups) -> str:
    """How to read the chart of a column's relation to the target."""
    if (groups.sizes > 0).sum() == 1:
        return "This column is the same in every training row, so it can't help a model."
    which = "shares" if groups.means is None else "means"
    return (
        f"If the {which} in the second chart differ a lot between the groups, this column can help "
        "to predict the target. But a small group can differ by luck, so check its size too."
    )


def lowest_auc(aucs: dict[str, float]) -> str:
    """The choice of features that does worst, or "hidden" while they are not compared."""
    return min(aucs, key=aucs.__getitem__, default="hidden")


def on_decision(decision: Decision) -> str:
    counts, usual = decision.counts, decision.scored.sweep.counts_at(0.5)
    positives = decision.scored.sweep.positives
    if not decision.scored.split.problem.is_penguins:
        return (
            f"This threshold finds {counts.tp:,} of the {positives:,} positives, and it gives "
            f"{counted(counts.fp, 'false alarm')}. The usual threshold of 0.5 would find "
            f"{usual.tp:,} and give {counted(usual.fp, 'false alarm')}."
        )
    return (
        f"This threshold finds {counts.tp} of the {positives} females, and it also sends "
        f"{counted(counts.fp, 'male')} to the lab. The usual threshold of 0.5 would find "
        f"{usual.tp} females and send {counted(usual.fp, 'male')}."
    )


def on_lent_scores(scored: Scored) -> str:
    """For the playground, which shows these scores in place of a file."""
    problem = scored.split.problem
    model = model_title(scored.settings.model, problem.kind).lower()
    return (
        f"**These are your project's out-of-fold scores** ({model}, {len(scored.scores):,} "
        f"training rows). The positive class is {literal(quoted(problem.classes[1]))}. Nothing "
        "here changes the project. If you find a recall that you like, require it in the project."
    )


def on_report(report: Report) -> str:
    counts, required = report.counts, report.settings.required_recall
    females = counts.tp + counts.fn
    verdict = "reaches" if counts.recall >= required else "is below"
    if counts.recall < required and decimal(counts.recall) == decimal(required):
        verdict = f"is {decimal(counts.recall, 4)} before rounding, which is just below"
    return (
        f"**Your report.** The model was tested on {females + counts.tn + counts.fp} new penguins. "
        f"It found {counts.tp} of the {females} females, and it wrongly sent "
        f"{counted(counts.fp, 'male')} to the lab. Its recall {verdict} the required "
        f"{decimal(required, 2)}. Missing one more female would lower the recall by "
        f"{decimal(1 / females)}, so report the counts too."
    )
