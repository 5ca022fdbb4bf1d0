"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from ....ml.own_cases import OwnCases
from ..real import neighbour_count
from ..scripts import FromFile, Source, fill, is_simulated, own_cells, scoring_lines


def curves_script(source: Source) -> str:
    """The curves of one set of scores, with nothing to compare them with."""
    swap = dict.fromkeys(("Prepare", "Second model", "Second scores", "Keep the second scores"), "")
    return fill("compare", source, swap, first_name="now")


def second_model_script(source: Source, cases: int) -> str:
    swap = {} if is_simulated(source) else {"Prepare": ""}  # real cases already have `prepare`
    if isinstance(source, FromFile) and source.own.cases.splitter:
        swap["Second scores"] = scoring_lines("second", source.own)
        cases = len(source.own.selection)
    return fill("compare", source, swap, neighbours=neighbour_count(cases))


def second_column_script(first: FromFile, second: OwnCases) -> str:
    cells = own_cells(second, first.file)
    why = "# Read the file again, because this column may have its empty cells in other rows."
    swap = {"Prepare": "", "Second model": "\n".join([why, cells["Data"], cells["Score"]])}
    swap["Second scores"] = ""
    return fill("compare", first, swap, first_name="first", second_name="second")
