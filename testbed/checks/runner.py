"""Runs checks side by side and sums them up."""

from __future__ import annotations

import os
import re
import subprocess
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from testbed.checks.catalog import Check, Suite
from testbed.install.environments import checkout_variables
from testbed.isolation import isolation_prefix
from testbed.paths import ROOT


@dataclass(frozen=True)
class Result:
    """How one check went. A suite counts its tests; any other check counts as one."""

    name: str
    passed: int
    failed: int
    seconds: float


def run_all(checks: Sequence[Check], pytest_arguments: Sequence[str], lanes: int) -> bool:
    """Install for all checks, run them, print a summary, and return whether all passed."""
    started = time.monotonic()
    _install_side_by_side(checks)
    paths = {check.name: check.install() for check in checks}
    installed = time.monotonic()
    live = lanes == 1 or len(checks) == 1

    with ThreadPoolExecutor(lanes) as pool:
        results = list(
            pool.map(lambda check: _run(check, paths[check.name], pytest_arguments, live), checks)
        )

    print(f"\n{'installs':<20}{installed - started:5.0f} s")
    for result in results:
        verdict = f"{result.failed} FAILED" if result.failed else "ok"
        print(f"{result.name:<20}{result.seconds:5.0f} s {result.passed:6}  {verdict}")
    print(f"{'in all':<20}{time.monotonic() - started:5.0f} s")
    failed = sum(result.failed for result in results)
    print(f"{sum(result.passed for result in results)} passed, {failed} failed")
    return not failed


def _install_side_by_side(checks: Sequence[Check]) -> None:
    """Downloads and the three package managers need not wait for each other."""
    needs = {need: None for check in checks for need in (*check.needs, check.environment.install)}
    with ThreadPoolExecutor(len(needs)) as pool:
        list(pool.map(lambda need: need(), needs))


def _run(check: Check, path: str, pytest_arguments: Sequence[str], live: bool) -> Result:
    print(f"--- {check.title}: started\n", end="", flush=True)
    started = time.monotonic()
    prefix = [] if check.uses_registries else isolation_prefix()
    variables = {
        **checkout_variables(),
        "PATH": path,
        "PYTHONUNBUFFERED": "1",
        "COVERAGE_FILE": os.fspath(ROOT / f".coverage-{check.name}"),
    }
    lines, succeeded = [], True
    for command in check.command_lines(pytest_arguments):
        with subprocess.Popen(
            [*prefix, *command],
            cwd=ROOT,
            env=variables,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
        ) as process:
            for line in process.stdout or ():
                lines.append(line)
                if live:
                    print(line, end="", flush=True)
        succeeded = succeeded and process.returncode == 0

    heading = f"--- {check.title}: {'passed' if succeeded else 'FAILED'}\n"
    sys.stdout.write(heading if live else heading + "".join(lines))
    sys.stdout.flush()
    passed, failed = _count_tests(lines) if isinstance(check, Suite) else (int(succeeded), 0)
    return Result(check.title, passed, max(failed, int(not succeeded)), time.monotonic() - started)


def _count_tests(lines: Sequence[str]) -> tuple[int, int]:
    """Read pytest's closing line. A skipped test proves nothing, so it counts as failed."""
    closing = next((line for line in reversed(lines) if re.search(r" in [\d.]+s", line)), "")
    counts = {word: int(number) for number, word in re.findall(r"(\d+) (\w+)", closing)}
    bad = sum(counts.get(word, 0) for word in ("failed", "error", "errors", "skipped"))
    return counts.get("passed", 0), bad
