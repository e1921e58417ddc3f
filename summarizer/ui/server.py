"""What the web server does besides running pages: it loads the library early, and serves plotly.js."""

import gc
import gzip
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from importlib import import_module
from importlib.resources import files

import plotly
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

PLOTLY_SCRIPT = f"plotly-{plotly.__version__}.js"


@asynccontextmanager
async def lifespan(app: object) -> AsyncIterator[None]:
    """The library loads while the first browser is busy loading Streamlit's scripts."""
    threading.Thread(target=_load_library).start()
    yield


def _load_library() -> None:
    # In the order of app.main, so that an early visitor waits for this thread and meets nothing half-loaded.
    for name in ("frame", "sidebar"):
        import_module(f"summarizer.ui.{name}")
    gc.freeze()


@cache
def _compressed() -> bytes:
    """The plotly package's own copy. Once, or the server would compress it again for each pupil."""
    return gzip.compress((files(plotly) / "package_data" / "plotly.min.js").read_bytes(), compresslevel=1)


def _plotly_script(request: Request) -> Response:
    headers = {"Content-Encoding": "gzip", "Cache-Control": "public, max-age=31536000, immutable"}
    return Response(_compressed(), headers=headers, media_type="text/javascript")


# Pages ask for it beside themselves, under whatever base path the dashboard is served.
ROUTES = [Route(f"/{{base:path}}{PLOTLY_SCRIPT}", _plotly_script)]
