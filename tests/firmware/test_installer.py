"""The page for flashing from a browser, put together as the workflow does it."""

import json
import re
import subprocess
import sys
from itertools import product

from testbed.paths import ROOT
from tests.firmware.test_configs import IMAGES

INSTALLER = ROOT / "firmware" / "installer"


def write_manifests(folder):
    command = [sys.executable, INSTALLER / "manifests.py", folder, "1.2.3"]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_the_page_offers_every_image_that_the_workflow_builds(tmp_path):
    built = {f"{s}-{v}.bin" for s, v in product(IMAGES["sensor"], IMAGES["variant"])}
    for name in built:
        (tmp_path / name).touch()
    assert write_manifests(tmp_path).returncode == 0
    page = (INSTALLER / "index.html").read_text()
    offered = {
        part["path"]
        for name in re.findall(r'manifest="(.*?)"', page)
        for build in json.loads((tmp_path / name).read_text())["builds"]
        for part in build["parts"]
    }
    assert offered == built


def test_a_missing_image_stops_the_page(tmp_path):
    result = write_manifests(tmp_path)
    assert result.returncode == 1
    assert "light-esp32c3.bin" in result.stderr
