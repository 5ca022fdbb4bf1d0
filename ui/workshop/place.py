"""Where in the making the leader is. The address holds it, so that a reload and Back work."""

import streamlit as st

START, CHOOSE, TABLE = "start", "choose", "table"
QUESTIONS, ORDER, SEND = "questions", "order", "send"
STAGES = {
    START: "Start",
    CHOOSE: "Choose steps",
    TABLE: "Your table",
    QUESTIONS: "Your questions",
    ORDER: "Order",
    SEND: "Send",
}


def stage() -> str:
    named = st.query_params.get("stage", "")
    return named if named in STAGES else CHOOSE


def open_question() -> str:
    return st.query_params.get("question", "")


def go_to(stage: str, question: str = "") -> None:
    st.query_params.from_dict({"stage": stage} | ({"question": question} if question else {}))
