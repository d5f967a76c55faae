"""One table's loop: input -> rules -> store -> publish. It has no sockets and never waits."""

import logging
import math
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import cached_property, partial
from typing import TYPE_CHECKING

from ..board.foreign import ForeignSensor
from ..board.messages import BoardTopics
from ..board.tracker import BoardTracker
from ..party import gate
from ..protocol import commands, limits, topics
from ..protocol.bridge import BridgeInfo
from ..protocol.commands import Reply
from ..protocol.topics import Message
from ..rules import clock, engine, guards, records
from ..rules.events import Event, RefusedError
from ..rules.game import IN_ATTEMPT, Game, Phase
from ..rules.inputs import BridgeBack, Fact, Seen, Stalled, StorageFailed
from ..rules.position import VERDICTS
from ..rules.table import Table
from ..store import replies
from ..store.database import Database, StoreError
from ..store.upkeep import Upkeep
from .announcer import Announcer, ModelOutlet, Outlet
from .keeper import Keeper
from .orders import Order, lease_of, make_order, seen_by
from .party_desk import PartyDesk
from .rate_limit import RateLimit
from .shelf import Shelf
from .views import timestamp

if TYPE_CHECKING:
    from .transit import GamesInTransit

_LOGGER = logging.getLogger(__name__)

# A crash gives a player back at most this much time.
_SAVE_CLOCK_EVERY = 1.0
_STALL_SECONDS = 3.0


