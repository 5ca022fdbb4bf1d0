"""The project's steps, and the terms that they teach."""

from ...course.beats import REMARK, Beat
from ...course.lesson import Step
from ...ml.folds import FOLDS
from . import exercises, parts, quiz
from .analysis import settings
from .analysis.looking import look
from .analysis.stages import compare, decide, encode, fit
from .exercises import SPLIT, UP_TO_THE_FEATURES, UP_TO_THE_MODEL, UP_TO_THE_RECALL
from .findings import WHAT_AN_INTERVAL_IS

_SPLIT = Step(
    "Split",
    settings.SplitSettings,
    keeps=SPLIT,
    beats=(
        Beat(
            "**Your task is to find the female penguins.** Males and females look alike, and a lab "
            "test is expensive. Scientists want to measure each penguin, and send only the likely "
            "females to the lab. They want to miss very few females.",
            shows=(parts.ROWS,),
        ),
        Beat(
            "First, put some rows aside as the [[test set]]. More test rows make the final result "
            "more reliable, but leave fewer for training. **Choose the size of the test set.** The "
            "later steps use the choices that you make.",
            shows=(parts.ROWS, parts.PUT_ASIDE, "project_test_share"),
        ),
        Beat(
            "The test rows are chosen at random. We use a [[stratified split]], which gives the "
            "training rows and the test rows about the same share of females. **Try a new split**: "
            "the rows change, but the shares stay.",
            shows=(parts.ROWS, parts.PUT_ASIDE, parts.TEST_SEXES, *parts.FEMALES, "project_seed"),
        ),
    ),
    recap=(
        Beat(
            "Split the rows first. The encoding, the scaling and the model all learn from the "
            "training rows only.",
            shows=(parts.ROWS, parts.PUT_ASIDE),
        ),
    ),
    quiz=quiz.SPLIT_QUIZ,
    terms={
        "stratified split": "A split that gives each part about the same share of each class. If "
        "10% of all the emails are spam, then 10% of the test emails are spam too.",
    },
    minutes=2,
)

_LOOK = Step(
    "Look",
    settings.LookSettings,
    look,
    exercises.LOOK,
    keeps=SPLIT,
    beats=(
        Beat(
            "Look at the data before you train a model. Use only the training rows, because what "
            "you see will guide your choices. We can group them by body mass. The group “3,000 "
            "to 3,500” includes 3,000 g, but not 3,500 g.",
            shows=(parts.SIZES,),
        ),
        Beat(
            "How does the [[target]] change with the mass? Each number is the share of females in "
            "a group. Most of the lightest penguins are females, and the heaviest are males. So "
            "the mass can help a model.",
            shows=(parts.SHARES,),
        ),
    ),
    minutes=1.5,
)

_ENCODE = Step(
    "Encode",
    settings.FeatureSettings,
    encode,
    exercises.ENCODE,
    keeps=SPLIT,
    beats=(
        Beat(
            "Here are the [[features|feature]] of three training penguins. A model needs numbers, "
            "but a species is a name.",
            shows=(parts.TABLES,),
        ),
        Beat(
            "[[One-hot encoding]] turns a column of names, such as the species, into columns of 0 "
            "and 1.",
            shows=(parts.TABLES, parts.ENCODED),
        ),
        Beat(
            "[[Scaling]] subtracts the mean from each mass, and then divides by the standard "
            "deviation, which says how widely the masses are spread. A value below 0 is below the "
            "mean.",
            shows=(parts.TABLES, parts.ENCODED, parts.MEAN_MASS, parts.SPREAD),
        ),
        Beat(
            "Both steps learn from the data, so we put them in a [[pipeline]] with the model. "
            "There they see only the rows that the model learns from."
        ),
    ),
    quiz=quiz.ENCODE_QUIZ,
    minutes=2,
)

_FIT = Step(
    "Fit",
    settings.CompareSettings,
    compare,
    exercises.FIT,
    keeps=UP_TO_THE_FEATURES,
    beats=(
        Beat(
            "Start with a simple model. A [[logistic regression]] gives each training penguin a "
            "[[score]] from 0 to 1. A higher score means that the penguin is more likely to be "
            "female. Each mark is one penguin.",
            shows=(parts.SCORES,),
        ),
        Beat(
            "You need fair scores, but you may not use the test rows yet. So we cut the training "
            f"rows into {FOLDS} [[folds|fold]]. Each fold is scored by a model that was trained on "
            "the other folds. These are [[out-of-fold|out of fold]] scores."
        ),
        Beat(
            "The higher the [[AUC]] of these scores, the better they separate females from males. "
            "A [[baseline]] that gives every penguin the same score has an AUC of 0.5.",
            shows=(parts.SCORES, "Out-of-fold ROC AUC", "Baseline"),
        ),
    ),
    minutes=1.5,
)

