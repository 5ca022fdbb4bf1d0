"""The step on whether a chosen threshold holds, and the term that it teaches."""

from ....course.beats import Beat, Beats
from ....course.lesson import Step
from .exercises import HOLDING
from .experiment import Holding, HoldSettings, run
from .words import FIGURES, INTERVALS, NEW_CASES, RECALL_INTERVAL

_TESTING: Beats[Holding] = (
    Beat(
        "A clinic chooses the threshold that makes the fewest mistakes on 200 patients. The grey "
        "bars show how well it does on them. Will it do as well on other patients of the same "
        "kind?",
        shows=(FIGURES,),
        sets={"samples": 200},
    ),
    Beat(
        "To find out, we test it on 200 new patients, who had no part in the choice. **Press "
        "“Other cases”** a few times. The purple bars change, because each test has its own "
        "luck.",
        shows=(FIGURES, NEW_CASES, "hold_seed"),
    ),
    Beat(
        "A real clinic can test only once. The [[bootstrap]] imitates many tests: it picks from "
        "the new cases at random, with repeats, and works out each figure again. A line spans "
        "95% of those results.",
        shows=(FIGURES, NEW_CASES, INTERVALS),
    ),
    Beat(
        "Such a line is called a 95% interval. The true figure is the one that you would get from "
        "endless patients. In about 95 tests of 100, the interval contains it. A longer interval "
        "means a less certain figure.",
        shows=(FIGURES, NEW_CASES, INTERVALS, RECALL_INTERVAL.label),
    ),
    Beat(
        "An interval allows only for luck. Next year's patients may be older, or the illness may "
        "be rarer, and then a figure can move far outside its interval. So test again when the "
        "patients change."
    ),
)

WILL_IT_HOLD_STEP = Step(
    "Will it hold?",
    HoldSettings,
    run,
    HOLDING,
    beats=_TESTING,
    recap=(
        Beat(
            "Test a threshold on cases that you did not use to choose it. The fewer cases a figure "
            "counts, the more it depends on luck.",
            shows=(FIGURES, NEW_CASES, INTERVALS),
            sets={"samples": 200},
        ),
    ),
    terms={
        "bootstrap": "A way to see how much a figure depends on luck. You pick cases from your "
        "data at random, with repeats allowed, and work out the figure again. Then you do that "
        "many times.",
    },
)
