"""The end of a path."""

import streamlit as st

from ui.course import guide, place
from ui.frame import HOME, PROGRESS, open_page

open_page("The end", path="ending", with_menu=False)
st.html(f"<h1 {place.remember_the_end()}>You have reached the end</h1>")
st.markdown(f"That was all of **{guide.current_path().label}**.")
st.page_link(PROGRESS, label="Take your record home", icon=":material/checklist:")
st.page_link(HOME, label="Explore the lessons", icon=":material/home:")
