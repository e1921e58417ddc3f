"""The system programs that some tests need."""

import os
import shutil

import pytest


def program(*names):
    """The path of a system program. A test that needs it skips where it is absent, but never in CI."""
    found = next(filter(None, map(shutil.which, names)), None)
    if found is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not on the PATH")
    return found
