"""Decides what all the columns hold, and says what it decided."""

import re
from collections import defaultdict
from dataclasses import dataclass, field, replace

from ..wording import counted
from .columns import (
    Survey,
    far_values,
    guess_missing,
    holds_numbers,
    numeric_column,
    text_column,
    without_value,
)
from .numerals import CURRENCY, PERCENT, PLAIN, matches
from .options import Note, Question, ReadOptions, named, quoted, some_of
from .table import Column, Positions


@dataclass
class Report:
    """Collects what the learner is told and asked while a file is read."""

    options: ReadOptions
    notes: list[Note] = field(default_factory=list)
    questions: list[Question[ReadOptions]] = field(default_factory=list)

    def say(self, text: str, *, attention: bool = False) -> None:
        """Add a note. With `attention`, it stays in view."""
        self.notes.append(Note(text, attention))

    def ask(
        self, text: str, why: str, *answers: tuple[str, ReadOptions], second_is_used: bool = False
    ) -> None:
        """Add a question, with the answer that is in use first."""
        self.questions.append(Question(text, answers[::-1] if second_is_used else answers, why))

    def ask_if_missing(self, word: str, names: list[str], why: str, *, guess: bool) -> None:
        """Ask whether a word or a number means "missing" in these columns."""
        before = self.options
        real, absent = (
            replace(before, missing=(*before.missing, *((name, word, answer) for name in names)))
            for answer in (False, True)
        )
        answers = ("A real value", real), ("Missing", absent)
        self.ask(f"What is {quoted(word)} in {named(names)}?", why, *answers, second_is_used=guess)


def interpret(
    surveys: list[Survey], separator: str | None, row_numbers: Positions, report: Report
) -> list[Column]:
    """The columns. `separator` is a hint of the decimal mark, and None for a workbook."""
    decimals = _find_decimals(surveys, separator, report)
    numeric = {
        each: numeric_column(each, decimals[each])
        for each in surveys
        if holds_numbers(each, decimals[each], report.options)
    }
    numeric = _without_codes_for_missing(numeric, report)
    among_numbers = {word for each in numeric for word in each.words_for_missing()}
    texts = [each for each in surveys if each not in numeric]
    missing = _find_missing_words(texts, among_numbers, report)
    columns = [numeric.get(each) or text_column(each, missing[each]) for each in surveys]
    _describe_numbers(list(numeric.values()), row_numbers, report)
    _describe_texts(texts, decimals, row_numbers, report)
    _describe_lookalikes(texts, report)
    _describe_missing(columns, report)
    return columns


def _find_decimals(
    surveys: list[Survey], separator: str | None, report: Report
) -> dict[Survey, str]:
    """Each column's decimal mark: the chosen one, its own, or else that of the other columns."""
    with_points = dict.fromkeys(surveys, ".")
    if separator is None:  # a workbook's real numbers arrive with points, whatever its text uses
        surveys = [each for each in surveys if matches(each.spellings, ".*,.*").any()]
    if report.options.decimal:
        return with_points | dict.fromkeys(surveys, report.options.decimal)
    numeric = [each for each in surveys if each.is_mostly_numbers(each.own_decimal or ".")]
    shown = {each.own_decimal for each in numeric if each.own_decimal}
    uses_commas = shown == {","} if shown else separator == ";"
    usual = "," if uses_commas else "."
    if len(shown) != 1:
        _ask_for_decimal(numeric, separator, usual, report)
    return with_points | {each: each.own_decimal or usual for each in surveys}


def _ask_for_decimal(
    numeric: list[Survey], separator: str | None, usual: str, report: Report
) -> None:
    """Ask about the first number such as 1,234. Between commas, 1.234 is taken to have decimals."""
    for each in numeric:
        cell = each.ambiguous_number
        if cell and (separator != "," or "," in cell):
            as_point, as_comma = cell.replace(",", ""), cell.replace(".", "").replace(",", ".")
            report.ask(
                f"Which number is {quoted(cell)} in {quoted(each.name)}?",
                "Countries differ in how they use commas and points.",
                (_spelled_out(as_point), replace(report.options, decimal=".")),
                (_spelled_out(as_comma), replace(report.options, decimal=",")),
                second_is_used=usual == ",",
            )
            return


def _spelled_out(number: str) -> str:
    return f"{number} ({'with decimals' if '.' in number else 'a whole number'})"


def _without_codes_for_missing(
    numeric: dict[Survey, Column], report: Report
) -> dict[Survey, Column]:
    """Asks about each number such as −999 that repeats far outside the rest of its columns."""
    chosen = {(name, word): is_missing for name, word, is_missing in report.options.missing}
    suspects: dict[float, dict[Survey, bool]] = defaultdict(dict)
    for each, column in numeric.items():
        for value, is_code in far_values(column).items():
            suspects[value][each] = is_code
    by_name = {each.name: each for each in numeric}
    for (name, word), is_missing in chosen.items():  # in a file of new rows, it may occur only once
        if name in by_name and re.fullmatch(PLAIN, word) and is_missing:
            numeric[by_name[name]] = without_value(numeric[by_name[name]], float(word))
        elif name in by_name and re.fullmatch(PLAIN, word):
            report.say(f"{quoted(word)} is kept as a real value in {quoted(name)}.")
    for value, columns in suspects.items():
        word, guess = f"{value:.15g}", any(columns.values())
        unasked = [each for each in columns if (each.name, word) not in chosen]
        cells = sum(int((numeric[each].values(slice(None)) == value).sum()) for each in unasked)
        if cells >= (2 if guess else 3):
            why = (
                f"It fills {cells:,} cells, and lies far from all the other numbers. Some tables "
                "use such a number to say that a value is missing."
            )
            report.ask_if_missing(word, [each.name for each in unasked], why, guess=guess)
            numeric |= {each: without_value(numeric[each], value) for each in unasked if guess}
    return numeric


