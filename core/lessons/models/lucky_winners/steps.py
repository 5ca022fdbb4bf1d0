"""The steps on why the best validation score flatters, and the terms that they teach."""

from ....course.beats import Beat
from ....course.lesson import Step
from .exercises import FLATTERY, LUCKY_WINNERS_QUIZ
from .experiment import REPEATS, FlatterySettings, measure_flattery
from .words import GAPS, HIGHER, ONE_SEARCH, TESTED, WINNERS

LUCKY_WINNERS_STEP = Step(
    "Lucky winners",
    FlatterySettings,
    measure_flattery,
    FLATTERY,
    beats=(
        Beat(
            "A search compares several [[nearest neighbours]] models, called candidates. Each dot "
            "is one candidate's accuracy on a small [[validation set]]. The best one wins, "
            "and a tie goes to the first.",
            shows=(ONE_SEARCH,),
        ),
        Beat(
            "If twenty people each toss ten coins, the winner probably gets many heads, and will "
            "probably do worse next time. The best of many models is often lucky too. It then "
            "usually does worse on the [[test set]].",
            shows=(ONE_SEARCH, TESTED),
        ),
        Beat(
            f"One search proves little, so we repeat it {REPEATS} times with new made-up points. "
            "The winner's validation score is usually higher than its test score, but not always.",
            shows=(GAPS, HIGHER.label),
        ),
        Beat(
            "Each line is the winners' average over all the searches. With one candidate, nothing "
            "is chosen, so the two scores are about equal. **Try more candidates**, and watch the "
            "gap between the lines grow.",
            shows=(WINNERS, "candidates_tried"),
            sets={"candidates_tried": 1},
        ),
    ),
    recap=(
        Beat(
            "Train on the training rows, choose a model on a [[validation set]], and report its "
            "score on a [[test set]]. The winner's validation score is too high on average, "
            "because luck helped it to win.",
            shows=(WINNERS,),
        ),
    ),
    quiz=LUCKY_WINNERS_QUIZ,
)
