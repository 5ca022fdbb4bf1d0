"""The words that open each step, for the penguins or for a learner's own kind of target."""

from textwrap import dedent

from ...ml.folds import FOLDS
from ...tables.options import quoted
from ...wording import literal
from .analysis.problem import Kind, Problem


def _paragraphs(*texts: str) -> str:
    return "\n\n".join(" ".join(dedent(text).split()) for text in texts)


def split(problem: Problem | None) -> str:
    if problem and problem.is_penguins:
        return _paragraphs(
            """**Your task is to find the female penguins.** Males and females look alike, and a
            lab test is expensive. Scientists want to measure each penguin, and send only the likely
            females to the lab. They want to miss very few females.""",
            """First, put some rows aside as the [[test set]]. We use a [[stratified split]], which
            gives the training rows and the test rows about the same share of females. Choose the
            size of the test set. The later steps use the choices that you make.""",
        )
    # The same words before and after a file arrives, so that nothing below them moves.
    return _paragraphs(
        """**Take your own table from its first row to a report.** Choose the [[target]], which is
        the column to predict. Then put some rows aside as the [[test set]]. If the target has
        classes, we use a [[stratified split]], which gives both parts about the same share of each
        class. The later steps use the choices that you make."""
    )


def look(problem: Problem) -> str:
    return _paragraphs(
        """Look at the data before you train a model. Use only the training rows, because what you
        see will guide your choices. **Choose a column.** The first chart shows how its values are
        spread. The second chart shows how the [[target]] changes with it. A group such as “10 to
        20” includes 10, and leaves 20 to the next group."""
    )


def encode(problem: Problem) -> str:
    if problem.is_penguins:
        return _paragraphs(
            """A model needs numbers. [[One-hot encoding]] turns a column of names, such as the
            species, into columns of 0 and 1. [[Scaling]] subtracts the mean from a measurement, and
            then divides by the standard deviation, which says how widely the values are spread.""",
            """Both steps learn from the data, so they may see only the training rows. Choose which
            [[features|feature]] the model gets, and compare the two tables.""",
        )
    return _paragraphs(
        """A model needs numbers. [[One-hot encoding]] turns a column of names into columns of 0
        and 1. [[Scaling]] subtracts the mean from a column of numbers, and then divides by the
        standard deviation. Both steps learn from the data, so we put them in a [[pipeline]] with
        the model. There they see only the rows that the model learns from. Compare the two
        tables."""
    )


def fit(problem: Problem) -> str:
    folds = f"""You need fair results to choose the features, but you may not use the test rows
        yet. So we cut the training rows into {FOLDS} [[folds|fold]]. Each fold is predicted by a
        model that was trained on the other folds. These are called [[out-of-fold|out of fold]]"""
    if problem.is_penguins:
        return _paragraphs(
            """A [[logistic regression]] gives each penguin a [[score]] from 0 to 1. A higher score
            means that the penguin is more likely to be female.""",
            f"""{folds} scores. The higher their [[AUC]], the better they separate females from
            males.""",
        )
    if problem.kind is Kind.TWO_CLASSES:
        return _paragraphs(
            f"""Start with a simple model. A [[logistic regression]] gives each row a [[score]] from
            0 to 1. A higher score means that {literal(quoted(problem.dataset.target))} is more
            likely to be {_positive(problem)}.""",
            f"{folds} scores.",
        )
    model = "A [[logistic regression]] predicts each row's class."
    if problem.kind is Kind.QUANTITY:
        model = "A [[ridge]] regression predicts a number for each row."
    return _paragraphs(f"Start with a simple model. {model}", f"{folds} predictions.")


def compare(problem: Problem) -> str:
    return _paragraphs(
        f"""Would another model do better? We try three models on the same {FOLDS} [[folds|fold]]
        of the training rows. Beside them stands the [[baseline]], which ignores the features. A
        model is useful only if it beats the baseline.""",
        """**Choose the model to go on with.** If the models can't be told apart, keep the first
        one, because it is the easiest to explain.""",
    )


def threshold(problem: Problem) -> str:
    if problem.kind is not Kind.TWO_CLASSES:
        output = "the class that it finds most likely" if problem.classes else "a number"
        return _paragraphs(
            f"""**You can go straight on to Report.** A [[threshold]] turns a score into one of two
            classes. Your target has no need of one, because your model predicts {output}."""
        )
    story = f"""The [[positive]] class is {_positive(problem)}. A row is predicted positive if its
        score is at or above the [[threshold]]. A lower threshold can find more of the positives,
        which raises the [[recall]]. But it can also give more false alarms."""
    if problem.is_penguins:
        story = """Female is the [[positive]] class. A penguin is predicted female, and is sent to
        the lab, if its score is at or above the [[threshold]]. A missed female can never be
        studied, while a male in the lab only wastes one lab test. So [[recall]] matters most."""
    return _paragraphs(
        story,
        """Choose the recall that you need. Of all the thresholds that reach it, we take the one
        with the best [[precision]]. This choice also uses the [[out-of-fold|out of fold]] scores,
        so the test rows stay hidden.""",
    )


def report(problem: Problem) -> str:
    cases = "penguins" if problem.is_penguins else "rows"
    return _paragraphs(
        f"""Now we train your model once more, on all the training rows. If the [[test set]] has not
        helped with any choice, it gives a fair estimate of how well the model will do on new
        {cases}. **Open the test rows when you have made every choice.** You must report their
        result, even if it is worse than you hoped."""
    )


def take_away(problem: Problem) -> str:
    return _paragraphs(
        """Other people can trust a result only if they can see how it was made. These three files
        let them read it, repeat it and check it."""
    )


def _positive(problem: Problem) -> str:
    return literal(quoted(problem.classes[1]))
