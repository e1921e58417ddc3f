"""What the web server does besides running pages: it tells browsers apart, clears old work, and serves plotly.js."""

import asyncio
import gc
import gzip
import secrets
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from importlib import import_module
from importlib.resources import files

import plotly
import streamlit as st
from starlette.datastructures import MutableHeaders
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from summarizer.collector import spare_the_collector
from summarizer.dashboard import allocator
from summarizer.dashboard.common.streamlit_internals import drop_expired_sessions

PLOTLY_SCRIPT = f"plotly-{plotly.__version__}.js"
BROWSER_COOKIE = "summarizer-lab-browser"
_COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow
_SWEEP_SECONDS = 60


@asynccontextmanager
async def lifespan(app: object) -> AsyncIterator[None]:
    """The library loads while the first browser is busy loading Streamlit's scripts."""
    allocator.use_one_heap()  # where no launcher has done it
    stopping = threading.Event()
    threading.Thread(target=_in_background, args=[stopping], daemon=True).start()
    forgetting = asyncio.create_task(_forget_those_who_left())
    yield
    forgetting.cancel()
    stopping.set()


async def _forget_those_who_left() -> None:
    """An idle server would hold its last visitors' documents in memory for good."""
    while True:
        await asyncio.sleep(max(1, st.get_option("server.disconnectedSessionTTL") / 2))
        drop_expired_sessions()
        import_module("summarizer.evaluation.rouge").forget_stems()
        gc.collect()
        import_module("summarizer.meaning").unload_if_unused()
        allocator.give_back()


def _in_background(stopping: threading.Event) -> None:
    # In the order of app.main, so that an early visitor waits for this thread and meets nothing half-loaded.
    for name in ("frame", "sidebar"):
        import_module(f"summarizer.dashboard.common.{name}")
    spare_the_collector()
    storage = import_module("summarizer.dashboard.common.state").storage()
    storage.sweep()
    while not stopping.wait(min(_SWEEP_SECONDS, max(1, storage.keep_seconds))):
        storage.sweep()


class _BrowserCookie:
    """Gives each browser a secret, under which its work is stored. No link and no script can read it."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or "text/html" not in (request := Request(scope)).headers.get("accept", ""):
            await self._app(scope, receive, send)
            return
        known = request.cookies.get(BROWSER_COOKIE, "")
        secret = known if known.isalnum() and known.isascii() else secrets.token_hex()

        async def send_with_cookie(message: Message) -> None:
            if message["type"] == "http.response.start":
                cookie = f"{BROWSER_COOKIE}={secret}; Max-Age={_COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax"
                MutableHeaders(scope=message).append("Set-Cookie", cookie)
            await send(message)

        await self._app(scope, receive, send_with_cookie)


@cache
def _compressed() -> bytes:
    """The plotly package's own copy. Once, or the server would compress it again for each pupil."""
    return gzip.compress((files(plotly) / "package_data" / "plotly.min.js").read_bytes(), compresslevel=1)


def _plotly_script(request: Request) -> Response:
    headers = {"Content-Encoding": "gzip", "Cache-Control": "public, max-age=31536000, immutable"}
    return Response(_compressed(), headers=headers, media_type="text/javascript")


# Pages ask for it beside themselves, under whatever base path the dashboard is served.
ROUTES = [Route(f"/{{base:path}}{PLOTLY_SCRIPT}", _plotly_script)]
MIDDLEWARE = [Middleware(_BrowserCookie)]
