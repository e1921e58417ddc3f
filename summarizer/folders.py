"""Where the dashboard's own files are."""

from pathlib import Path

_PACKAGED = Path(__file__).parent / "_app"
# A wheel carries the dashboard inside the package; a checkout has it beside the package.
APP_FOLDER = _PACKAGED if (_PACKAGED / "app.py").exists() else Path(__file__).parent.parent
