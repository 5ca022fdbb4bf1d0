"""What to notice in the project's results, in Markdown that is true of the result it is given."""

from ...tables.options import quoted
from ...wording import counted, decimal, listed, literal, percent
from . import findings, plots
from .analysis.comparing import Comparison, model_title
from .analysis.export import MOST_NEW_ROWS
from .analysis.looking import Groups
from .analysis.problem import Problem
from .analysis.project import Project
from .analysis.settings import MASS, FeatureSettings, ModelSettings, RecallSettings
from .analysis.stages import Decision, Scored


def on_choices(settings: FeatureSettings, problem: Problem) -> str:
    """The choices that a step's results come from."""
    split = f"split number {settings.project_seed + 1}"
    features = counted(len(problem.features), "feature")
    split = "the latest" if problem.dataset.splitter.is_in_time else split
    choices = [
        f"{percent(settings.test_share, 0)} test rows ({split})",
        f"the features “{settings.project_features}”" if problem.is_penguins else features,
    ]
    if isinstance(settings, ModelSettings):
        choices.append(model_title(settings.model, problem.kind).lower())
    if isinstance(settings, RecallSettings) and problem.is_penguins:
        choices.append(f"a required recall of {decimal(settings.required_recall, 2)}")
    return f"Your choices are {listed(choices)}. You can change each one in its own step."


def on_encoding(problem: Problem, columns: int, most_shown: int) -> str:
    text = "Names are one-hot encoded, and numbers are scaled. A value below 0 is below the mean."
    if columns > most_shown:
        text += f" The second table shows only the first {most_shown} columns."
    return f"{text} {literal(' '.join(problem.dataset.notes))}"


def on_marks(scored: Scored) -> str:
    case = "penguin" if scored.split.problem.is_penguins else "row"
    sampled = plots.on_marks(max(scored.sweep.positives, scored.sweep.negatives))
    return f"Each mark is one training {case}, at its score. {sampled}"


def on_comparison(comparison: Comparison, settings: ModelSettings) -> str:
    choices = on_choices(settings, comparison.split.problem)
    return f"{findings.on_comparison(comparison)}\n\n{choices}"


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
        f"If the target's {which} differ a lot between the groups, this column can help "
        "to predict the target. But a small group can differ by luck, so check its size too."
    )


def auc_of_mass(aucs: dict[str, float]) -> str:
    return decimal(aucs[MASS]) if MASS in aucs else "hidden"


def on_fitting(problem: Problem) -> str:
    """The first model, and what it gives for this kind of target."""
    gives = "A ridge regression predicts a number for each training row"
    if problem.classes:
        output = "a class" if problem.positive is None else "a score"
        gives = f"A logistic regression gives each training row {output}"
    others = "the others"
    if problem.dataset.splitter.is_in_time:
        others = "the rows before it, so the earliest rows get no prediction"
    return f"{gives}. Each fold of the rows is predicted by a model that learned from {others}."


def without_threshold(problem: Problem) -> str:
    output = "the class that it finds most likely" if problem.classes else "a number"
    return (
        "**You can go straight on to Report.** A [[threshold]] turns a score into one of two "
        f"classes. Your target has no need of one, because your model predicts {output}."
    )


def on_decision(decision: Decision) -> str:
    counts, usual = decision.counts, decision.scored.sweep.counts_at(0.5)
    problem, positives = decision.scored.split.problem, decision.scored.sweep.positives
    text = (
        f"{findings.on_threshold(decision)} It finds {counts.tp:,} of the {positives:,} "
        f"positives, and it gives {counted(counts.fp, 'false alarm')}. The usual threshold of "
        f"0.5 would find {usual.tp:,} and give {counted(usual.fp, 'false alarm')}. To say that "
        "another mistake is worse, open **Your answers**."
    )
    if problem.is_penguins:
        text = (
            f"This threshold finds {counts.tp} of the {positives} females, and it also sends "
            f"{counted(counts.fp, 'male')} to the lab. The usual threshold of 0.5 would find "
            f"{usual.tp} females and send {counted(usual.fp, 'male')}."
        )
    return f"{text}\n\n{on_choices(decision.settings, problem)}"


def on_lent_scores(scored: Scored) -> str:
    """For the playground, which shows these scores in place of a file."""
    problem = scored.split.problem
    model = model_title(scored.settings.model, problem.kind).lower()
    return (
        f"**These are your project's out-of-fold scores** ({model}, {len(scored.scores):,} "
        f"training rows). The positive class is {literal(quoted(problem.classes[1]))}. Nothing "
        "here changes the project. If you find a recall that you like, require it in the project."
    )


def on_report(project: Project | None) -> str | None:
    """What the test means for the penguins' lab, once there has been one."""
    if project is None or not project.tested.split.problem.is_penguins:
        return None
    counts, required = project.counts, project.settings.required_recall
    females = counts.tp + counts.fn
    verdict = "reaches" if counts.recall >= required else "is below"
    if counts.recall < required and decimal(counts.recall) == decimal(required):
        verdict = f"is {decimal(counts.recall, 4)} before rounding, which is just below"
    return (
        f"Your model found {counts.tp} of the {females} females, and it wrongly sent "
        f"{counted(counts.fp, 'male')} to the lab. Its recall {verdict} the required "
        f"{decimal(required, 2)}. One more miss would lower it by {decimal(1 / females)}."
    )


def on_new_rows(without_a_target: int) -> str:
    text = "To predict other rows, bring a second file with the same features."
    if not without_a_target:
        return text
    first = f"the first {MOST_NEW_ROWS:,} of " if without_a_target > MOST_NEW_ROWS else ""
    rows = counted(without_a_target, "row")
    return f"**“Download predictions” also has {first}the {rows} with no target.** {text}"


OWN_PROJECT = """
    **Take your own table from its first row to a report.** Choose the [[target]], which is the
    column to predict. Then put some rows aside as the [[test set]]. We may ask a few questions
    about your table first. The later steps use the choices that you make.
"""
NEEDS_A_TABLE = "This step needs your table and its target. To use the penguins, go to **Split**."
MASS_AND_SPECIES = (
    "In each species, the males are heavier on average. But some females are heavier than some "
    "males, so you must expect some mistakes."
)
SEEN = "You have already seen some of these test rows, as training rows."
CLOSED = "**The test rows are closed.** Open them when your choices are final."
NOT_FRESH = "**The test is no longer fresh.** You have seen its result for other choices."
WHY_RESULTS_DIFFER = """
    The main reason is luck, because the two parts hold different rows. The smaller they are, the
    more luck matters.

    There are two other reasons. You made your choices because they did well out of fold, so that
    result is a little too good on average. Also, the final model learned from more rows than the
    model for each fold did.
"""
FILES = """
    **The report** has your choices, charts, figures and cautions, to read or print.

    **The notebook** has Python code that works out the report's figures again.

    **The predictions** are the test rows, with the actual and the predicted target.
"""
CHANGED_LINES = """
    # Try another model
    chosen = "Random forest"

    # Ask another question
    categorical = []
    y = penguins["species"] == "Chinstrap"
"""
OWN_TABLE = """
    **Bring your own table**

    1. Explore the step **Split**.
    2. Choose **Your file**.
    3. Choose the column to predict.
"""
READING = """
    The [scikit-learn course](https://inria.github.io/scikit-learn-mooc/) teaches you to write the
    code yourself.

    [An Introduction to Statistical Learning](https://www.statlearning.com/) explains the
    mathematics.

    [OpenML](https://www.openml.org/) has many tables for practice.
"""
