"""What is ML? Learning from examples, telling whether it worked, and a first look at clustering."""

from core.lessons.what_is_ml.outline import LESSON
from ui.lessons.what_is_ml.game import game
from ui.lessons.what_is_ml.kmeans import k_means, move_by_move
from ui.lessons.what_is_ml.learning import learning, three_tasks
from ui.lessons.what_is_ml.overfitting import hidden_points, overfitting, three_fits
from ui.lessons.what_is_ml.toolbox import tools
from ui.stage.lesson import run_lesson

run_lesson(
    LESSON,
    {
        "You against the model": game,
        "Learning": learning,
        "Three tasks": three_tasks,
        "Hidden points": hidden_points,
        "Overfitting": overfitting,
        "Three fits": three_fits,
        "k-means": k_means,
        "Move by move": move_by_move,
        "Toolbox": tools,
    },
    slow=[game],  # only a run of the whole page saves a guess in the browser
)
