"""The command line of scripts/chaos."""

import argparse
import math
import secrets
import statistics
import sys
import tempfile
from pathlib import Path

from testbed.chaos.files import HARMS, run_file_faults
from testbed.chaos.journal import Journal, now
from testbed.chaos.rig import HOSTS
from testbed.chaos.run import PHASES, run_chaos
from testbed.machine import describe_machine

RECOVERY_TARGET = 5.0


def main() -> None:
    """Run, report, and exit with 1 if a promise was broken."""
    parser = argparse.ArgumentParser(
        prog="scripts/chaos", description="Play games while killing, wiping and jamming every part."
    )
    parser.add_argument(
        "--faults", type=int, default=1000, help="on each host (default: %(default)s)"
    )
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6))
    parser.add_argument("--host", choices=HOSTS, help="default: both, in turn")
    parser.add_argument("--files", action="store_true", help="harm the stored games instead")
    options = parser.parse_args()

    print(describe_machine())
    broken = False
    for host in [options.host] if options.host else HOSTS:
        folder = Path(tempfile.mkdtemp(prefix="operation-chaos-"))
        print(f"\nHost: {host}. Seed {options.seed}. Logs and trace.log go to {folder}", flush=True)
        if options.files:
            rounds = math.ceil(options.faults / len(HARMS))
            journal = run_file_faults(folder, options.seed, host, rounds)
        else:
            journal = run_chaos(folder, options.seed, host=host, faults=options.faults)
        _report(journal)
        broken |= bool(journal.violations)
    sys.exit(int(broken))


def _report(journal: Journal) -> None:
    print(f"\n{journal.faults.total()} faults in {(now() - journal.started) / 60:.1f} minutes")
    for kind, count in sorted(journal.faults.items()):
        print(f"{count:7} {kind}")
    if journal.phases:
        print(f"\n{'Tables struck in':<18}" + "".join(f"{phase:>10}" for phase in PHASES))
    for part in sorted({part for part, _ in journal.phases}):
        print(f"{part:<18}" + "".join(f"{journal.phases[part, phase]:10}" for phase in PHASES))
    print("\nChecked")
    for what, count in sorted(journal.tally.items()):
        print(f"{count:7} {what}")
    if journal.recoveries:
        print(f"\nSeconds until play was possible again (target: {RECOVERY_TARGET:g})")
    for what, seconds in sorted(journal.recoveries.items()):
        late = sum(taken > RECOVERY_TARGET for taken in seconds)
        print(
            f"  {what}: median {statistics.median(seconds):.1f}, worst {max(seconds):.1f}, "
            f"missed {late} of {len(seconds)}"
        )
    print(f"\n{len(journal.violations)} violations", *journal.violations[:20], sep="\n")


if __name__ == "__main__":
    main()
