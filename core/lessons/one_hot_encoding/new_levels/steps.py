"""The step on levels that arrive after training."""

from ....course.beats import REMARK, Beat
from ....course.lesson import Step
from .exercises import ARRIVALS, NEW_LEVELS_QUIZ
from .experiment import LENIENT, ArrivalSettings, encode_arrival
from .words import NEW_ROW, TABLE

NEW_LEVELS_STEP = Step(
    "New levels",
    ArrivalSettings,
    encode_arrival,
    ARRIVALS,
    beats=(
        Beat(
            "A model was trained on these four species. From now on, it needs those same columns "
            "for every row. The tool that makes the columns is called an *encoder*.",
            shows=(TABLE,),
        ),
        Beat(
            "The two usual encoders are `OneHotEncoder`, from the library scikit-learn, and "
            "`get_dummies`, from the library pandas. A new penguin arrives. **Encode it with "
            "each tool.**",
            shows=(TABLE, NEW_ROW, "arrival_tool", REMARK),
        ),
    ),
    recap=(
        Beat(
            "An encoder learns its columns once, from the training rows. Decide what it should do "
            "with levels that are rare, new or missing.",
            shows=(TABLE, NEW_ROW),
            sets={"arrival_species": "robot", "arrival_tool": LENIENT},
        ),
    ),
    quiz=NEW_LEVELS_QUIZ,
    minutes=1.5,
)
