"""The step that opens both paths, and the term that it teaches."""

from ....course.beats import Beat
from ....course.lesson import Step
from .words import ANSWERS, BUTTONS, EVERY_DAY, GAME, THE_MODEL, YOU

GAME_STEP = Step(
    "You against the model",
    beats=(
        Beat(
            "These are real penguins of three species, or kinds. Compare the lengths of their "
            "bills (beaks) and flippers (wings). Our drawings exaggerate the differences. **Guess "
            "the species of ten new penguins.**",
            shows=(GAME, BUTTONS),
        ),
        Beat(
            "Nobody gave you a rule. You had only examples. A computer can work out a rule from "
            "the same six examples. Its rule is called a [[model]], and here it tries the same "
            "ten penguins.",
            shows=(ANSWERS, YOU, THE_MODEL),
        ),
        Beat(
            "The model gets most of them right, but not all. It calls one Gentoo an Adelie, "
            "because that Gentoo has an unusually short bill. A rule that comes from examples "
            "can be useful without being perfect."
        ),
        Beat(
            "When a computer learns a rule from examples, that is **machine learning** (ML). You "
            "meet it every day: it keeps spam out of your email, turns your speech into text, "
            "and searches your photos.",
            shows=(EVERY_DAY,),
        ),
    ),
    terms={
        "model": "A rule that a computer has learned from examples. For instance, a model can take "
        "a penguin's measurements and predict its species.",
    },
    minutes=5,
)
