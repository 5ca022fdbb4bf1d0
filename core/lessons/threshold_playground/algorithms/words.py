"""The table and the remark on whether a better algorithm could win."""

from ....course.exercise import Watch
from ....wording import decimal
from .experiment import Contest, RivalSettings

CURVES, TABLE = "curves", "table"
LOGISTIC = Watch[Contest]("Logistic model’s AUC", lambda it: decimal(it.logistic.fresh.roc_auc))
RIVAL = Watch[Contest]("Flexible model’s AUC", lambda it: decimal(it.rival.fresh.roc_auc))
_CLEAR_LEAD = 0.01  # an AUC on this many new cases is uncertain by less than this


def table(result: Contest) -> str:
    entrants = (("Logistic regression", result.logistic), (result.rival_name, result.rival))
    rows = [
        f"| {name} | {decimal(each.on_training)} | **{decimal(each.fresh.roc_auc)}** |"
        for name, each in entrants
    ]
    best = f"| Best possible | | **{decimal(result.best_possible.roc_auc)}** |"
    return "\n".join(
        ["| AUC on | Training cases | New cases |", "| --- | --: | --: |", *rows, best]
    )


def verdict(result: Contest, settings: RivalSettings) -> str:
    if settings.positive_spread == 1:
        return (
            "On these data, the logistic regression already puts the cases in the best possible "
            "order. The other model can win only by luck, however well it does on its training "
            "cases."
        )
    if result.best_possible.roc_auc < result.logistic.fresh.roc_auc + _CLEAR_LEAD:
        return (
            "The classes differ in width, but the logistic regression is still almost as good as "
            "the best possible. So no other model can do much better here."
        )
    where = "at both ends" if settings.positive_spread > 1 else "in one part"
    shape = (
        f"The classes differ in width, so the best scores would be high {where} of the feature's "
        "range and low elsewhere. The S-curve of a logistic regression can only rise or only fall."
    )
    if result.rival.fresh.roc_auc > result.logistic.fresh.roc_auc + _CLEAR_LEAD:
        return f"**The more flexible model wins on new cases.** {shape}"
    return f"{shape} Even so, the more flexible model has no clear lead on new cases here."
