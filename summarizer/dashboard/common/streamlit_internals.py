"""Everything that relies on a name which Streamlit does not promise to keep. Tests fail when one of them goes."""

from collections.abc import Iterable

from streamlit.runtime import Runtime
from streamlit.runtime.scriptrunner import get_script_run_ctx
from streamlit.runtime.state import SessionState
from streamlit.runtime.uploaded_file_manager import UploadedFile

# For page.js: the app while it cannot take an action, and some of Streamlit's own controls.
SELECTORS = {
    "app": '[data-testid="stApp"]',
    "busy": '[data-testid="stApp"]:is(:not([data-test-script-state="notRunning"]), '
    ':not([data-test-connection-state="CONNECTED"]))',
    "form": '[data-testid="stForm"]',
    "steppers": '[data-testid="stNumberInput"], [data-testid="stSelectbox"], [data-testid="stForm"]',
    "downloads": '[data-testid="stDownloadButton"]',
    "digestRow": '[class*="st-key-row-"]',
    "popover": '[data-testid="stPopoverBody"]',
    "openPopoverButton": '[data-testid="stPopoverButton"][aria-expanded="true"]',
}

STYLE = """
[data-testid="stMainBlockContainer"] { padding: 4.2rem 2rem 3rem; max-width: 100rem; }
[data-testid="stSidebarHeader"] { height: 2rem; margin-bottom: 0; }
/* Tab would go on through a closed sidebar. */
[data-testid="stSidebar"]:is([aria-expanded="false"], [data-collapsed="true"]) * { visibility: hidden !important; }
[data-testid="stExpandSidebarButton"] { width: auto; padding-right: .5rem; }
[data-testid="stExpandSidebarButton"]::after { content: "Documents"; font-size: .875rem; white-space: nowrap; }
/* The open page may be among those that have no room in the bar. */
nav:has([inert] [aria-current="page"]) [data-testid="stTopNavSection"] { background: #8b929e33; font-weight: 600; }
/* It would state the server's limit for saved work, not the one for a document. */
[data-testid="stFileUploaderDropzoneInstructions"] { display: none; }
/* An empty container holds a place for messages, and neither it nor the page's script should push the page down. */
[data-testid="stLayoutWrapper"]:has(> [data-testid="stVerticalBlock"]:empty, > .st-key-unseen) { display: none; }
[data-testid="stMain"] [data-testid="stColumn"] { min-width: min(14rem, 100%); }
[data-testid="stMain"] [data-testid="stColumn"]:has(.chart) { min-width: min(23rem, 100%); }
/* A button without a border would look like any other text. */
button[kind="tertiary"]:enabled { color: light-dark(#1f6fb2, #5aa9e6); }
button[kind="tertiary"]:enabled:hover { text-decoration: underline; }
/* White is too faint on the dark theme's lighter blue. */
button[kind^="primary"]:enabled { color: light-dark(#fff, #0e1117); }
button[kind^="primary"]:enabled:is(:hover, :focus-visible) { color: #fff; } /* the blue then darkens */
[data-testid="stCheckbox"] label:has(:focus-visible),
:is([data-testid="stTopNavLink"], [data-testid="stTopNavSection"], [data-testid="stSidebarNavLink"]):focus-visible {
  outline: 2px solid light-dark(#1f6fb2, #5aa9e6); outline-offset: -2px;
}
/* A message must be seen, however far the page has scrolled. */
[data-testid="stLayoutWrapper"]:has(> .st-key-messages) {
  position: sticky; top: 3.75rem; z-index: 99; backdrop-filter: blur(30px);
}
/* So must progress. A spinner covers the general word, and an inner spinner an outer one. */
[data-testid="stSpinner"], [data-test-script-state="running"]::after {
  position: fixed; z-index: 1000000; right: 1.5rem; bottom: 1.5rem; box-sizing: border-box;
  width: min(23rem, 90vw); height: 3rem; padding: .7rem 1rem; border-radius: .5rem; background: #1f6fb2; color: #fff;
}
[data-testid="stSpinner"] * { color: #fff; }
/* The spinner counts seconds. Anything that moves would take processor time from the work that it waits for. */
[data-testid="stSpinnerIcon"], [data-testid="stStatusWidgetRunningIcon"] { display: none; }
[data-stale="true"], [data-test-script-state="running"] :is(details, summary, [role="tablist"]) {
  transition-duration: 0s !important; transition-delay: .8s !important;
}
[data-testid="stLayoutWrapper"]:has(> .st-key-progress) { position: absolute; }
.st-key-progress [data-testid="stProgress"] {
  position: fixed; z-index: 1000001; right: 1.5rem; bottom: 1.5rem; box-sizing: border-box; width: min(23rem, 90vw);
  min-height: 3rem; padding: .35rem 1rem .6rem; border-radius: .5rem; background: #dcebf7; color: #12344f;
}
[data-test-script-state="running"]::after { content: "Working…"; z-index: 999999; animation: appear .1s .8s both; }
/* The document stays in view while a long summary scrolls past it. It would cover a column that wrapped under it. */
@media (min-width: 1250px) {
  [data-testid="stLayoutWrapper"]:has(> .st-key-jump) { display: none; }
  [data-testid="stHorizontalBlock"]:has(> [data-testid="stColumn"] :is(.st-key-document, .st-key-original)) {
    flex-wrap: nowrap;
  }
  [data-testid="stColumn"]:has(.st-key-document, .st-key-original) {
    position: sticky; top: 4rem; align-self: flex-start;
  }
}
/* With room for only two columns, a third goes under the first, so that the document stays beside both. */
@media (min-width: 900px) and (max-width: 1249px) {
  .st-key-reading > * > [data-testid="stHorizontalBlock"] { display: grid; grid-template: auto 1fr / 1fr 1fr; }
  .st-key-reading [data-testid="stColumn"] { width: auto; }
  .st-key-reading [data-testid="stColumn"]:has(.st-key-document, .st-key-original) {
    grid-area: 1 / 2 / span 2; position: sticky; top: 4rem; align-self: start;
  }
}
@media (max-width: 640px) {
  [data-testid="stMainBlockContainer"] { padding: 3.6rem 1rem 3rem; }
}
@media (max-width: 768px) {
  [data-testid="stExpandSidebarButton"]::after { content: "Pages and documents"; }
}
"""


def release_uploads(files: Iterable[UploadedFile]) -> None:
    """Free the server's copies. Streamlit keeps them until a user takes each file out of its widget."""
    if context := get_script_run_ctx():
        for file in files:
            context.uploaded_file_mgr.remove_file(context.session_id, file.file_id)  # type: ignore[attr-defined]


def came_by_history() -> bool:
    """Whether the browser's Back or Forward started this run. In any other, the address may lag behind the work."""
    context = get_script_run_ctx()
    return context is not None and context.is_history_navigation


def drop_expired_sessions() -> None:
    """Streamlit keeps a closed tab's session past its time, until another tab closes. Call this on its event loop."""
    for _, expired in Runtime.instance()._session_mgr._session_storage._cache.expire():  # type: ignore[attr-defined]
        # Emptied by hand, since Streamlit's own loop still refers to the session that it served last.
        expired.session.shutdown()
        expired.session._session_state = SessionState()
