"""What is ML? Learning from examples, telling whether it worked, and a first look at clustering."""

from core.lessons.what_is_ml.outline import LESSON
from ui.lessons.what_is_ml.overfitting import hidden_points, overfitting, three_fits
from ui.stage.lesson import run_lesson

k_means = move_by_move = learning = three_tasks = tools = print  # TO GO
run_lesson(
    LESSON,
    {
        "Learning": learning,
        "Three tasks": three_tasks,
        "Hidden points": hidden_points,
        "Overfitting": overfitting,
        "Three fits": three_fits,
        "k-means": k_means,
        "Move by move": move_by_move,
        "Toolbox": tools,
    },
)