def _find_missing_words(
    texts: list[Survey], among_numbers: set[str], report: Report
) -> dict[Survey, list[str]]:
    chosen = {(name, word): is_missing for name, word, is_missing in report.options.missing}
    missing: dict[Survey, list[str]] = {each: [] for each in texts}
    doubts, kept = defaultdict(list), defaultdict(list)
    for each in texts:
        for word in each.words_for_missing():
            is_missing, is_doubtful = guess_missing(word, each, among_numbers)
            if (each.name, word) in chosen:
                is_missing = chosen[each.name, word]
            elif is_doubtful:
                doubts[word, is_missing].append(each.name)
            if is_missing:
                missing[each].append(word)
            else:
                kept[word].append(each.name)
    for word, names in kept.items():
        report.say(f"{quoted(word)} is kept as a real value in {named(names)}.")
    for (word, is_missing), names in doubts.items():
        why = "It can be the name of a category, or it can say that a value is not known."
        report.ask_if_missing(word, names, why, guess=is_missing)
    return missing


def _describe_numbers(columns: list[Column], row_numbers: Positions, report: Report) -> None:
    styles = defaultdict(list)
    for column in columns:
        for rewrite in column.style.rewrites:
            styles[rewrite.meaning].append(column.name)
        if unit := column.style.unit:
            styles[f"{quoted(unit)} is taken for the unit of the numbers"].append(column.name)
    for meaning, names in styles.items():
        report.say(f"In {named(names)}, {meaning}.")
    untidy = [column for column in columns if column.is_stray.any()]
    for column in untidy[:3]:
        report.say(_describe_strays(column, row_numbers), attention=True)
    if others := [column.name for column in untidy[3:]]:
        report.say(f"Words among numbers also count as missing in {named(others)}.", attention=True)
    for column in columns:
        if mixture := _mixed_units(column):
            report.say(f"{quoted(column.name)} mixes {mixture}.", attention=True)


def _describe_strays(column: Column, row_numbers: Positions) -> str:
    count = int(column.is_stray[column.codes].sum())
    return (
        f"{quoted(column.name)} is read as numbers, so {counted(count, 'other cell')} "
        f"{'counts' if count == 1 else 'count'} as missing: "
        f"{column.cells(column.is_stray, row_numbers)}."
    )


def _mixed_units(column: Column) -> str | None:
    if column.numbers is not None and PERCENT in column.style.rewrites:
        bare = column.numbers[column.has_value & ~matches(column.spellings, ".*%.*")]
        if (abs(bare) > 1).any():
            return "percentages and plain numbers: 35% is read as 0.35, and 35 as 35"
    if CURRENCY in column.style.rewrites:
        amounts = column.spellings[column.has_value]
        signs = set(
            amounts.str.replace(f".*?({CURRENCY.pattern}).*|.*", r"\1", regex=True).unique()
        )
        if len(signs - {""}) > 1:
            return f"currencies ({', '.join(sorted(signs - {''}))}), and they are not converted"
    return None


def _describe_texts(
    texts: list[Survey], decimals: dict[Survey, str], row_numbers: Positions, report: Report
) -> None:
    """Why columns that look like numbers are text."""
    codes, mixed = [], []
    for each in texts:
        if each.name in dict(report.options.numeric):
            continue
        numbers = each.count(each.is_number[decimals[each]])
        if each.is_mostly_numbers(decimals[each]):
            codes.append(each.name)
        elif 2 * numbers >= each.count(~each.is_word_for_missing):
            mixed.append(numeric_column(each, decimals[each]))
    if codes:
        report.say(f"Digits are kept as text in {named(codes)}, as codes such as 007 must be.")
    for column in [each for each in mixed if each.is_stray.any()][:3]:
        words = column.cells(column.is_stray, row_numbers)
        report.say(f"{quoted(column.name)} is read as text, since it has {words}.", attention=True)


def _describe_lookalikes(texts: list[Survey], report: Report) -> None:
    for each in [each for each in texts if len(each.spellings) <= 1_000]:
        spellings = each.spellings[~each.is_word_for_missing]
        lower = spellings.str.lower()
        if len(twins := lower[lower.duplicated()]):
            example = f"{named(spellings[lower == twins.iloc[0]])} in {quoted(each.name)}"
            report.say(
                f"Some values differ only by capitals, such as {example}. As classes they are "
                "merged. As features they are kept apart."
            )
            return


def _describe_missing(columns: list[Column], report: Report) -> None:
    counts = {each.name: int(each.is_missing[each.codes].sum()) for each in columns}
    gaps = [f"{quoted(name)} ({count:,})" for name, count in counts.items() if count]
    words = sorted(
        {word for each in columns if counts[each.name] for word in each.spellings[each.is_missing]}
    )
    if gaps:
        kinds = some_of((quoted(word) if word else "empty cells" for word in words), len(words))
        report.say(f"Counted as missing: {kinds}, in {some_of(gaps, len(gaps), 10)}.")
