"""Lines of scikit-learn that split a learner's rows as `core.tables.splitting` does.

They are for rows that must stay together or in order, and they follow `reading.dataset_lines`.
"""

from typing import Any

from numpy.typing import NDArray

from ..tables import Dataset
from ..tables.splitting import BLOCKS, Splitter, columns_to_compare
from .reading import dates_line

_SPLIT = """\
import numpy as np
from sklearn.model_selection import train_test_split
# We split the {what}, and each row goes where its number goes.
first, _ = train_test_split(
    np.unique(groups), test_size={share}, {options}
)
is_first = np.isin(groups, first)"""
_GROUP_FOLDS = """\
from sklearn.model_selection import GroupKFold, StratifiedGroupKFold
# No group has rows in two folds.
folds = list({splitter}.split({y}, {y}, {groups}))"""
_TIME_FOLDS = """\
import numpy as np
from sklearn.model_selection import TimeSeriesSplit
# Each fold is scored by a model that learned from all the times before it.
times = np.unique({groups})
folds = [
    [np.flatnonzero(np.isin({groups}, times[part])) for part in window]
    for window in TimeSeriesSplit({count}).split(times)
]"""
_SCORES_IN_TIME = """\
import numpy as np
# The earliest rows get no score, because there is nothing before them to learn from.
{scores} = np.full(len({X}), np.nan)
for seen, hidden in folds:
    {model}.fit({X}.iloc[seen], np.asarray({y})[seen])
    {scores}[hidden] = {model}.predict_proba({X}.iloc[hidden])[:, 1]
is_scored = ~np.isnan({scores})"""
_RESAMPLES = """\
import numpy as np
from scipy.stats import norm, t
# The rows of one {unit} are lucky or unlucky together, so the bootstrap draws them together.
units = np.unique({groups}, return_inverse=True)[1]
{blocks}count, rng = units.max() + 1, np.random.default_rng({seed})
draws = rng.multinomial(count, np.full(count, 1 / count), 1000)  # how often each one is drawn
resamples = [np.repeat(np.arange(len(units)), draw[units]) for draw in draws]
resamples = [rows for rows in resamples if len(set(np.asarray({y})[rows])) > 1]
# With few of them, the middle 95% would be too narrow. So less than 2.5% is cut off each end.
tail = norm.cdf(t.ppf(0.025, count - 1) * np.sqrt(count / (count - 1)))"""
_BLOCKS = f"units = np.unique(units * {BLOCKS} // (units.max() + 1), return_inverse=True)[1]\n"


def groups_lines(dataset: Dataset) -> str:
    """Defines `groups`, with a number for each row of `X`. It is "" if the rows need none."""
    splitter, table = dataset.splitter, dataset.table
    column, lines = splitter.aim.column, [f"# {splitter.description}".replace("\n", " ")]
    if splitter.groups is None:
        return ""
    if splitter.is_in_time and column:
        lines += [
            dates_line(dataset, column)
            if table.column(column).is_date
            else f"dates = df[{column!r}]"
        ]
        lines.append("groups = dates.rank(method='dense', na_option='top').to_numpy()")
    elif splitter.is_in_time and splitter.groups[-1] == len(dataset) - 1:
        lines.append("groups = pd.RangeIndex(len(df)).to_numpy()")
    else:
        same = [column] if column else list(columns_to_compare(table))
        lines.append(f"same = {same!r}")
        lines.append("groups = df.groupby(same, dropna=False, sort=False).ngroup().to_numpy()")
    return "\n".join(lines)


def halves_lines(
    splitter: Splitter, y: NDArray[Any], share: float, names: tuple[str, str, str]
) -> str:
    """Defines `is_first`, for the training rows. `names` has code for y, the share and a seed."""
    labels, share_name, seed = names
    options = "shuffle=False" if splitter.is_in_time else f"random_state={seed}"
    if splitter.classes_of_groups(y, share) is not None:
        options += f", stratify=pd.Series({labels}).groupby(groups).first()"
    what = "times in their order" if splitter.is_in_time else "groups"
    return _SPLIT.format(what=what, share=share_name, options=options)


def split_lines(dataset: Dataset, share: float, names: tuple[str, str, str]) -> str:
    """Defines `X_train`, `X_test`, `y_train`, `y_test` and `groups`, like `train_test_split`."""
    return "\n".join(
        [
            groups_lines(dataset),
            halves_lines(dataset.splitter, dataset.y.to_numpy(), share, names),
            "X_train, X_test = X[is_first], X[~is_first]",
            "y_train, y_test = y[is_first], y[~is_first]",
        ]
    )


def folds_lines(splitter: Splitter, count: int | str, y: str = "y", groups: str = "groups") -> str:
    """Defines `folds`, for any `cv=` of scikit-learn."""
    if splitter.is_in_time:
        return _TIME_FOLDS.format(groups=groups, count=count)
    kind = f"GroupKFold({count}, shuffle=True, random_state=0)"
    kind = f"StratifiedGroupKFold({count})" if splitter.classify else kind
    return _GROUP_FOLDS.format(splitter=kind, y=y, groups=groups)


def scores_in_time_lines(model: str, X: str, y: str, scores: str) -> str:
    """Defines out-of-fold scores and `is_scored`. `cross_val_predict` can't leave rows unscored."""
    return _SCORES_IN_TIME.format(model=model, X=X, y=y, scores=scores)


def resamples_lines(splitter: Splitter, y: str, groups: str, seed: str) -> str:
    """Defines `resamples`, with the places of the rows in each, and the `tail` of an interval."""
    unit, blocks = ("block of time", _BLOCKS) if splitter.is_in_time else ("group", "")
    return _RESAMPLES.format(unit=unit, blocks=blocks, y=y, groups=groups, seed=seed)
