"""Serving the copy of plotly.js that the plotly package carries, so that nothing comes from the internet."""

from importlib.resources import files

import plotly
from starlette.requests import Request
from starlette.responses import FileResponse
from starlette.routing import Route

PLOTLY_SCRIPT = f"plotly-{plotly.__version__}.js"


def _plotly_script(request: Request) -> FileResponse:
    path = files(plotly) / "package_data" / "plotly.min.js"
    return FileResponse(str(path), headers={"Cache-Control": "public, max-age=31536000, immutable"})


# Pages ask for it beside themselves, under whatever base path the dashboard is served.
ROUTES = [Route(f"/{{base:path}}{PLOTLY_SCRIPT}", _plotly_script)]
