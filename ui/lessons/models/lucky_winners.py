"""What the page shows of why the best validation score flatters."""

from core.charts.picture import Picture
from core.lessons.models.lucky_winners import charts, scripts, words
from core.lessons.models.lucky_winners.experiment import (
    Flattery,
    FlatterySettings,
    measure_flattery,
    run_trials,
)
from ui.cache import shared
from ui.live import live
from ui.stage.parts import Stage


def lucky_winners(stage: Stage) -> None:
    stage.controls("candidates_tried", "validation_rows", more=("searches_seed",))
    trials = shared(run_trials, stage.settings.searches_seed)
    results = live(lambda each: measure_flattery(each, trials), stage.settings, "candidates_tried")
    stage.picture(words.WINNERS, results.picture, _winners, stage.before)
    stage.picture(words.GAPS, results.picture, charts.gaps_picture, main=True)
    one_search = charts.search_picture, stage.shows(words.TESTED)
    stage.picture(words.ONE_SEARCH, results.picture, *one_search, caption="The first search.")
    for figure in (words.VALIDATION, words.TEST, words.HIGHER):
        stage.watched(figure, results)
    stage.remark(words.on_flattery, results.now)
    stage.code("lucky_winners.py", scripts.flattery_script, stage.settings)


def _winners(result: Flattery, before: FlatterySettings | None) -> Picture:
    return charts.winners_picture(result, shared(measure_flattery, before) if before else None)
