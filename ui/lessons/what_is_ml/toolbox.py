"""What the page shows of the tools of the trade."""

from core.lessons.what_is_ml.toolbox import words
from ui.code_picture import code_picture
from ui.stage.parts import Stage
from ui.text import block


def tools(stage: Stage) -> None:
    program = "".join(lines for name, lines in words.PROGRAM.items() if stage.shows(name))
    stage.picture(words.DATA, code_picture, program, fills=False)
    stage.picture(words.OTHERS, block, 'class="facts"', words.OTHER_TOOLS, fills=False)
    for shelf, text in words.SHELVES.items():
        stage.fold(shelf, str, text)
