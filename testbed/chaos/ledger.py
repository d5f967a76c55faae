"""Holds each state that the bridge publishes against what really happened at the table."""

from collections import Counter
from dataclasses import dataclass, field

from testbed.chaos.journal import Journal
from testbed.spy import Json

CALLS_IN_STATE = 10
CLOCK_TOLERANCE = 0.25


@dataclass
class Deed:
    """What a player did with one attempt, and the verdicts that would be fair."""

    name: str
    attempt: Json
    fair: set[str] = field(default_factory=set)


class Ledger:
    """One table's books."""

    def __init__(self, table: str, journal: Journal) -> None:
        self._table = table
        self._journal = journal
        self.deeds: dict[int, Deed] = {}  # by attempt number
        self.calls: dict[int, Json] = {}
        self.asked: Counter[str] = Counter()  # "start" and "skip" commands that may have acted
        self.seen: Counter[str] = Counter()
        self.earnings: Counter[str] = Counter()  # by name, over all games
        self._game: str | None = None
        self._game_calls: list[Json] = []
        self._over = True
        self._owed: tuple[Json, float] | None = None

    def audit(self, state: Json) -> None:
        """Check a state. States must come in the order in which they were made."""
        game = state["game"]["id"] if state["game"] else None
        if game != self._game:
            if not self._over:
                self.complain(f"the game {self._game} was lost")
            self._game, self._game_calls = game, []
            if game:
                self._acted("start")
        self._over = state["phase"] in ("idle", "finished")
        if game:
            for call in state["calls"]:
                if call["attempt"] not in self.calls:
                    self._enter(call)
            self._balance(state)
        if self._owed and self._owed[0]["epoch"] != state["epoch"]:
            self._check_clock(*self._owed, state)
            self._owed = None

    def owe(self, state: Json, seconds: float) -> None:
        """Expect the host's next run to leave this much time to the attempt in `state`."""
        self._owed = (state, seconds)

    def complain(self, text: str) -> None:
        """Record a violation at this table."""
        self._journal.violation(f"{self._table}: {text}")

    def _check_clock(self, before: Json, owed: float, after: Json) -> None:
        call = self.calls.get(before["attempt"]["number"])
        if call and call["type"] != "time_up":
            return  # judged in the last moment before the kill
        left = 0 if call else after["timer"]["remaining"]
        self._journal.count("clocks stopped by a kill")
        if left < owed - CLOCK_TOLERANCE:
            self.complain(f"charged for the gap: {owed:.2f} s were left, and then {left:.2f}")

    def _enter(self, call: Json) -> None:
        self.calls[call["attempt"]] = call
        self._game_calls.append(call)
        if call["type"] == "skipped":
            self._acted("skip")
            return
        self._journal.count("verdicts")
        deed = self.deeds.get(call["attempt"])
        if deed is None or call["type"] not in deed.fair:
            self.complain(f"wrong verdict {call} for {deed}")
        elif any(call[key] != deed.attempt[key] for key in ("seat", "ailment")):
            self.complain(f"{call} is not the attempt that was made, {deed}")
        elif call["type"] == "success":
            self.earnings[call["player"]] += deed.attempt["fee"]

    def _acted(self, action: str) -> None:
        self.seen[action] += 1
        if self.seen[action] > self.asked[action]:
            self.complain(f"{action} acted more often than it was asked for")
            self.asked[action] = self.seen[action]

    def _balance(self, state: Json) -> None:
        if state["calls"] != self._game_calls[-CALLS_IN_STATE:]:
            self.complain(f"calls were lost or changed: {state['calls']} after {self._game_calls}")
        successes = [call for call in self._game_calls if call["type"] == "success"]
        for player in state["players"]:
            earned = sum(call["fee"] for call in successes if call["seat"] == player["seat"])
            if player["score"] != earned:
                self.complain(f"{player['name']} has {player['score']} but earned {earned}")
        accounted = [call["ailment"] for call in successes] + state["remaining"]
        if sorted(accounted) != sorted(ailment["id"] for ailment in state["game"]["ailments"]):
            self.complain(f"an ailment was lost or paid twice: {accounted}")
