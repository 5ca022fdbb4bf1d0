"""The words that several of this lesson's topics share."""

from ...wording import decimal


def loss_text(loss: float) -> str:
    """A descent that diverges soon has a loss with a hundred digits."""
    return decimal(loss, 0) if loss < 1e9 else "over a billion"


def grams(mass: float) -> str:
    return f"{decimal(mass, 0)}\N{NO-BREAK SPACE}g"
