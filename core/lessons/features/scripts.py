"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from typing import NamedTuple

from ...examples.reading import DataFile, dataset_lines, preprocessor_lines
from ...tables import Dataset


class OwnData(NamedTuple):
    file: DataFile
    dataset: Dataset


def own_cells(own: OwnData | None, *, scale: bool) -> dict[str, str]:
    """The cells that read a learner's file and prepare its columns. The wines need no swap."""
    if own is None:
        return {}
    file, dataset = own
    return {
        "Data": "\n".join([file.lines, dataset_lines(dataset)]),
        "Prepare the columns": preprocessor_lines(dataset, scale=scale),
    }
