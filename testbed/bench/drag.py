"""How the on-screen tweezers feel on a slow tablet: late frames, and the time to the buzz."""

import json
import math
import subprocess
from collections.abc import Iterator
from pathlib import Path

from testbed.bench.figures import Figure, percentile
from testbed.install.environments import DEV, checkout_variables

LATE_MS = 25  # a frame and a half at 60 Hz: one was left out


def measure_drag(folder: Path, samples: int) -> Iterator[Figure]:
    """Play in Chromium at a sixth of its speed. Only the tests' environment can drive a browser."""
    command = [str(DEV.program()), "-m", "tests.browser.frames", str(folder), str(samples)]
    done = subprocess.run(command, env=checkout_variables(), stdout=subprocess.PIPE, check=True)
    found = json.loads(done.stdout.splitlines()[-1])
    gaps, buzzes = found["gaps"], found["buzzes"]
    late = 100 * sum(gap > LATE_MS for gap in gaps) / len(gaps)
    yield Figure("Dragging at 6x throttle: late frames", late, "%", 2, f"of {len(gaps)}")
    yield Figure(
        "Dragging at 6x throttle: main thread a frame", 1000 * found["busy"] / len(gaps), " ms"
    )
    for sense in ("seen", "heard"):
        frames = max(buzz.get(sense, math.inf) for buzz in buzzes)
        yield Figure(
            f"Buzz {sense}, at worst, in frame", frames, "", 1, f"of {len(buzzes)} touches"
        )
    drawn = percentile([buzz["ms"] for buzz in buzzes], 50)
    yield Figure("Buzz at 6x throttle: touch to frame drawn, p50", drawn, " ms")
