"""What the tests of several topics share."""

import pandas as pd

from core.lessons.features.outline import LESSON
from tests.support import check_picture

ACCURACY = "Cross-validated accuracy"


def data_of(picture, source):
    check_picture(picture)
    return pd.DataFrame(picture.data[source])


def problems(id):
    (question,) = [each for each in LESSON.quiz if each.id == id]
    return [question.problem(attempt) for attempt in range(20)]
