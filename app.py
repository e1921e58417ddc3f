"""Summarizer Lab's dashboard: navigation and the shared sidebar."""

from pathlib import Path

import streamlit as st

from summarizer.dashboard import server

PAGES = {
    "summarize": "Summarize",
    "check": "Check",
    "evidence": "Evidence",
    "lsa_nb": "LSA + Naive Bayes",
    "how_it_works": "How it works",
    "compare": "Compare",
    "corpus": "Corpus",
}


def main() -> None:
    """Draw the page that the address names."""
    from summarizer.dashboard.common import (
        frame,
        sidebar,  # late, so that the server answers sooner
    )

    frame.configure()
    folder = Path(__file__).resolve().parent / "pages"
    pages = [
        st.Page(folder / f"{name}.py", title=title, url_path=name.replace("_", "-")) for name, title in PAGES.items()
    ]
    # The first page answers at the root alone, so this gives it a route by name like the others.
    home = st.Page(folder / "summarize.py", title=PAGES["summarize"], url_path="home", default=True)
    pages[0] = st.Page(folder / "summarize.py", title=PAGES["summarize"], url_path="summarize", visibility="hidden")
    page = st.navigation([home, *pages], position="top")
    frame.run(page, sidebar.draw)


# Through st.App, a deep link on a cold server runs main() too, despite the folder named pages/.
app = st.App(main, routes=server.ROUTES, middleware=server.MIDDLEWARE, lifespan=server.lifespan)
