"""What the page shows of why the best validation score flatters."""

from core.charts.picture import Picture
from core.course.lesson import Step
from core.lessons.models.lucky_winners import scripts, words
from core.lessons.models.lucky_winners.charts import gaps_picture, winners_picture
from core.lessons.models.lucky_winners.experiment import (
    REPEATS,
    Flattery,
    FlatterySettings,
    measure_flattery,
    run_trials,
)
from core.wording import percent
from ui.cache import shared
from ui.controls import controls
from ui.course import on_screen
from ui.layout import captioned_pair, figures, workbench
from ui.live import Live, live
from ui.text import notice, prose, show_code


def show_winners(results: Live[Flattery]) -> None:
    figures(
        {
            "Average validation accuracy": results.text(lambda each: percent(each.mean_validation)),
            "Average test accuracy": results.text(lambda each: percent(each.mean_test)),
            "Validation was higher": results.text(lambda each: f"{each.flattered} of {REPEATS}"),
        }
    )
    winners, gaps = (
        results.picture(_winners, on_screen.settings_before()),
        results.picture(gaps_picture),
    )
    captioned_pair(
        (winners, "Each line is an average over all the searches."),
        (gaps, "To the right of 0, the validation score was the higher one."),
    )


def _winners(result: Flattery, earlier: FlatterySettings | None) -> Picture:
    if earlier is None:
        return winners_picture(result)
    before = measure_flattery(earlier, shared(run_trials, result.settings.searches_seed))
    return winners_picture(result, before)


def lucky_winners(step: Step) -> None:
    prose(f"""
        If twenty people each toss ten coins, the winner probably gets many heads. That winner is
        lucky, and will probably do worse next time. The same thing happens when you choose the
        best of many models.

        Here a search compares several [[nearest neighbours]] models, called candidates, and picks
        the best one on the [[validation set]]. That winner is then scored on a [[test set]]. We
        repeat this {REPEATS} times with new made-up points. **Change the number of candidates**,
        and compare the two scores.
    """)
    with workbench(step):
        settings = controls(
            FlatterySettings, "candidates_tried", "validation_rows", more=("searches_seed",)
        )
        trials = shared(run_trials, settings.searches_seed)
        results = live(lambda each: measure_flattery(each, trials), settings, "candidates_tried")
        show_winners(results)
        notice(words.on_flattery(results.now))
    show_code(scripts.flattery_script(settings), "lucky_winners.py")
