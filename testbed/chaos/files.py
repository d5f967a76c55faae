"""Rounds of harm to the stored games: no finished game may be lost without saying so.

Each round plays games, kills the host, and harms every table's files in another way. Then each
table must have all its games, or a repair issue that owns up to the loss and can be settled.
"""

import random
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from testbed.chaos.journal import Journal
from testbed.chaos.rig import Rig, running_rig
from testbed.home_assistant.card_spy import CardSpy
from testbed.spy import Json
from testbed.table import Table
from testbed.waiting import wait_for

FIX = "/api/repairs/issues/fix"
LOCKED = "lock the database"
# Long enough, at times, for the checkpoint and the snapshot that follow a game.
LONGEST_REST = 3.0
Harm = Callable[[Path, random.Random], object]


def _cut(file: Path, dice: random.Random) -> None:
    if content := file.exists() and file.read_bytes():
        file.write_bytes(content[: dice.randrange(len(content))])


def _flip(file: Path, dice: random.Random) -> None:
    if content := file.exists() and bytearray(file.read_bytes()):
        for _ in range(8):
            content[dice.randrange(len(content))] ^= 1 << dice.randrange(8)
        file.write_bytes(content)


def _log(database: Path) -> Path:
    return Path(f"{database}-wal")


HARMS: dict[str, Harm] = {
    "empty the database": lambda file, _: file.write_bytes(b""),
    "truncate the database": _cut,
    "flip bits in the database": _flip,
    "delete the database": lambda file, _: file.unlink(),
    "truncate the log": lambda file, dice: _cut(_log(file), dice),
    "flip bits in the log": lambda file, dice: _flip(_log(file), dice),
    "delete the log": lambda file, _: _log(file).unlink(missing_ok=True),
    "fill the lock file with junk": lambda file, dice: file.with_suffix(".lock").write_bytes(
        dice.randbytes(5000)
    ),
    LOCKED: lambda *_: None,
    "nothing": lambda *_: None,
}
HARMLESS = ("fill the lock file with junk", LOCKED, "nothing")


class Shelf:
    """One table's stored games, seen as a family sees them."""

    def __init__(self, rig: Rig, name: str, journal: Journal) -> None:
        self.name, self.file = name, rig.data_dir / f"{name}.sqlite3"
        self._admin, self._entry, self._journal = rig.ha.admin, rig.entries[name], journal
        self._phase = self._entry.entities()["sensor.phase"]
        self._games = 0

    @property
    def served(self) -> bool:
        """Whether it can be played."""
        state = self._admin.states().get(self._phase)
        return state is not None and state["state"] != "unavailable"

    def play(self, games: int) -> None:
        """Finish some more games."""
        with self._screen() as table:
            for _ in range(games):
                if table.state["phase"] != "idle":
                    table.command("abort")  # a restored file may hold half a game
                table.command("start", players=["Ada"], ailments=["wish_bone"], handover=None)
                table.command("begin")
                table.command("succeed")
            self._games += games
            wait_for(lambda: self._recorded(table) == self._games, f"{self._games} games")
        self._journal.count("games", games)

    def audit(self, harm: str) -> None:
        """After a restart, hold what is left against what was played and what was said."""
        wait_for(lambda: self.served or self._issue(), f"{self.name} to be served, or an issue")
        if self.served and self._count() < self._games:
            wait_for(self._issue, f"a word about the games that {self.name} lost")
        said = None
        if issue := self._issue():
            said = self._settle(issue)
            if harm in HARMLESS:
                self._journal.violation(f"{self.name}: sound files were called damaged")
        wait_for(lambda: self.served, f"{self.name} to be served")
        lost = self._games - (left := self._count())
        self._journal.note(f"{self.name}: {harm}: lost {lost} of {self._games}, said {said}")
        if lost < 0 or (said is not None and said.isdecimal() and lost > int(said)):
            self._journal.violation(f"{self.name}: {harm}: lost {lost} games, said {said}")
        self._journal.count("games lost, and said so", lost)
        self._journal.count("tables that lost games" if lost else "tables that lost no game")
        self._games = left

    def _issue(self) -> Json | None:
        issues = self._admin.ws("repairs/list_issues")["issues"]
        return next((i for i in issues if i["issue_id"] == f"storage_{self._entry.entry_id}"), None)

    def _settle(self, issue: Json) -> str:
        """Restore if that is offered, and return how many games the issue called lost."""
        flow = self._admin.post(FIX, {"handler": "operation", "issue_id": issue["issue_id"]})
        done = self._admin.post(
            f"{FIX}/{flow['flow_id']}", {"next_step_id": flow["menu_options"][0]}
        )
        if done["type"] != "create_entry":
            self._journal.violation(f"{self.name}: the repair ended in {done}")
        self._journal.count(f"repairs by {flow['menu_options'][0]}")
        return str(issue["translation_placeholders"]["lost"])

    def _count(self) -> int:
        with self._screen() as table:
            return self._recorded(table)

    @staticmethod
    def _recorded(table: Table) -> int:
        records = wait_for(lambda: table.spy.latest(table.topic("records")), "the records")
        return int(records.json["games_played"])

    @contextmanager
    def _screen(self) -> Iterator[Table]:
        with CardSpy(self._admin, {self.name: self._entry.device_id}) as spy:
            yield Table(spy, self.name)


def run_file_faults(folder: Path, seed: int, host: str, rounds: int) -> Journal:
    """Do every harm once in each round."""
    journal, dice = Journal(), random.Random(seed)
    names = [f"table{number}" for number in range(len(HARMS))]
    with running_rig(folder, host, names) as rig:
        try:
            shelves = [Shelf(rig, name, journal) for name in names]
            if rig.built_in:
                rig.ha.restart()
            while rounds and not journal.violations:
                _round(rig, shelves, journal, dice)
                rounds -= 1
        finally:
            journal.write_trace(folder / "trace.log", ())
        for traceback in rig.tracebacks():
            journal.violation(traceback)
    return journal


def _round(rig: Rig, shelves: list[Shelf], journal: Journal, dice: random.Random) -> None:
    for shelf in shelves:
        shelf.play(dice.randint(1, 3))
    time.sleep(dice.choice([0, dice.uniform(0, LONGEST_REST)]))
    rig.host.kill()
    if not rig.built_in:
        wait_for(lambda: not any(shelf.served for shelf in shelves), "the bridge to be missed")

    harms = dict(zip(dice.sample(list(HARMS), len(HARMS)), shelves, strict=True))
    for harm, shelf in harms.items():
        journal.fault(harm, shelf.name)
        HARMS[harm](shelf.file, dice)
    with ExitStack() as locks:
        other_program = sqlite3.connect(harms[LOCKED].file, isolation_level=None)
        locks.enter_context(closing(other_program)).execute("BEGIN IMMEDIATE")
        told = rig.host.log.count("is locked")
        rig.host.launch()
        if rig.built_in:
            rig.ha.wait_until_ready()
        harms["nothing"].audit("nothing")
        wait_for(lambda: _lock_is_named(rig, harms[LOCKED], told), "a word about the lock")
    for harm, shelf in harms.items():
        if harm != "nothing":
            shelf.audit(harm)


def _lock_is_named(rig: Rig, shelf: Shelf, told_before: int) -> bool:
    if not rig.built_in:
        return rig.host.log.count("is locked") > told_before
    found = rig.ha.admin.ws("config_entries/get_single", entry_id=rig.entries[shelf.name].entry_id)
    return "locked" in str(found["config_entry"])
