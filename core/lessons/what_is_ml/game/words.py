"""How the game stands, in words."""

from collections.abc import Sequence

from ....course.guesses import EXAMPLES_EACH, SEED, ten_penguins, truth
from ..learning.models import learn_species

Answers = Sequence[str | None]  # a species for each of the ten penguins, or None for no answer

# The names of the parts.
GAME, BUTTONS, ANSWERS, EVERY_DAY = "game", "species buttons", "answers", "every-day"
YOU, THE_MODEL = "You", "The model"

EVERY_DAY_TABLE = """
    | Where | A model learns from | Then it can answer |
    | --- | --- | --- |
    | :material/mail: | Emails that people marked as spam or not | Is this new email spam? |
    | :material/mic: | Speech, with its words written down | What did you just say? |
    | :material/pets: | Photos, with what is in each one | Is there a dog in this photo? |
    """


def model_answers() -> list[str]:
    """Of a model that has learned from the same examples as the learner."""
    model = learn_species(EXAMPLES_EACH, SEED)
    return [model.group_at(each.flipper, each.bill) for each in ten_penguins()]


def next_to_guess(guesses: Answers) -> int | None:
    return guesses.index(None) if None in guesses else None


def tally(answers: Answers) -> str:
    """How many of the answers that were given are right."""
    given = [answer == species for answer, species in zip(answers, truth(), strict=True) if answer]
    return f"{sum(given)} of {len(given)}" if given else "No guesses"


def on_guess(guesses: Answers) -> tuple[str, str]:
    """The tone and the words of the verdict on the latest guess."""
    number = next_to_guess(guesses)
    if number == 0:
        return "blank", "Which species is penguin 1?"
    last = (number or len(guesses)) - 1
    told = f"It was {'an' if truth()[last] == 'Adelie' else 'a'} {truth()[last]}."
    told += f" And penguin {number + 1}?" if number else " That was the last."
    if guesses[last] == truth()[last]:
        return "right", f"<b>Right!</b> {told}"
    return "wrong", f"<b>Not quite.</b> {told}"


def on_next(guesses: Answers) -> str:
    """What a screen reader adds to the verdict, in place of the drawing."""
    number = next_to_guess(guesses)
    return f"You got {tally(guesses)}." if number is None else ten_penguins()[number].measurements
