"""Made-up tables with the faults that real ones have, and a learner who takes each suggestion."""

import numpy as np
import pandas as pd

from core.tables import make_dataset, read_table
from core.tables.aims import ask_for_aim
from core.tables.leaks import find_leak
from core.tables.roles import ask_for_kind


def with_target(frame, values, classify):
    """`frame` with the column "y": these values, or whether each is in their upper half."""
    values = np.asarray(values)
    return frame.assign(y=np.where(values > np.median(values), "yes", "no") if classify else values)


def people(seed=0, count=30, visits=8, classify=True, name="who", signal=0):
    """Each person has a pattern of features, and a target that follows it only by `signal`."""
    rng, who = np.random.default_rng(seed), np.repeat(np.arange(count), visits)
    X = rng.normal(size=(count, 4))[who] + rng.normal(0, 0.2, (len(who), 4))
    y = rng.normal(size=count)[who] + signal * X[:, 0]
    frame = pd.DataFrame(X.round(3), columns=[*"abcd"]).assign(**{name: who + 1})
    return with_target(
        frame, y if classify else (y + rng.normal(0, 0.2, len(y))).round(3), classify
    )


def days(seed=0, count=240, classify=False, signal=0, memory=1.0):
    """Series that each wander by themselves. The target follows the first only by `signal`."""
    rng = np.random.default_rng(seed)
    series = rng.normal(size=(count, 5))
    for day in range(1, count):
        series[day] += memory * series[day - 1]
    frame = pd.DataFrame(series[:, :4].round(2), columns=[*"abcd"])
    frame.insert(0, "day", pd.date_range("2021-03-01", periods=count).strftime("%d/%m/%Y"))
    return with_target(frame, (series[:, 4] + signal * series[:, 0]).round(2), classify)


def cases(seed=0, count=150, classify=True, signal=0):
    """Separate rows, with nothing to ask about."""
    rng = np.random.default_rng(seed)
    frame = pd.DataFrame(rng.normal(size=(count, 4)).round(3), columns=[*"abcd"])
    return with_target(frame, (rng.normal(size=count) + signal * frame["a"]).round(3), classify)


def twice(seed=0, **options):
    return pd.concat([cases(seed, **options)] * 2).sample(frac=1, random_state=seed)


def with_a_rare_class(count=12_000, rare=30):
    frame = cases(count=count, classify=False, signal=1.5)
    return frame.assign(y=np.where(frame["y"].rank(ascending=False) <= rare, "fault", "fine"))


def reviews(count=120):
    rng = np.random.default_rng(0)
    frame, words = cases(count=count), ["the", "room", "was", "very", "near", "our", "old", "town"]
    tone = np.where((frame["y"] == "yes") ^ (rng.random(count) < 0.15), "quiet", "noisy")
    texts = [" ".join([*rng.choice(words, 5), each]) for each in tone]
    return frame.assign(review=[None, *texts[1:]])


def as_csv(frame):
    return frame.to_csv(index=False).encode()


def table_of(frame):
    """As it is read once every question has had its suggested answer."""
    table = read_table(as_csv(frame), "mine.csv")
    while table.questions:
        table = read_table(as_csv(frame), "mine.csv", table.questions[0].answers[0][1])
    return table


def suggested_dataset(frame, target="y", make=make_dataset):
    table = table_of(frame)
    classify = target in table.text_columns or ask_for_kind(table, target).answers[0][1]
    aim = ask_for_aim(table, target, classify).answers[0][1]
    unused = {target, None if aim.label.startswith("A later") else aim.column}
    while True:
        features = tuple(it for it in table.describing(table.columns) if it not in unused)
        dataset = make(table, target, features, classify, aim=aim)
        if not ((leak := find_leak(dataset)) and leak.is_likely):
            return dataset
        unused |= set(leak.columns)
