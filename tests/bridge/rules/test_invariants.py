"""Whatever happens at the table, in whatever order, these hold."""

import tempfile
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from operation_bridge.rules.modes import DEFAULT_MODE, MODES
from tests.bridge.playroom import TWELVE, Playroom

PIECES = TWELVE[-5:]
NAMES = ["Ada", "Ben", "Cy", "Di", "Ed", "Flo", "Gus"]
pieces = st.sampled_from(PIECES)
games = st.fixed_dictionaries(
    {
        "players": st.integers(1, 6),
        "mode": st.sampled_from([DEFAULT_MODE, *MODES]),
        "played_on": st.sampled_from(["toy", "toy", "screen"]),
        "time_limit": st.sampled_from([None, 2]),
        "handover": st.sampled_from([None, 0, 1]),
        "settle": st.sampled_from([0, 1]),
        "seed": st.integers(0, 99),
    }
)


def position(state):
    attempt = state["attempt"] or {}
    turn = attempt.get("seat"), attempt.get("role")
    card = None if MODES[state["game"]["mode"]].traits.free_choice else attempt.get("ailment")
    return state["players"], state["remaining"], state["game"]["retired"], turn, card


class AnEveningOfPlay(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.room = Playroom(Path(self.folder.name))
        self.events_read = 0
        self.ledger = []

    @initialize(game=games, board=st.sampled_from(["none", "contact", "plain", "stamped"]))
    def sit_down(self, game, board):
        if board == "stamped":
            self.room.plug_in(PIECES)
        elif board != "none":
            self.room.wire(*(PIECES if board == "plain" else []))
        self.room.command("set_player", player={"name": "Ben", "forgiven_touches": 1})
        self.start(game)

    @rule(game=games)
    def start(self, game):
        count = 1 if MODES[game["mode"]].traits.solo else game["players"]
        self.room.ask({"action": "start", **game, "players": NAMES[:count], "ailments": PIECES})

    @rule(action=st.sampled_from(["begin", "touch", "pieces_in", "undo", "resume", "rematch"]))
    def command(self, action):
        self.room.ask(action)

    @rule(
        action=st.sampled_from(["pause", "finish", "abort"]),
        then=st.sampled_from(["resume", "undo", "touch"]),
    )
    def interrupt(self, action, then):
        self.room.ask(action)
        self.room.ask(then)

    @rule(
        action=st.sampled_from(["succeed", "fail", "skip", "retire"]),
        piece=pieces,
        undo=st.booleans(),
    )
    def call(self, action, piece, undo):
        room, before = self.room, self.room.state
        if not room.attempt:
            return
        ailment = piece if action == "retire" else room.target or piece
        reply = room.ask({"action": action, "attempt": room.attempt["number"], "ailment": ailment})
        if reply["ok"] and undo:
            room.command("undo")
            assert position(room.state) == position(before)

    @rule(name=st.sampled_from(NAMES), joins=st.booleans())
    def come_or_go(self, name, joins):
        self.room.ask(
            {"action": "join", "player": name} if joins else {"action": "leave", "name": name}
        )

    @rule(piece=st.none() | pieces, out=st.booleans())
    def move_piece(self, piece, out):
        piece = piece or (self.room.attempt and self.room.target) or PIECES[0]
        hands = self.room.board or self.room
        (hands.lift if out else hands.put_back)(piece)

    @rule()
    def touch(self):
        (self.room.board or self.room).touch()

    @rule(payload=st.sampled_from(["PRESS", "PRESS", "ON", "OFF", "unknown"]))
    def tray(self, payload):
        self.room.publish("board/tray", payload)

    @rule(action=st.sampled_from(["present", "confer", "buzz", "succeed", "choose"]), piece=pieces)
    def screen(self, action, piece):
        ailment = piece if action == "choose" else None
        attempt = self.room.attempt and self.room.attempt["number"]
        self.room.ask({"action": action, "attempt": attempt, "ailment": ailment})

    @rule(name=st.sampled_from(NAMES[:3]))
    def forget(self, name):
        self.room.ask({"action": "forget_player", "name": name})

    @rule(seconds=st.sampled_from([0.2, 1.2, 7]))
    def wait(self, seconds):
        self.room.wait(seconds)

    @rule(status=st.sampled_from(["online", "offline"]))
    def board_comes_or_goes(self, status):
        if self.room.board and status == "online":
            self.room.board.reboot()
        else:
            self.room.publish("board/status", status, retain=True)

    @rule()
    def bridge_crashes(self):
        before = self.room.state
        self.room.crash_and_restart(down_for=10)
        for kept in ("players", "remaining", "calls", "winners"):
            assert self.room.state[kept] == before[kept]

    @invariant()
    def money_equals_fees_paid(self):
        for event in self.room.events()[self.events_read :]:
            self.events_read += 1
            if event["type"] == "game_started":
                self.ledger = []
            elif event["type"] in ("success", "buzz", "time_up", "skipped", "retired"):
                self.ledger.append(event)
            elif event["type"] == "undone" and event["attempt"] is not None:
                self.ledger.pop()
        for player in self.room.state["players"]:
            paid = 0
            for entry in self.ledger:
                if entry["type"] == "success" and entry["player"] == player["name"]:
                    paid += 1 if entry["mode"] == "pick" else entry["fee"]
                elif entry["type"] in ("buzz", "time_up") and entry["mode"] == "flawless":
                    paid = 0
            assert player["score"] == paid

    @invariant()
    def no_card_is_lost_or_doubled(self):
        state = self.room.state
        if not state["game"]:
            return
        self.money_equals_fees_paid()
        cured = []
        for entry in self.ledger:
            if entry["type"] == "success":
                cured.append(entry["ailment"])
            elif entry["type"] in ("buzz", "time_up") and entry["mode"] == "flawless":
                cured = []
        known = [*state["remaining"], *filter(None, cured), *state["game"]["retired"]]
        assert len(known) == len(set(known))
        left = len(state["remaining"]) - state["unnamed"]
        assert left + len(cured) + len(state["game"]["retired"]) == len(PIECES)
        held = [card for player in state["players"] for card in player["specialist_cards"]]
        assert len(held) == len(set(held))
        assert set(held) <= set(state["remaining"])

    @invariant()
    def somebody_at_the_table_has_the_turn(self):
        if attempt := self.room.attempt:
            assert attempt["seat"] in [player["seat"] for player in self.room.state["players"]]

    def teardown(self):
        try:
            self.the_game_can_still_be_finished()
            numbers = [
                each["attempt"]["number"] for each in self.room.all("state") if each["attempt"]
            ]
            assert numbers == sorted(numbers)
        finally:
            self.room.database.close()
            self.folder.cleanup()

    def the_game_can_still_be_finished(self):
        room = self.room
        for _ in range(4 * len(PIECES)):
            if room.phase in ("idle", "finished"):
                return
            room.command("present")
            room.command("resume")
            if room.phase in ("setup", "replace"):
                room.command("pieces_in")
            else:
                ailment = room.target or room.state["remaining"][0]
                room.command("succeed", attempt=room.attempt["number"], ailment=ailment)
        raise AssertionError(f"wedged in {room.phase}")


TestAnEveningOfPlay = AnEveningOfPlay.TestCase
TestAnEveningOfPlay.settings = settings(max_examples=50, stateful_step_count=50)
