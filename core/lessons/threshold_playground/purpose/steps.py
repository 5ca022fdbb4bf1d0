"""The step on choosing a threshold by its purpose."""

from ....course.beats import Beat, Beats
from ....course.lesson import Step
from .exercises import CHOOSE_BY_PURPOSE_QUIZ, PURPOSE
from .experiment import Purpose, PurposeSettings, run
from .words import CHEAPEST, IN_THEORY, MERIT, THEORY, YOUR_COST

_COSTS: Beats[Purpose] = (
    Beat(
        "At a clinic, a false positive means a needless second test, and a false negative means a "
        "missed illness. Suppose that each mistake costs 1. The curve adds up the cost of all the "
        "mistakes, at every threshold.",
        shows=(MERIT,),
    ),
    Beat(
        "A low threshold pays for many false alarms, and a high one pays for many missed "
        "illnesses. **Move the threshold**, and watch your cost. In the shaded range, it is close "
        "to the lowest.",
        shows=(MERIT, YOUR_COST, "threshold"),
    ),
    Beat(
        "A missed illness usually does more harm than a needless test. **Raise the cost of a false "
        "negative**, and watch the lowest point of the curve move.",
        shows=(MERIT, CHEAPEST.label, "cost_fn"),
    ),
    Beat(
        f"{THEORY} Costs of 1 and 3 give 1/4. By luck, the best threshold for these cases differs "
        "a little.",
        shows=(MERIT, CHEAPEST.label, IN_THEORY),
        sets={"cost_fn": 3.0},
    ),
)

CHOOSE_BY_PURPOSE_STEP = Step(
    "Choose by purpose",
    PurposeSettings,
    run,
    PURPOSE,
    beats=_COSTS,
    recap=(
        Beat(
            "A threshold of 0.5 is only a starting point. Choose the threshold by what each kind "
            "of mistake costs.",
            shows=(MERIT,),
            sets={"cost_fn": 5.0},
        ),
    ),
    quiz=CHOOSE_BY_PURPOSE_QUIZ,
)
