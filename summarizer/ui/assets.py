"""Serving the copy of plotly.js that the plotly package carries, so that nothing comes from the internet."""

import gzip
from functools import cache
from importlib.resources import files

import plotly
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

PLOTLY_SCRIPT = f"plotly-{plotly.__version__}.js"


@cache
def _compressed() -> bytes:
    """Once, or the server would compress it again for each pupil of a class."""
    return gzip.compress((files(plotly) / "package_data" / "plotly.min.js").read_bytes(), compresslevel=1)


def _plotly_script(request: Request) -> Response:
    headers = {"Content-Encoding": "gzip", "Cache-Control": "public, max-age=31536000, immutable"}
    return Response(_compressed(), headers=headers, media_type="text/javascript")


# Pages ask for it beside themselves, under whatever base path the dashboard is served.
ROUTES = [Route(f"/{{base:path}}{PLOTLY_SCRIPT}", _plotly_script)]
