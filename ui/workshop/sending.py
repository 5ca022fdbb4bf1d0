"""The last stage: the preview, the link, the file and the answer key."""

import re
from functools import partial

import streamlit as st

from core.lessons.syllabus import LESSONS
from core.wording import literal
from core.workshop.workshop import (
    LARGEST_FILE,
    LARGEST_FILE_MB,
    LINK_PARAMETER,
    LONGEST_LINK,
    Workshop,
    to_json,
    to_link,
)
from ui.address import app_address, is_on_this_computer
from ui.course.guide import PREVIEW
from ui.frame import HOME
from ui.text import download
from ui.workshop import place
from ui.workshop.results import offer_answer_key
from ui.workshop.table import WHO_HAS_IT


def send(workshop: Workshop) -> None:
    if not workshop.items:
        st.markdown("There is nothing to send yet. Tick a step, or add a question.")
        return
    if len(to_json(workshop).encode()) > LARGEST_FILE:
        st.error(
            f"This workshop is larger than {LARGEST_FILE_MB} MB, so neither a link nor a "
            "file can carry it. Shorten or delete some of your questions."
        )
        return
    ready = workshop.ready_part(LESSONS)
    if ready.items:
        st.subheader("Try it first", anchor=False)
        icon = ":material/visibility:"
        st.page_link(HOME, label="**Preview as a learner**", icon=icon, query_params=PREVIEW)
    st.subheader("Send it to your class", anchor=False)
    if workshop.table:
        st.info(f"**{literal(workshop.table.name)}** goes with it. {WHO_HAS_IT}")
    if ready == workshop:
        _link(workshop)
    else:
        _unfinished(workshop)
    st.subheader("Keep the file", anchor=False)
    st.markdown(
        "A browser can forget what it has saved. With the file you can edit the workshop again, "
        "on any computer. After an edit, send the new link: learners keep their answers."
    )
    with st.container(horizontal=True):
        name = "-".join(["firstfit-workshop", *re.findall(r"\w+", workshop.title.lower())])
        download("Download workshop", partial(to_json, workshop), f"{name}.json")
        if ready == workshop:
            offer_answer_key(workshop.path(LESSONS))


def _link(workshop: Workshop) -> None:
    link = f"{app_address()}?{LINK_PARAMETER}={to_link(workshop)}"
    if len(link) > LONGEST_LINK:
        st.warning(
            f"This workshop is too long for a link. Its link would have {len(link):,} characters, "
            f"and the limit is {LONGEST_LINK:,}, because many servers refuse a longer one. Send "
            "your class the file instead. They open the Progress page and press **Open a "
            "workshop file**."
        )
        return
    with st.container(key="maker-link"):
        st.code(link, language=None)
    st.caption(
        "The link holds the whole workshop, with the answers to your questions, so it works for "
        f"as long as the app stays at this address. It has {len(link):,} characters, and can have "
        f"up to {LONGEST_LINK:,}."
    )
    if is_on_this_computer():
        st.info(
            "This link works only on this computer. For a class, replace all that comes before "
            "`/?` with the address at which your learners reach the app."
        )


def _unfinished(workshop: Workshop) -> None:
    st.warning("The link will be here once you have finished or deleted these questions.")
    for question in workshop.questions:
        if problem := workshop.problem_of(question, LESSONS):
            st.button(
                f"{literal(question.title.strip()) or 'No title yet'} :gray[· {problem}]",
                icon=":material/edit:",
                type="tertiary",
                key=f"maker-finish-{question.id}",
                on_click=place.go_to,
                args=(place.QUESTIONS, question.id),
            )
