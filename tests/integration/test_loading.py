"""What a plain table never uses takes no memory."""

import subprocess
import sys

from testbed.paths import ROOT

PACKAGE = "custom_components.operation"
ON_FIRST_USE = (
    "_bridge.service.transit",
    "assist.dialogue",
    "boards.esphome",
    "card.edition_work",
    "guests.hall",
    "guests.visit",
    "room.lights",
)


def test_optional_parts_are_not_imported_with_the_integration():
    # In a process of its own, since other tests have loaded everything.
    code = f"import sys, {PACKAGE}.config_flow; print(*sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True, check=True
    )
    loaded = {name.removeprefix(f"{PACKAGE}.") for name in done.stdout.split()}
    assert "table" in loaded
    for name in ON_FIRST_USE:
        path = ROOT.joinpath(*f"{PACKAGE}.{name}".split("."))
        assert path.is_dir() or path.with_suffix(".py").exists()
        assert name not in loaded