class TableService:
    def __init__(
        self,
        table_topics: topics.Topics,
        info: BridgeInfo,
        database: Database,
        foreign_sensors: Iterable[ForeignSensor] = (),
        monotonic: Callable[[], float] = time.monotonic,
        wall_clock: Callable[[], datetime] = lambda: datetime.now(UTC),
    ) -> None:
        self.topics = table_topics
        self._command_topic = table_topics.full(topics.COMMAND)
        self._shelf = Shelf(info.of_this_bridge(), database)
        self._keeper = Keeper(database)
        self._table = self._keeper.load()
        self.upkeep = Upkeep(database, lambda: self.game_under_way, monotonic)
        self._announcer = Announcer(table_topics, wall_clock)
        self.epoch = self._announcer.epoch
        self._party = PartyDesk(
            database, self._shelf, self._announcer, lambda: timestamp(wall_clock())
        )
        self._board_topics = BoardTopics(table_topics, foreign_sensors)
        self._board = BoardTracker()
        self._monotonic, self._wall_clock = monotonic, wall_clock
        self._blind_since = self._saved_at = monotonic()
        self._command_limit = RateLimit(limits.COMMAND_BURST, limits.COMMANDS_PER_SECOND)
        self._complaint_limit = RateLimit(5, 0.1)

    @property
    def subscriptions(self) -> list[str]:
        return [*self._board_topics.subscriptions, self._command_topic]

    @property
    def next_alarm(self) -> float | None:
        """When `tick` should be called, on the monotonic clock."""
        alarms = (
            clock.next_alarm(self._table),
            self._board.silence_alarm,
            self._announcer.state_alarm,
            self._announcer.records_alarm,
            self._party.alarm,
            self._save_alarm,
        )
        return min((alarm for alarm in alarms if alarm is not None), default=None)

    @property
    def game_under_way(self) -> bool:
        return self._table.game_under_way

    @property
    def judges_by_own_clock(self) -> bool:
        """Whether a tick may bring a verdict, and so should wait for a sign of the broker."""
        game = self._table.game
        return game is not None and game.phase in IN_ATTEMPT and not game.uses_stamps

    def connect(self, outlet: Outlet | ModelOutlet, retained: Iterable[Message]) -> None:
        now = self._monotonic()
        self._board = BoardTracker()
        if self._table.game is not None and self._table.game.uses_stamps:
            self._board.expect_heartbeat(now)
        facts: list[Fact] = [BridgeBack(self._blind_since)]
        for message in retained:
            facts += self._read_board(message, now)
        self._announcer.outlet = outlet
        self._announcer.start_afresh()
        self._observe(facts, now, urgent=True)
        self._announce_presence()

    def announce_again(self) -> None:
        """Put the retained topics right after somebody else wrote to them."""
        self._announcer.start_afresh()
        self._announcer.step(self._table, [], self._monotonic(), urgent=True)
        self._announce_presence()

    def disconnect(self) -> None:
        self._announcer.outlet = None
        self._blind_since = min(self._monotonic(), self.next_alarm or math.inf)
        if self._save_alarm is not None:
            self._try_to_save(self._table, self._blind_since)

    def receive(self, message: Message, at: float | None = None) -> None:
        """`at` is when the message arrived, so that its wait in a queue changes no verdict."""
        now = self._monotonic() if at is None else at
        self._notice_stall(now)
        if message.topic != self._command_topic:
            if facts := self._read_board(message, now):
                self._observe(facts, now)
        elif not message.retained:
            self._answer(message.payload, now)
        self._announcer.flush()

    def receive_without_disk(self, message: Message, at: float) -> Callable[[], None] | None:
        """Do as much of `receive` as needs no disk, and send a buzz's early cue.

        Returns the rest, if there is any. Call that before anything else.
        """
        if message.topic == self._command_topic or self._stalled_since(at) is not None:
            return partial(self.receive, message, at)
        if not (facts := self._read_board(message, at)):
            return None
        outcome = engine.observe(self._table, facts, at)
        self._announcer.cue(outcome.events, outcome.table, topics.EARLY_CUE)

        def rest() -> None:
            self._keep(outcome, at)
            self._announcer.flush()

        if outcome.events or outcome.table.game != self._table.game:
            return rest
        rest()
        return None

    def tick(self, at: float | None = None) -> None:
        """Let time pass until `at`. Every message that arrived before then must be in."""
        now = self._monotonic() if at is None else at
        self._notice_stall(now)
        self._observe(self._board.check_silence(now), now)
        if (due := self._save_alarm) is not None and now >= due:
            self._try_to_save(self._table, now)
        if (due := self._announcer.records_alarm) is not None and now >= due:
            self._announce_records()
        if (due := self._party.alarm) is not None and now >= due:
            self._catch_up_party(now)
        self._announcer.flush()

    @property
    def _save_alarm(self) -> float | None:
        game = self._table.game
        if game is None or game.phase is not Phase.OPERATING:
            return None
        timed = game.attempt.limit is not None or game.full_vitals is not None
        return self._saved_at + _SAVE_CLOCK_EVERY if timed else None

    def _stalled_since(self, now: float) -> float | None:
        due = self.next_alarm if self.judges_by_own_clock else None
        return due if due is not None and now - due > _STALL_SECONDS else None

    def _notice_stall(self, now: float) -> None:
        if (since := self._stalled_since(now)) is not None:
            self._observe([Stalled(since)], now)

    def _read_board(self, message: Message, now: float) -> list[Fact]:
        facts: list[Fact] = []
        try:
            for read in self._board_topics.read(*message):
                facts += self._board.take(read, now)
        except RefusedError as problem:
            self._complain(f"Ignored a message on {message.topic[:200]!r}: {problem}")
        return facts

    def _observe(self, facts: Sequence[Fact], now: float, *, urgent: bool = False) -> None:
        self._keep(engine.observe(self._table, facts, now), now, urgent=urgent)

    def _keep(self, outcome: engine.Outcome, now: float, *, urgent: bool = False) -> None:
        table, events = outcome
        changed = table.game != self._table.game
        if changed and not self._try_to_save(table, now):
            unmoved = replace(self._table, sensors=table.sensors, screens=table.screens)
            table, events = engine.observe(unmoved, [StorageFailed()], now)
        self._adopt(table, events, now, urgent=urgent or changed)

    def _answer(self, payload: bytes, now: float) -> None:
        command_id = None
        try:
            fields = commands.read_fields(payload)
            command_id = commands.read_id(fields)
            database = self._keeper.database
            earlier = None if command_id is None else replies.recall(database, command_id)
            if not self._command_limit.allows(now) and earlier is None:
                raise RefusedError(
                    "rate_limited", f"Over {limits.COMMANDS_PER_SECOND} commands a second."
                )
            if earlier is None:
                reply = self._obey(fields, command_id, now)
            else:
                reply = Reply.model_validate_json(earlier)
        except RefusedError as refusal:
            reply = Reply.refusing(command_id, refusal)
        except StoreError as error:
            self._complain(str(error))
            reply = Reply.refusing(command_id, RefusedError("storage_failed", str(error)))
        self._announcer.publish(topics.REPLY, reply)

    def _obey(
        self, fields: dict[str, object], command_id: commands.CommandId | None, now: float
    ) -> Reply:
        try:
            command = commands.read_command(fields)
            gate.admit(command, self._table)
            # These change nothing that a repeat could change twice, so no reply is stored.
            if isinstance(command, commands.Lease):
                if not gate.is_onlooker(command, self._table):
                    self._observe([lease_of(command)], now)
                return Reply(id=command_id, ok=True)
            if isinstance(command, commands.ListPlayers):
                players = self._keeper.ranked_players(command.offset, command.limit)
                return Reply(id=command_id, ok=True, players=players)
            if isinstance(command, commands.ExportGames | commands.ImportGames):
                return self._move_games(command, now)
            if isinstance(command, commands.PartyWaiting):
                return self._party.waiting(command)
            if isinstance(command, commands.PartyCommand):
                return self._host_party(command, now)
            if isinstance(command, commands.EditionCommand):
                return self._change_editions(command)
            with self._keeper.database.explaining():
                order = make_order(command, self._shelf.info, self._keeper.database)
            self._observe((), now)
            seen: Seen | None = seen_by(command)
            guards.check(self._table.game, seen_by(command))
            gate.check_speed(command, self._table, now)
            if (table := gate.table_for(command, self._table)) is not self._table:
                self._party.catch_up(self._table, now)
                seen = None
            # The engine checks again: the command may be the first word since a deadline passed.
            table, events = engine.obey(table, order.command, now, seen=seen)
        except RefusedError as refusal:
            reply = Reply.refusing(command_id, refusal)
            self._keeper.remember_refusal(reply)
            return reply
        reply = Reply(id=command_id, ok=True)
        self._save(table, now, order, reply)
        self._adopt(table, events, now, urgent=True)
        self._announcer.records_changed(now)
        return reply

    def _host_party(self, command: commands.PartyCommand, now: float) -> Reply:
        self._observe((), now)
        self._party.catch_up(self._table, now)
        guards.check(self._table.game, seen_by(command))
        party, table, events, reply = self._party.plan(command, self._table, now)
        time = timestamp(self._wall_clock())
        self._keeper.save(table, now, time, None, reply, lambda: self._party.store(party))
        self._adopt(table, events, now, urgent=True)
        self._party.adopt(party)
        return reply

    def _catch_up_party(self, now: float) -> None:
        try:
            self._party.catch_up(self._table, now)
        except StoreError as error:
            self._complain(str(error))

    def _change_editions(self, command: commands.EditionCommand) -> Reply:
        reply = Reply(id=command.id, ok=True)
        self._shelf.obey(command, reply)
        self._announce_info()
        return reply

    @cached_property
    def _transit(self) -> "GamesInTransit":
        """Loaded late, since most tables never move."""
        from .transit import GamesInTransit

        return GamesInTransit(self._keeper.database)

    def _move_games(
        self, command: commands.ExportGames | commands.ImportGames, now: float
    ) -> Reply:
        if self.game_under_way:
            raise RefusedError("game_under_way", "A game is under way. Finish or abort it first.")
        if isinstance(command, commands.ExportGames):
            return Reply(id=command.id, ok=True, part=self._transit.give(command))
        if self._transit.take(command):
            self._shelf.drop_copies()
            self._keeper = Keeper(self._keeper.database)
            self._party.load()
            table = replace(self._keeper.load(), sensors=self._table.sensors)
            self._adopt(table, [], now, urgent=True)
            self._announce_presence()
        return Reply(id=command.id, ok=True)

    def _adopt(self, table: Table, events: list[Event], now: float, *, urgent: bool) -> None:
        before, self._table = self._table.game, table
        self._announcer.cue(events, table)
        self._party.table_changed(table, now)
        told: Iterable[Event] = events
        if events and table.game is not None and table.game.guest is None:
            if before is None or records.counted(before) != records.counted(table.game):
                self._announcer.records_changed(now)
            told = self._with_honours(events, before, table.game)
        self._announcer.step(table, told, now, urgent=urgent)
        for event in events:
            _LOGGER.debug("%s: %s", self.topics.table, event)

    def _with_honours(
        self, events: list[Event], before: Game | None, game: Game
    ) -> Iterator[Event]:
        """Add personal bests and stickers. A verdict goes out before they are looked up."""
        ahead = int(events[0].type in VERDICTS)
        yield from events[:ahead]
        try:
            events = self._keeper.with_personal_bests(events, game)
            events = self._keeper.with_stickers(events, before, game)
        except StoreError as error:
            self._complain(str(error))
        yield from events[ahead:]

    def _save(
        self, table: Table, now: float, order: Order | None = None, reply: Reply | None = None
    ) -> None:
        self._saved_at = now
        self._keeper.save(table, now, timestamp(self._wall_clock()), order, reply)

    def _try_to_save(self, table: Table, now: float) -> bool:
        try:
            self._save(table, now)
        except StoreError as error:
            self._complain(str(error))
            return False
        return True

    def _announce_presence(self) -> None:
        self._announce_records()
        self._catch_up_party(self._monotonic())
        self._party.announce()
        self._announce_info()
        self._announcer.send(topics.BRIDGE_STATUS, "online", retain=True)
        self._announcer.flush()

    def _announce_info(self) -> None:
        self._announcer.publish(topics.BRIDGE_INFO, self._shelf.info, retain=True)

    def _announce_records(self) -> None:
        self._announcer.records_alarm = None
        try:
            self._announcer.records(self._keeper.records())
        except StoreError as error:
            self._complain(str(error))

    def _complain(self, problem: str) -> None:
        if self._complaint_limit.allows(self._monotonic()):
            _LOGGER.warning("%s: %s", self.topics.table, problem)
