"""Starting the dashboard's server."""

import signal
import socket
import sys
import threading
import time
import tomllib
import webbrowser
from argparse import Namespace
from collections.abc import Iterator
from typing import Any

from summarizer.dashboard import allocator
from summarizer.dashboard.storage_settings import configure_storage
from summarizer.errors import OptionError
from summarizer.folders import APP_FOLDER

# Finding Plotly, Streamlit would spend a third of a second on a theme that no chart here uses.
_plotly = sys.modules.setdefault("plotly", None)  # type: ignore[arg-type]
from streamlit.web import cli  # noqa: E402

if _plotly is None:
    del sys.modules["plotly"]

_USUAL_PORTS = range(8501, 8600)
_SIGNALLED = 128  # the exit status of a program that a signal ended is this and its number
_LAST_PORT = 65535
_EVERY_INTERFACE = ("0.0.0.0", "::")


def launch(arguments: Namespace) -> None:
    """Serve the dashboard until the process is ended."""
    allocator.use_one_heap()
    host, port = arguments.host, _free_port(arguments.host, arguments.port)
    configure_storage(arguments.storage, arguments.keep_hours)
    local = "127.0.0.1" if host in _EVERY_INTERFACE else host
    settings = dict(_flattened(tomllib.loads((APP_FOLDER / ".streamlit/config.toml").read_text(encoding="utf-8"))))
    settings |= {"server.address": host, "server.port": port, "browser.serverAddress": local}
    if host not in settings["server.allowedHosts"]:
        # Others reach a shared server under names that it cannot know.
        settings["server.allowedHosts"] = ["*"]
        print(f"notice: There is no log-in. Anyone who can reach port {port} can use the dashboard.", file=sys.stderr)
    if not arguments.no_browser:
        threading.Thread(target=_open_when_up, args=(local, port), daemon=True).start()
    # Flags outrank any Streamlit settings of the user's own, which might bind wider or send statistics.
    flags = [
        f"--{name}={one}" for name, value in settings.items() for one in (value if isinstance(value, list) else [value])
    ]
    # The server stops and then passes the signal on. Its default would leave the PDF reader's helpers behind.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(_SIGNALLED + number))
    cli.main(["run", str(APP_FOLDER / "app.py"), *flags], prog_name="streamlit")


def _flattened(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def _free_port(host: str, wanted: int | None) -> int:
    if wanted is not None and not 0 < wanted <= _LAST_PORT:
        raise OptionError(f"--port must be from 1 to 65535, not {wanted}.")
    for port in _USUAL_PORTS if wanted is None else [wanted]:
        try:
            socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
            return port
        except OSError as error:
            cause = error.strerror
    raise OptionError(f"Cannot listen on {host}: {cause}. Choose another --port or --host.")


def _open_when_up(host: str, port: int) -> None:
    for _ in range(300):
        try:
            socket.create_connection((host, port), timeout=1).close()
        except OSError:
            time.sleep(0.1)
        else:
            webbrowser.open(f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}")
            return
