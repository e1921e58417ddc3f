"""The wheel carries the whole dashboard."""

import os
import subprocess
import sys
import zipfile

from hatchling.builders.wheel import WheelBuilder
from playwright.sync_api import expect

from summarizer.folders import APP_FOLDER
from tests.browser.driver import dashboard, visit
from tests.browser.test_pages import LANDMARKS


def test_every_page_is_served_from_a_wheel_outside_the_checkout(new_page, tmp_path):
    (wheel,) = WheelBuilder(str(APP_FOLDER)).build(directory=str(tmp_path), versions=["standard"])
    zipfile.ZipFile(wheel).extractall(tmp_path / "site")
    elsewhere = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(tmp_path / "site")}}
    script = "from summarizer.folders import APP_FOLDER; print(APP_FOLDER)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True, **elsewhere).startswith(str(tmp_path))
    with dashboard(**elsewhere) as (address, _):
        page = new_page(address)
        for route, landmark in LANDMARKS.items():
            visit(page, f"{address}/{route}")
            expect(page.get_by_text(landmark).first).to_be_visible()
