"""Join a class: a learner finds it by its code, reads what is shared, and joins or leaves."""

import streamlit as st

from core.course.paths import Path
from core.course.progress import LONGEST_NAME
from core.wording import literal
from core.workshop.class_codes import CODE_LENGTH, Guesser, read_code, spaced
from core.workshop.class_pass import Membership
from core.workshop.live_class import ClassError, Invitation
from ui.course import guide, place, progress
from ui.frame import open_page, spot_link
from ui.live_class import member, passes, server
from ui.live_class.member import CODE_PARAMETER

SHARED = """
**While you are in the class, its leader sees:**

- the name that you give;
- whether you have the course open, and which screen of the class's path you are on;
- your answers to the questions on that path, also those that you gave before you joined, and
  whether you opened a solution.

The leader's browser keeps these until the class is closed. The leader can download them, and can
show first answers to everyone, without names. Nothing else is shared. If you leave the class, on
this page, your name and answers go from it.
"""


def ask_for_the_code(typed: str, problem: str) -> None:
    def look_up() -> None:
        st.query_params[CODE_PARAMETER] = st.session_state["class-code"]
        st.session_state.pop("_class_found", None)

    with st.form("class-code-form", border=False):
        st.text_input("Class code", typed, max_chars=20, key="class-code", autocomplete="off")
        st.form_submit_button("Find the class", type="primary", on_click=look_up)
    if problem:
        st.error(problem)


def find(code: str) -> Invitation | str:
    """The class, or what is wrong. A code is tried once, not again in every run."""
    classes = server.classes()
    guesser = st.session_state.setdefault("_guesser", Guesser(classes.clock()))
    if st.session_state.get("_class_found", [None])[0] != code:
        try:
            st.session_state["_class_found"] = (code, classes.find(code, guesser))
        except ClassError as error:
            st.session_state["_class_found"] = (code, str(error))
    found: Invitation | str = st.session_state["_class_found"][1]
    return found


def offer(code: str, invitation: Invitation, path: Path) -> None:
    st.markdown(f"Class **{spaced(code)}** follows this path: **{path.label}**.")
    st.markdown(SHARED)
    old = passes.membership()
    form = st.form("class-join-form", border=False)
    with form.container(horizontal=True, vertical_alignment="bottom", wrap=False):
        known = old.name if old else progress.current().name
        name = st.text_input("Your name, or any nickname", known, max_chars=LONGEST_NAME)
        is_pressed = st.form_submit_button("Join the class", type="primary")
    if old:
        st.info(
            f"This class takes the place of class {spaced(old.code)}. That class keeps what you "
            "have shared so far, and gets nothing more."
        )
    if is_pressed and not name.strip():
        st.error("Type a name first. It does not have to be your real one.")
    elif is_pressed:
        try:
            member.join(invitation, " ".join(name.split())[:LONGEST_NAME])
        except ClassError as error:
            st.error(str(error))
            return
        guide.follow_plan(invitation.plan)
        st.rerun()


def in_the_class(joined: Membership) -> None:
    st.success(f"You are in class **{spaced(joined.code)}** as **{literal(joined.name)}**.")
    if member.news():
        st.warning(member.news())
    if path := guide.path_of(joined.plan):
        way_in(joined, path)
    if (workshop := guide.current_workshop()) and (handout := workshop.table):
        st.markdown(
            f"Your leader has attached a table, {literal(handout.name)}. To use it, choose "
            "**Your file** as an experiment's data. You don't have to upload anything."
        )
    st.markdown(SHARED)
    st.button("Leave the class", icon=":material/logout:", on_click=member.leave)
    with st.expander("Join another class"):
        ask_for_the_code("", "")


def way_in(joined: Membership, path: Path) -> None:
    if guide.current_plan() != joined.plan:
        st.button("Go back to the class's path", on_click=guide.follow_plan, args=(joined.plan,))
        return
    spot = place.to_resume(path) or path.start_of(0)  # they may have been through it at home
    with st.container(key="join-start"):
        label = "Start" if spot == path.start_of(0) else f"Continue: {spot.screen.heading}"
        spot_link(label, spot, icon=":material/arrow_forward:")


def find_a_class(typed: str, code: str | None) -> None:
    if member.news() and code in (None, member.last_code()):
        st.info(member.news())
    if not typed:
        st.markdown(
            "If a leader has opened a live class, type the code that they show. "
            "You don't need a class to take the course."
        )
    if code is None:
        problem = f"A code has {CODE_LENGTH} letters, with no digit and no A, E, I, L, O or U."
        ask_for_the_code(typed, problem if typed else "")
    elif not server.is_on_the_copy_of(code):
        st.info("Looking for the class… If this stays, allow cookies for this site.")
    elif isinstance(found := find(code), str):
        ask_for_the_code(typed, found)
    elif path := guide.path_of(found.plan):
        offer(code, found, path)
    else:
        st.error("This copy of First Fit can't follow the class's path. Tell your leader.")


open_page("Join a class", path="join")
joined, typed = passes.membership(), st.query_params.get(CODE_PARAMETER, "")[:20]
if joined and typed and read_code(typed) != joined.code:  # they are on their way to another class
    joined = None
st.title("Your class" if joined else "Join a class", anchor=False)
with st.container(key="join", width=680):
    if joined:
        in_the_class(joined)
    else:
        find_a_class(typed, read_code(typed))
