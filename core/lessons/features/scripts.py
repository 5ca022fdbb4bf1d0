"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from ...examples.reading import dataset_lines, preprocessor_imports, preprocessor_lines, read_lines
from ...tables import Dataset, Table

OwnData = tuple[Table, Dataset]


def own_cells(own: OwnData | None, *, scale: bool) -> dict[str, str]:
    """The cells that read a learner's file and prepare its columns. The wines need no swap."""
    if own is None:
        return {}
    table, dataset = own
    prepare = [preprocessor_imports(dataset, scale=scale), preprocessor_lines(dataset, scale=scale)]
    return {
        "Data": "\n".join([read_lines(table), dataset_lines(dataset)]),
        "Prepare the columns": "\n".join(prepare),
    }