_COMPARE = Step(
    "Compare",
    settings.ModelSettings,
    fit,
    exercises.COMPARE,
    keeps=UP_TO_THE_MODEL,
    beats=(
        Beat(
            f"Would another model do better? We try three models on the same {FOLDS} "
            "[[folds|fold]] of the training rows. Each mark is the AUC on one fold. The short bar "
            "and the number are their mean.",
            shows=(parts.BY_FOLD,),
        ),
        Beat(
            "The [[baseline]] ignores the features. A model is useful only if it beats the "
            "baseline. **Choose the features to go on with.** “Everything” adds the island, the "
            "bill and the flipper.",
            shows=(parts.BY_FOLD, "project_features"),
        ),
        Beat(
            "**Choose the model to go on with.** A gap that is small beside the spread of the "
            "marks may be luck. Then keep the first model, because it is the easiest to explain.",
            shows=(parts.BY_FOLD, "project_model"),
        ),
    ),
    recap=(
        Beat(
            "Use cross-validation on the training rows to choose the features, the model and the "
            "threshold. Always compare your model with a baseline that ignores the features.",
            shows=(parts.BY_FOLD,),
        ),
    ),
)

_THRESHOLD = Step(
    "Threshold",
    settings.RecallSettings,
    decide,
    exercises.THRESHOLD,
    keeps=UP_TO_THE_RECALL,
    beats=(
        Beat(
            "Female is the [[positive]] class. A penguin is predicted female, and is sent to the "
            "lab, if its score is at or above the [[threshold]].",
            shows=(parts.SCORES,),
        ),
        Beat(
            "A missed female can never be studied, while a male in the lab only wastes one lab "
            "test. So [[recall]] matters most.",
            shows=(parts.SCORES, *parts.RATES),
        ),
        Beat(
            "**Choose the recall that you need.** Of all the thresholds that reach it, we take the "
            "one with the best [[precision]]. These are out-of-fold scores, so the test rows stay "
            "hidden.",
            shows=(parts.SCORES, *parts.RATES, "project_recall"),
        ),
    ),
    quiz=quiz.THRESHOLD_QUIZ,
    minutes=2,
)

_REPORT = Step(
    "Report",
    settings.ReportSettings,
    decide,
    exercises.REPORT,
    keeps=UP_TO_THE_RECALL,
    beats=(
        Beat(
            "Now we train your model once more, on all the training rows. If the [[test set]] has "
            "not helped with any choice, it gives a fair estimate of how well the model will do on "
            "new penguins like these.",
            shows=(parts.ROWS,),
        ),
        Beat(
            "**Open the test rows when you have made every choice.** You must report their result, "
            "even if it is worse than you hoped.",
            shows=(parts.MATRIX, parts.OPEN, REMARK),
        ),
        Beat(WHAT_AN_INTERVAL_IS, shows=(parts.RESULT, parts.OPEN)),
        Beat(
            "Which features does the model rely on? We shuffle one feature's values among the test "
            "rows, and measure how much worse the model gets. This does not prove that a feature "
            "causes the target.",
            shows=(parts.IMPORTANCE, parts.OPEN),
        ),
    ),
    recap=(
        Beat(
            "Use the test rows only once, after every choice is made. Report their result even if "
            "it is disappointing, and give the counts and the intervals as well as the figures.",
            shows=(parts.RESULT,),
        ),
    ),
    quiz=quiz.REPORT_QUIZ,
)

_TAKE_IT_AWAY = Step(
    "Take it away",
    settings.ReportSettings,
    keeps=UP_TO_THE_RECALL,
    beats=(
        Beat(
            "Other people can trust a result only if they can see how it was made. These three "
            "files let them read it, repeat it and check it.",
            shows=(parts.FILES, parts.OPEN, parts.DOWNLOADS),
        ),
    ),
    minutes=1.5,
)

_WHERE_NEXT = Step(
    "Where next",
    beats=(
        Beat(
            "Most real projects follow the steps that you have taken. To continue, change these "
            "lines of your project's notebook. Choose the random forest, and try other values "
            "of `min_samples_leaf`. Does the out-of-fold [[AUC]] improve?",
            shows=(parts.SCRIPT,),
        ),
        Beat(
            "Then try to predict whether a penguin is a Chinstrap. First remove `species` from the "
            "features. It contains the answer, so using it would be [[leakage]]."
        ),
        Beat(
            "The same steps work on a table of your own, to predict a class or a quantity. Before "
            "you start, write down what each kind of mistake costs.",
            shows=(parts.OWN_TABLE,),
        ),
        Beat("You can keep learning with these three. All are free.", shows=(parts.READING,)),
    ),
    minutes=2,
)

PROJECT_STEPS = (
    _SPLIT,
    _LOOK,
    _ENCODE,
    _FIT,
    _COMPARE,
    _THRESHOLD,
    _REPORT,
    _TAKE_IT_AWAY,
    _WHERE_NEXT,
)
