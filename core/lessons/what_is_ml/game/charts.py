"""The game's pictures, as HTML. ui/styles/pages/what_is_ml.css lays them out and colours them."""

from ....course.guesses import SPECIES, Penguin, examples, ten_penguins, truth
from .words import Answers, next_to_guess, on_guess, on_next, tally

# Every penguin has the same body and colours, so that it tells a person only what it tells a model.
_BODY = (
    '<path class="bill" d="M30 126q2-9 12-9q13 2 15 9ZM50 126q2-9 10-9q13 2 16 9Z"/>'
    '<path class="coat" d="M48 5c13 0 20 10 19 23c0 14 11 28 11 55c0 25-11 38-29 38'
    'c-10 0-20-1-33 1c7-8 6-20 6-37c0-25 7-40 7-56c0-15 7-24 19-24Z"/>'
    '<path class="belly" d="M64 36c3 11 11 23 11 47c0 23-9 35-22 35s-16-15-15-35s11-44 26-47Z"/>'
    '<circle class="belly" cx="55" cy="20" r="5"/><circle class="coat" cx="56.5" cy="20" r="2.5"/>'
)
_SIGNS = {"blank": "–", "right": "✓", "wrong": "✗"}


def drawing(penguin: Penguin, *, with_numbers: bool = True) -> str:
    """At their true scale the differences would be a few pixels, so they are exaggerated."""
    bill, flipper = 1.3 * (penguin.bill - 25), penguin.flipper - 148
    numbers = (
        f'<text class="of-bill" x="86" y="47">{penguin.bill:.0f}</text>'
        f'<text class="of-flipper" x="56" y="94">{penguin.flipper:.0f}</text>'
    )
    return (
        f'<svg viewBox="0 0 102 128" role="img" aria-label="{penguin.measurements}">{_BODY}'
        f'<path class="bill" d="M64 20q{bill / 2:g} 0 {bill:g} 7q{-bill / 2:g} 4 {-bill:g} 3Z"/>'
        '<path class="flipper" transform="translate(35 50) rotate(20)" '
        f'd="M-7 3a7 7 0 0 1 14 0Q9 {flipper / 2:g} 0 {flipper:g}Q-11 {flipper / 2:g} -7 3Z"/>'
        f"{numbers if with_numbers else ''}</svg>"
    )


def game_picture(guesses: Answers) -> str:
    """The examples of each species, the penguin to guess, and the verdict on the last guess."""
    cards = [
        f"<div><b>{species}</b>"
        + "".join(drawing(each) for each in examples() if each.species == species)
        + "</div>"
        for species in SPECIES
    ]
    tone, verdict = on_guess(guesses)
    status = f'<p role="status" class="{tone}">{verdict} {_unseen(on_next(guesses))}</p>'
    return f'<div class="game">{"".join(cards)}{_new_penguin(guesses)}{status}</div>'


def _new_penguin(guesses: Answers) -> str:
    number = next_to_guess(guesses)
    if number is None:
        heading, guest = "You", f"<strong>{tally(guesses)}</strong>"
    else:
        # In a new place among its neighbours, the browser draws it anew, and so it waddles in.
        guest = "<span></span>" * number + f"<span>{drawing(ten_penguins()[number])}</span>"
        heading = f"Penguin {number + 1}"
    tones = map(_tone, guesses, truth())
    marks = "".join(f'<i class="{tone}">{_SIGNS[tone]}</i>' for tone in tones)
    key = '<em class="of-bill">bill (mm)</em><em class="of-flipper">flipper (mm)</em>'
    foot = f'<footer aria-hidden="true">{key}{marks}</footer>'
    return f'<div class="new"><b>{heading}</b><section>{guest}</section>{foot}</div>'


def _unseen(text: str) -> str:
    """For screen readers only."""
    return f'<span class="chart-description">{text}</span>'


def _tone(answer: str | None, species: str) -> str:
    return "blank" if answer is None else "right" if answer == species else "wrong"


def answers_picture(yours: Answers, models: Answers) -> str:
    """The ten penguins, in two tables of five, with both players' answers under each."""
    birds = [f"<td>{drawing(each, with_numbers=False)}</td>" for each in ten_penguins()]
    names = [f"<td><b>{species}</b></td>" for species in truth()]
    rows = {
        _unseen("Penguin"): birds,
        "Truth": names,
        "You": _cells(yours),
        "Model": _cells(models),
    }
    tables = (_table(rows, part) for part in (slice(5), slice(5, 10)))
    return f'<div class="answers">{"".join(tables)}</div>'


def _cells(answers: Answers) -> list[str]:
    cells = []
    for number, (answer, species) in enumerate(zip(answers, truth(), strict=True)):
        tone = _tone(answer, species)
        text = f"{_unseen('Wrong:')}<s>{answer}</s>" if tone == "wrong" else _SIGNS[tone]
        cells.append(f'<td class="{tone}" style="animation-delay: {number / 5}s">{text}</td>')
    return cells


def _table(rows: dict[str, list[str]], part: slice) -> str:
    lines = (f'<tr><th scope="row">{name}</th>{"".join(rows[name][part])}</tr>' for name in rows)
    return f"<table><tbody>{''.join(lines)}</tbody></table>"
