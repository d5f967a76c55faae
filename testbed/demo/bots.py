"""Bots for a built-in table. With no board to move, they call their own attempts."""

import threading
from collections.abc import Callable
from random import Random
from typing import Self

from rich.text import Text

from operation_bridge.protocol.event import EventMessage
from operation_bridge.protocol.state import AttemptView, GameView, State
from operation_bridge.rules.game import Phase
from operation_bridge.simulator.bot import plan_attempt
from operation_bridge.simulator.commentary import comment_on
from testbed.table import Table

PLAYERS = ("Bolt", "Gizmo", "Sprocket")
SKILL = 0.7
TIME_LIMIT = 30
APPLAUSE_SECONDS = 15.0


class Bots:
    """They play game after game while they are entered, and leave people's games alone."""

    def __init__(self, table: Table, say: Callable[[Text], None]) -> None:
        self._table, self._say = table, say
        self._chance = Random()
        self._commented = table.spy.mark()
        self._leaving = threading.Event()
        self._thread = threading.Thread(target=self._play, daemon=True)

    @property
    def _state(self) -> State:
        return State.model_validate(self._table.state)

    def _play(self) -> None:
        applause = 0.0
        while not self._leaving.wait(0.1):
            state = self._state
            if state.game is None or state.phase is Phase.FINISHED:
                if self._nothing_happens_for(applause):
                    options = {"time_limit": TIME_LIMIT, "played_on": "simulator"}
                    self._table.request("start", players=PLAYERS, **options)
                applause = APPLAUSE_SECONDS
            elif state.game.played_on == "simulator" and state.attempt and not state.paused:
                self._take_turn(state, state.game, state.attempt)
            self._comment()

    def _take_turn(self, state: State, game: GameView, attempt: AttemptView) -> None:
        if state.phase is Phase.OPERATING:
            ailment = next(each for each in game.ailments if each.id == attempt.ailment)
            plan = plan_attempt(self._chance, SKILL, ailment, game.ailments)
            if self._nothing_happens_for(plan.seconds):
                self._table.request("fail" if plan.touches else "succeed", attempt=attempt.number)

    def _nothing_happens_for(self, seconds: float) -> bool:
        before = self._state.phase
        for _ in range(int(seconds * 10)):
            self._comment()
            if self._leaving.wait(0.1) or self._state.phase is not before:
                return False
        return True

    def _comment(self) -> None:
        messages = self._table.spy.messages[self._commented :]
        self._commented += len(messages)
        for message in messages:
            if message.topic == self._table.topic("event"):
                event = EventMessage.model_validate(message.json)
                if line := comment_on(event, self._state):
                    self._say(line)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._leaving.set()
