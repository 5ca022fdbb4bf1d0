"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""


def tidy(threshold: float) -> float:
    return round(threshold, 2)  # a slider can send 0.31000000000000005
