"""What the page shows of made features."""

from core.course.lesson import Step
from core.lessons.features.engineering import charts, words
from core.lessons.features.engineering.experiment import MadeResult, MadeSettings, run_made
from core.lessons.features.engineering.scripts import made_script
from core.wording import percent
from ui.cache import shared
from ui.controls import controls
from ui.layout import captioned_pair, figures, workbench
from ui.text import fold, notice, prose, show_code


def show_made(result: MadeResult) -> None:
    figures({"Held-out accuracy": percent(result.accuracy, 0)})
    captioned_pair(
        (charts.boundary_picture(result), "The background shows the predicted class."),
        (
            charts.lifted_picture(result),
            "A useful feature puts one class above the other.",
        ),
    )


def made_features(step: Step) -> None:
    prose("""
        If you know the length and width of a room, you can calculate its area. Making new
        features like this is called [[feature engineering]].

        Here each point has two features, x and y. [[Logistic regression]] multiplies each
        feature by a weight and adds the results. With only x and y, its boundary between the
        classes is a straight line. A made feature is a third one, calculated from x and y.
    """)
    with workbench(step):
        more = ("made_noise", "made_seed")
        settings = controls(MadeSettings, "made_feature", "made_shape", more=more)
        result = shared(run_made, settings)
        show_made(result)
        notice(words.on_made(result))
    with fold("The model's formula, and made features in real work"):
        prose(f"""
            The model predicts class B wherever this sum is above zero:

            **{words.weighted_sum(result)}**

            With any made feature, the model still only multiplies by weights and adds. In real
            work, good features come from knowing the subject. Examples are the price per square
            metre of a flat, or the number of days since a customer's last visit.

            XOR is short for “exclusive or”. In that shape, a point is in class A when x or y is
            above 0, but not both. Noise can move a few points into the wrong corner.
        """)
    show_code(made_script(settings), "made_feature.py")
