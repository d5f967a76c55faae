"""What one table's bridge costs: to start, at rest, and under a flooding board."""

import statistics
import time
from collections.abc import Iterator
from pathlib import Path

import psutil

from operation_bridge.simulator.board import VirtualBoard
from testbed.bench.figures import Figure, percentile
from testbed.board import plug_in_board
from testbed.bridge import Bridge
from testbed.broker import Broker
from testbed.flood import Flood
from testbed.spy import Spy
from testbed.table import Table

ANSWERS = ("operation/+/state", "operation/+/reply", "operation/+/bridge/status")


def measure_footprint(folder: Path, samples: int) -> Iterator[Figure]:
    """Measure one bridge process."""
    with Broker(folder / "broker") as broker, Spy(broker, *ANSWERS) as spy:
        bridge, table = Bridge(folder / "bridge", broker), Table(spy)
        starts = [time_start(bridge, spy) for _ in range(samples // 10)]
        worst = f"worst {max(starts):.2f}"
        yield Figure("One table: ready, median", statistics.median(starts), " s", 1.5, worst)

        with bridge:
            process = psutil.Process(bridge.pid)
            table.referee_a_game()
            yield Figure(
                "One table: processor at rest",
                idle_share(process, plug_in_board(table), samples / 4),
                "%",
                0.5,
            )
            yield Figure("One table: memory after a game", megabytes(process), " MB", 70)

        with Bridge(folder / "flooded", broker, tables=["hall", "attic"]) as bridge:
            yield from _flood(bridge, spy, seconds=samples / 5)


def time_start(bridge: Bridge, spy: Spy) -> float:
    """Return the seconds from launching a bridge to its `online`, and stop it again."""
    status = f"operation/{bridge.tables[0]}/bridge/status"
    since, launched = spy.mark(), time.perf_counter()
    with bridge.launch():
        online = spy.expect(status, lambda message: message.text == "online", since=since)
    return online.arrived - launched


def idle_share(process: psutil.Process, board: VirtualBoard, seconds: float) -> float:
    """Return the share of a core, in per cent, with a board that sends its heartbeat."""
    time.sleep(1)
    process.cpu_percent()
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        board.tick()
        time.sleep(0.1)
    return process.cpu_percent()


def _flood(bridge: Bridge, spy: Spy, seconds: float) -> Iterator[Figure]:
    process = psutil.Process(bridge.pid)
    tables = [Table(spy, name) for name in bridge.tables]

    def play_for(duration: float) -> list[list[float]]:
        end, taken = time.monotonic() + duration, [list[float]() for _ in tables]
        while time.monotonic() < end:
            for table, times in zip(tables, taken, strict=True):
                times += table.referee_a_game()
            time.sleep(0.5)
        return taken

    with Spy(bridge.broker, "nothing") as board, Flood(Table(board, tables[0].name)) as flood:
        play_for(seconds / 2)  # until SQLite's cache and the remembered replies are full
        before, sent = megabytes(process), flood.sent
        flooded, beside = play_for(seconds)
        growth, messages = megabytes(process) - before, flood.sent - sent
    yield Figure("Flood: memory growth", growth, " MB", 1, f"{messages:,} messages")
    yield Figure("Flood: a command at that table, p99", percentile(flooded, 99), " ms")
    yield Figure("Flood: a command at another table, p99", percentile(beside, 99), " ms")


def megabytes(process: psutil.Process) -> float:
    """Return its resident memory."""
    return process.memory_info().rss / 1e6
