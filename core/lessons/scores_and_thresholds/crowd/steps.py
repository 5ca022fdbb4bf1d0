"""The steps on a thousand cases, and the terms that they teach."""

from ....course.beats import Beat, Beats
from ....course.lesson import Step
from ..settings import CrowdSettings
from . import exercises
from .experiment import Crowd, gather
from .words import CUT, HISTOGRAMS, ROC_CURVE

_BEATS: Beats[Crowd] = (
    Beat(
        "With many cases, there is no room for a mark each. So we pile up the tumours whose "
        "nuclei have a similar radius into one bar. A chart of such bars is a [[histogram]]: a "
        "longer bar holds more cases.",
        shows=(HISTOGRAMS,),
    ),
    Beat(
        "The benign bars stand on the floor, and the malignant bars hang from the ceiling. "
        "**Raise the number of cases to 1000**, and watch the marks turn into bars. The extra "
        "tumours are made up by a computer.",
        shows=(HISTOGRAMS, "crowd_size"),
    ),
    Beat(
        "The horizontal line is the threshold. It meets the S-curve at the star, and every case "
        "with a larger radius is predicted malignant. The strongly coloured parts of the bars are "
        "the mistakes. **Move the threshold.**",
        shows=(HISTOGRAMS, CUT, "crowd_threshold"),
        sets={"crowd_size": 1000},
    ),
    Beat(
        "With 1,000 cases, each move of the ROC curve is tiny, so the curve looks smooth. The star "
        "still marks the threshold.",
        shows=(ROC_CURVE,),
    ),
)

A_THOUSAND_CASES_STEP = Step(
    "A thousand cases",
    CrowdSettings,
    gather,
    exercises.CROWD,
    beats=_BEATS,
    terms={
        "histogram": "A chart that groups cases with similar values into bars. The more cases a "
        "bar holds, the longer it is.",
    },
)
