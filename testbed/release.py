"""Version 1.0.0, taken from git, for tests of what it wrote and how it spoke."""

import io
import subprocess
import tarfile
from pathlib import Path

from testbed.paths import ROOT

RELEASE = "9cc630d"


def unpack_release(folder: Path) -> Path:
    """Put its bridge/ and custom_components/ into a folder, and return that."""
    git = ["git", "archive", RELEASE, "bridge/operation_bridge", "custom_components"]
    archive = subprocess.run(git, cwd=ROOT, capture_output=True, check=True)
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    return folder
