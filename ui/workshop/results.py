"""Handed-in files: their results on the path that they belong to, and that path's answer key."""

import re
from collections.abc import Sequence
from functools import partial

import streamlit as st

from core.course.itinerary import AnyStop, every_task, tasks_in
from core.course.paths import Path
from core.course.printing import answer_key
from core.course.progress_file import LARGEST_FILE_MB
from core.lessons.paths import SHORT, WHOLE
from core.lessons.syllabus import LESSONS
from core.wording import counted, literal
from core.workshop.classroom import Board, Learner
from core.workshop.handed_in import lesson_path, path_of_answers, read_class
from core.workshop.workshop import Workshop
from ui.cache import private
from ui.course import guide, progress_files
from ui.runtime import in_turn
from ui.text import download, lazy_fold
from ui.widgets import mirror
from ui.workshop.class_view import SELF_REPORTED, class_view, download_results
from ui.workshop.opening import open_boxes

_BY_LESSON = [lesson_path(lesson) for lesson in LESSONS]
_EVERYTHING = Path("all", "All exercises", tuple(it for path in _BY_LESSON for it in path.screens))


def results() -> None:
    st.markdown(
        "Ask everyone to open **Progress**, type their name, press **Download progress** and send "
        "you the file. Drop all the files here at once to see where the class is stuck. The server "
        f"forgets them when your visit ends.\n\n{SELF_REPORTED}"
    )
    learners = _pick_class()
    paths = [*_workshops(), SHORT, WHOLE, _EVERYTHING]
    likely = path_of_answers(learners, paths)
    st.header(counted(len(learners), "learner") if learners else "Answer keys", anchor=False)
    with st.container():
        if likely is None:
            st.warning(
                "**Which workshop did you send?** These files have answers to a workshop that this "
                "browser does not hold. Open it here to see its results."
            )
            open_boxes("results", _open)
        else:
            lazy_fold("Open another workshop", open_boxes, "results", _open)
    if path := _pick_path([*paths, *_BY_LESSON], likely):
        with st.container(horizontal=True):
            offer_answer_key(path)
            if learners:
                download_results(lambda: learners, _tasks_to_list(learners, likely))
        if learners:
            class_view(learners, path, st.session_state.setdefault("_board", Board()))


def _workshops() -> list[Path]:
    """Of two versions of one workshop, the draft counts, unless the other was opened here."""
    held = guide.workshops_here()
    if "_opened_by_leader" in st.session_state:
        held.reverse()
    return held[:1] if len({path.id for path in held}) == 1 else held


def _tasks_to_list(learners: Sequence[Learner], path: Path | None) -> list[AnyStop]:
    """The whole course would bury a short homework, which gets only the extras that were tried."""
    stops = every_task(LESSONS, path)
    if path is None or not path.by_leader:
        return stops
    wanted = {*path.task_ids(), *(id for each in learners for id in each.progress.histories)}
    return [stop for stop in stops if stop.exercise.id in wanted]


def _open(workshop: Workshop) -> None:
    guide.follow(workshop)
    st.session_state["_opened_by_leader"] = guide.current_path().id


def _pick_class() -> tuple[Learner, ...]:
    """The box for the class's files, with a word on each that can't be used."""
    files = st.file_uploader(
        "The class's progress files",
        accept_multiple_files=True,
        max_upload_size=LARGEST_FILE_MB,
        key="class-files",
    )
    classroom = private(read_class, tuple((file.name, file.getvalue()) for file in files))
    notes = [f"**{literal(file)}** was left out. {reason}" for file, reason in classroom.refused]
    notes += [
        f"**{literal(file)}** repeats {literal(first)}. They are merged and count as one learner."
        for file, first in classroom.repeated
    ]
    if notes:
        st.warning("\n\n".join(notes))
    return classroom.learners


def _pick_path(paths: list[Path], likely: Path | None) -> Path | None:
    """The likely one, until the leader picks another. Other files start that choice afresh."""
    by_id, guess = {path.id: path for path in paths}, likely.id if likely else None
    picks = st.session_state.setdefault("_picked_paths", {})
    shown = picks[guess] if picks.get(guess) in by_id else guess
    st.container(key="class-scope").pills(
        "Exercises to show",
        list(by_id),
        format_func=lambda id: by_id[id].label,
        required=True,
        **mirror("class-path", shown, lambda id: picks.update({guess: id})),
    )
    return by_id[shown] if shown else None


def offer_answer_key(path: Path) -> None:
    is_leaders = guide.is_made_here(path) or st.session_state.get("_opened_by_leader") == path.id
    if not is_leaders and any(it.exercise and it.exercise.is_withheld for it in path.screens):
        st.caption("This workshop withholds a solution, so only its leader gets its answer key.")
        return
    name = "-".join(["firstfit-answer-key", *re.findall(r"\w+", path.title.lower())])
    download(
        "Download answer key",
        partial(in_turn, answer_key, tasks_in(LESSONS, path), progress_files.worked, path.title),
        f"{name}.html",
        icon=":material/print:",
        help="A web page to print. It runs the experiments, so it can take a while.",
    )
