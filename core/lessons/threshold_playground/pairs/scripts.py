"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from ..scripts import Source, fill


def pairs_script(source: Source, pairs: int, seed: int) -> str:
    return fill("auc_pairs", source, pairs=pairs, pairs_seed=seed)
