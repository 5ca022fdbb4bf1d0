"""A learner's part in a live class. Their page never polls: it reports when it runs anyway."""

import secrets
from dataclasses import replace

import streamlit as st

from core.course.paths import Path
from core.course.screens import Screen
from core.wording import literal, short_name
from core.workshop.class_codes import read_code, spaced
from core.workshop.class_pass import Membership
from core.workshop.live_class import ClassError, EndedError, Invitation
from ui import internals
from ui.course import guide, progress
from ui.live_class import passes, server

JOIN = "pages/join.py"
CODE_PARAMETER = "class"
_LEADERS_PAGES = ("workshop", "projector")


def keep_in_class(page: str) -> None:
    """Tell the class what is new, and have the browser keep the passes. Each page calls this."""
    passes.keep_closed()
    report()
    with st.container(key="class-passes", gap=None):  # always there, so that the page stays put
        passes.SHELF.keep()
        code = _code_for(page)
        if code and not server.is_on_the_copy_of(code) and not passes.SHELF.is_writing():
            server.move_to_the_copy_of(code)


def catch_up() -> bool:
    """Take the class's path again if the leader has changed it. Returns whether it did."""
    member = passes.membership()
    plan = server.classes().plan(member.id) if member else None
    if member is None or plan is None or plan == member.plan:
        return False
    if (old := guide.path_of(member.plan)) and old.id != guide.current_path().id:
        return False  # they have gone their own way, and get it when they come back
    guide.follow_plan(plan)
    passes.keep_membership(replace(member, plan=plan))
    return True


def sign() -> None:
    """Says that the learner is in a class, for when the menu is closed."""
    if passes.membership():
        label = ":orange[In a class: not all is shared]" if news() else ":green[In a class]"
        st.page_link(JOIN, label=label, icon=":material/groups:")


def _code_for(page: str) -> str | None:
    """The class that a page is about. There is one at most, or it would reload without end."""
    if page == "join" and (linked := read_code(st.query_params.get(CODE_PARAMETER, ""))):
        return linked
    held = passes.leadership() if page in _LEADERS_PAGES else passes.membership()
    return held.code if held else None


def join(invitation: Invitation, name: str) -> None:
    """Become a member of this class and no other, or raise a ClassError."""
    member = Membership(invitation.id, secrets.token_hex(32), name, invitation.plan)
    server.classes().report(member.id, member.token, name, frozenset(), "", "")
    passes.keep_membership(member)
    st.session_state.pop("_class_news", None)
    if not progress.current().name:
        progress.rename(name)


def leave() -> None:
    if member := passes.membership():
        server.classes().leave(member.id, member.token)
        _part_from(member, "You have left the class.")


def _part_from(member: Membership, reason: str) -> None:
    passes.keep_membership(None)
    st.session_state["_class_news"] = f"{reason} Nothing is shared any more."
    st.session_state["_class_left"] = member.code


def last_code() -> str:
    """That of the class which the learner has left, if `news` is about that."""
    return str(st.session_state.get("_class_left", ""))


def report(screen: Screen | None = None) -> None:
    """Share the answers on the class's path, and the screen if it is on that path."""
    member = passes.membership()
    if member is None or progress.is_scratch() or not server.is_on_the_copy_of(member.code):
        return
    versions = _versions_of(member.plan)
    ids = {id for path in versions for id in path.task_ids()}
    events = frozenset(each for each in progress.current().events if each.exercise in ids)
    place = _name_of(screen, versions) if screen else ""
    try:
        visit = internals.this_session()
        server.classes().report(member.id, member.token, member.name, events, place, visit)
        st.session_state["_class_news"] = ""
    except EndedError as error:
        _part_from(member, str(error))
        if st.session_state["_page"] != "join":  # where it would seem to be about the next class
            st.toast(news(), duration="long")  # the menu says it too, but may be closed
    except ClassError as error:
        st.session_state["_class_news"] = f"Your leader may not see all of your work. {error}"


def _versions_of(plan: str) -> list[Path]:
    """The class's path, and the learner's own if they have opened an edited link to it."""
    path, own = guide.path_of(plan), guide.current_path()
    if path is None:
        return []
    return [path, own] if own.id == path.id and own is not path else [path]


def _name_of(screen: Screen, versions: list[Path]) -> str:
    """The screen to report, if any. One who explores the step that they are on has not moved."""
    step = (screen.lesson.path, screen.step)
    for path in versions:
        if screen.name in path.place_by_name and screen.exercise:
            st.session_state["_class_step"] = None if screen.is_note else step
            return screen.name
    if st.session_state.get("_class_step") == step:
        return ""
    st.session_state.pop("_class_step", None)
    steps = (
        path.screens[it] for path in versions for it in path.places(screen.lesson, screen.step)
    )
    return next((each.name for each in steps), "")


def news() -> str:
    """Why the learner is no longer in a class, or what could not be shared."""
    return str(st.session_state.get("_class_news", ""))


def menu_entry() -> None:
    """The way in, or the sign that the learner is in a class and the way out."""
    member = passes.membership()
    label = "Join a class"
    if member:
        name = literal(short_name(member.name))
        label = f":green[**In class {spaced(member.code)}**] :small[as {name}]"
    st.page_link(JOIN, label=label, icon=":material/groups:", width="stretch")
    if news():
        st.caption(news())
