"""Running one installation step: visibly, and never two at a time in the same place."""

from __future__ import annotations

import fcntl
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from testbed.paths import CACHE


class SetupError(Exception):
    """Something is missing and cannot be obtained. The message says what to do."""


@contextmanager
def locked(name: str) -> Iterator[None]:
    """Keep other processes that share the cache away from `name`."""
    locks = CACHE / "locks"
    locks.mkdir(parents=True, exist_ok=True)
    with (locks / name).open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def run_step(title: str, *command: str | Path) -> None:
    """Run a command, with a dot every other second, and show its output only if it fails."""
    # Steps in other threads run side by side, so each of those gets one whole line, at its end.
    alone = threading.current_thread() is threading.main_thread()
    _say(f"{title} " if alone else "")
    before_verdict = "" if alone else title
    started = time.monotonic()
    with subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    ) as process:
        while True:
            try:
                output, _ = process.communicate(timeout=2)
                break
            except subprocess.TimeoutExpired:
                _say("." if alone else "")
    if process.returncode:
        _say(f"{before_verdict} not possible\n")
        last_lines = "\n".join(output.splitlines()[-15:])
        raise SetupError(f"{title} failed:\n{last_lines}")
    _say(f"{before_verdict} {time.monotonic() - started:.0f} s\n")


def _say(text: str) -> None:
    print(text, end="", file=sys.stderr, flush=True)


def output_of(*command: str | Path) -> str | None:
    """Return what a command prints, or None if it is missing or fails."""
    try:
        done = subprocess.run(command, capture_output=True, text=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return None
    return done.stdout.strip()
