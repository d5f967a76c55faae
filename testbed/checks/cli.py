"""The command line of scripts/test."""

from __future__ import annotations

import argparse
import os
import sys

from testbed.checks.catalog import CHECKS, Suite
from testbed.checks.runner import run_all
from testbed.install.steps import SetupError
from testbed.paths import ROOT


def main() -> None:
    """Run the named checks, or all of them."""
    by_name = {check.name: check for check in CHECKS}
    parser = argparse.ArgumentParser(
        prog="scripts/test",
        usage="%(prog)s [--lanes N] [CHECK ...] [-- PYTEST ARGUMENTS]",
        description="Install what is needed, then run lint, types and every test.",
    )
    parser.add_argument("names", nargs="*", metavar="CHECK", help=", ".join(sorted(by_name)))
    # Real servers and browsers wait a lot, so it takes four to keep even two cores busy.
    parser.add_argument("--lanes", type=int, default=4, help="checks at a time (default: 4)")
    words = sys.argv[1:]
    split = words.index("--") if "--" in words else len(words)
    options = parser.parse_args(words[:split])
    if unknown := [name for name in options.names if name not in by_name]:
        parser.error(f"no check is called {unknown[0]}; there are {', '.join(sorted(by_name))}")
    if options.lanes < 1:
        parser.error("--lanes must be 1 or more")

    os.chdir(ROOT)
    checks = [check for check in CHECKS if check.name in (options.names or by_name)]
    if words[split + 1 :]:
        # Arguments choose among a whole suite's tests, so its first part stands for all.
        checks = [check for check in checks if not (isinstance(check, Suite) and check.part > 1)]
    try:
        sys.exit(0 if run_all(checks, words[split + 1 :], options.lanes) else 1)
    except SetupError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
