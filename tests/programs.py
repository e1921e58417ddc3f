"""The system programs that some tests need."""

import os
import shutil
import subprocess

import pytest


def program(*names):
    """The path of a system program. A test that needs it skips where it is absent, but never in CI."""
    found = next(filter(None, map(shutil.which, names)), None)
    if found is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not on the PATH")
    return found


def font(family):
    """The name of a font, with the same rule."""
    if subprocess.run([program("fc-list"), "--quiet", family], check=False).returncode:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"the font {family} is not installed")
    return family
