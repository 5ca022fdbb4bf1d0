"""The figures and remarks, worded so that they are true of the result in hand."""

from ....wording import counted
from ..words import why_undefined
from .experiment import POSITIVE, VIDEOS, Stakes

TRADE = "trade"  # the second picture
_FEW = 30  # cases to rest a share on


def on_stakes(result: Stakes) -> str:
    _, fp, fn, tp = result.matrix.outcomes(POSITIVE).values()
    if result.settings.stakes_story == VIDEOS:
        remark = (
            f"**Precision matters most here.** The model calls {counted(tp + fp, 'video')} safe, "
            f"including {counted(fp, 'unsafe video')}. It blocks {counted(fn, 'safe video')}, but "
            "that kind of mistake does less harm."
        )
        if tp + fp < _FEW:
            remark += " With so few videos called safe, one mistake changes precision a lot."
        return remark
    retested = counted(fp, "healthy person", "healthy people")
    remark = (
        f"**Recall matters most here.** The model sends {fn} of the {tp + fn} ill people home "
        f"without treatment. It sends {retested} for a second test, but that kind of mistake does "
        "less harm."
    )
    return remark if tp + fp else f"{remark} {why_undefined(result.matrix, 'Precision', POSITIVE)}"


ABOUT_THE_NUMBERS = """
    The cases are made up. For each position of the slider, a new model is trained on half of
    them and tested on the other half. scikit-learn calls this setting `class_weight`. The next
    lesson shows a simpler way to make the same trade, with only one model.
    """
