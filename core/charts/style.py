"""The colours, shapes, type and strokes of every chart. Colours read on both themes."""

INK = "currentColor"  # the page's text colour, whichever the theme
MUTED = "#8b8ea0"  # reference lines, and whatever is in the background
ACCENT = "#8471f0"  # the model, and the thing that the learner moves

# One colour and one shape per class, in class order. Blue against orange survives the common
# kinds of colour blindness; beyond two classes the shape or a label has to carry the meaning.
CLASS_COLORS = (
    "#2f8fd5",
    "#e5851c",
    "#cc6fa8",
    "#1fa596",
    "#b3a11c",
    "#8a6d57",
    "#79bce8",
    "#8b8ea0",
)
CLASS_SHAPES = (
    "circle",
    "triangle-up",
    "square",
    "diamond",
    "cross",
    "triangle-down",
    "triangle-right",
    "triangle-left",
)
NEGATIVE, POSITIVE = CLASS_COLORS[:2]

# Scores on rows that the model has seen are dashed and muted; scores on hidden rows are solid.
TRAINING, HELD_OUT = MUTED, ACCENT
SOLID, DASHED = (1, 0), (5, 4)

STAR = "M0,-1L.29,-.4L.95,-.31L.48,.15L.59,.81L0,.5L-.59,.81L-.48,.15L-.95,-.31L-.29,-.4Z"


class Font:
    """Sizes of type, in pixels. `picture.template` can enlarge these and every other length."""

    NORMAL, LARGER, TITLE, COUNT = 12, 13, 14, 21
    LINE_HEIGHT = 15
    BOLD = 600  # a weight


class Stroke:
    """Widths of lines, in pixels."""

    HAIR, THIN, MEDIUM, THICK, BROAD = 1, 1.5, 2, 3, 5
