"""Where work saves itself, and for how long. The launcher's flags reach the server through the environment."""

import os
from pathlib import Path

import platformdirs

from summarizer.options import Option

FOLDER_VARIABLE, HOURS_VARIABLE = "SUMMARIZER_STORAGE", "SUMMARIZER_KEEP_HOURS"
HOUR = 3600
_OWN_HOURS, _SHARED_HOURS = 30 * 24, 24
_HOURS = Option(0.0, "How long work is kept.", high=100_000)
_LOOPBACK = ("127.0.0.1", "localhost", "::1")


def configure_storage(folder: str | None, hours: str | None) -> None:
    """Check the settings, and pass on those that were given."""
    os.environ.update({name: value for name, value in ((FOLDER_VARIABLE, folder), (HOURS_VARIABLE, hours)) if value})
    storage_for(None)


def is_shared(address: str | None) -> bool:
    """Whether other computers can reach a server that listens on this address."""
    return address not in _LOOPBACK


def storage_for(address: str | None) -> tuple[Path, float, bool]:
    """The fields of the `Storage` for a server on this address. One that others can reach has its own folder."""
    shared = is_shared(address)
    folder = Path(os.environ.get(FOLDER_VARIABLE) or platformdirs.user_data_path("summarizer-lab", appauthor=False))
    usual = _SHARED_HOURS if shared else _OWN_HOURS
    hours = _HOURS.check("--keep-hours", os.environ.get(HOURS_VARIABLE) or usual)
    return folder / ("visitors" if shared else "own"), (hours or usual) * HOUR, hours > 0
