"""Games from the host binary, through a real Home Assistant's ESPHome integration. No broker."""

import sqlite3
import time
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime

import pytest

from operation_bridge.board.tracker import SILENCE_SECONDS
from testbed.home_assistant import HomeAssistant
from testbed.home_assistant.card_spy import CardSpy
from testbed.home_assistant.flows import CONFIG_FLOW, TableEntry, add_integration
from testbed.ports import HOST, is_listening
from testbed.table import Table
from testbed.waiting import wait_for
from tests.firmware.host_build import Script
from tests.firmware.linked_board import LinkedBoard

VERDICTS = ("success", "buzz", "time_up")
PIECES = ["wish_bone", "funny_bone", "spare_ribs"]
# Home Assistant waits longer and longer between its tries to reconnect.
RECONNECT = 90


@dataclass
class Home:
    ha: HomeAssistant
    board: LinkedBoard
    table: Table
    marks: int = 0

    def recorded_rows(self):
        """Names each row, once the recorder has stored all that came before."""
        self.ha.admin.post("/api/events/test_mark")
        self.marks += 1
        # The recorder notes its own statistics every five minutes, with or without a table.
        query = """SELECT time_fired_ts, event_types.event_type
            FROM events JOIN event_types USING (event_type_id)
            WHERE event_types.event_type NOT LIKE 'recorder%statistics_generated'
            UNION ALL SELECT last_updated_ts, states_meta.entity_id
            FROM states JOIN states_meta USING (metadata_id) ORDER BY 1"""
        file = self.ha.folder / "home-assistant_v2.db"

        def read():
            with closing(sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True)) as database:
                rows = database.execute(query).fetchall()
            others = [row for row in rows if row[1] != "test_mark"]
            return others if len(rows) - len(others) == self.marks else None

        return wait_for(read, "the recorder to catch up")

    def heartbeat(self):
        states = self.ha.admin.states().values()
        return next(s["state"] for s in states if s["entity_id"].endswith("_heartbeat"))


def offer(admin):
    flows = admin.ws("config_entries/flow/progress")
    return next((flow for flow in flows if flow["handler"] == "operation"), None)


@pytest.fixture(scope="module")
def home(linked_program, tmp_path_factory):
    """What a user does: add the board to ESPHome, and confirm Operation's offer."""
    folder = tmp_path_factory.mktemp("home")
    board = LinkedBoard(linked_program, folder / "flash")
    board.power_on()
    try:
        with HomeAssistant(folder / "ha", yaml="recorder: {commit_interval: 0}\n") as ha:
            admin = ha.admin
            entry = TableEntry.built_in(admin)
            wait_for(lambda: is_listening(board.port), "the board to start")
            add_integration(admin, "esphome", {"host": HOST, "port": board.network.port})
            flow = f"{CONFIG_FLOW}/{wait_for(lambda: offer(admin), 'the offer')['flow_id']}"
            assert admin.post(flow, {"table": entry.entry_id})["reason"] == "board_connected"
            with CardSpy(admin, {"den": entry.device_id}) as spy:
                home = Home(ha, board, Table(spy))
                wait_for(lambda: home.table.state["board"]["online"], "the board to report")
                board.play(Script().drop(0))
                wait_for(lambda: home.table.state["board"]["tray"] is False, "the tray")
                yield home
            assert "mqtt" not in admin.ws("get_config")["components"]
            assert ha.complaints() == []
    finally:
        board.power_off()
        board.network.close()


def start(home, **settings):
    if home.table.state["phase"] not in ("idle", "finished"):
        home.table.command("abort")
    usual = {"players": ["Ada", "Ben"], "ailments": PIECES, "handover": 1, "seed": 1}
    home.table.command("start", **usual | settings)
    return home.table.spy.mark()


def verdicts(home, since):
    return [event["type"] for event in home.table.events(since) if event["type"] in VERDICTS]


def operate(home, script):
    """Waits for the next attempt, moves the hands, and returns the attempt and its verdict."""
    attempt = home.table.wait_for_phase("operating", RECONNECT)["attempt"]
    assert not attempt["touch_by_hand"]
    since = home.table.spy.mark()
    home.board.play(script)
    [verdict] = wait_for(lambda: verdicts(home, since), "a verdict")
    wait_for(lambda: (home.table.state["attempt"] or {}).get("number") != attempt["number"], "it")
    return attempt, verdict


def into_the_tray():
    return Script().drop(100)


def test_a_whole_game_with_no_taps_and_then_nothing_for_the_recorder(home):
    flicker = into_the_tray()
    for pulse in range(9):
        flicker.touch(pulse * 10, 8)
    lit_for_seconds_on_the_way_out = Script().touch(50, 2000).drop(100)
    hands = [flicker, lit_for_seconds_on_the_way_out, into_the_tray(), into_the_tray()]

    since = start(home)
    played = [operate(home, script) for script in hands]

    state = home.table.wait_for_phase("finished")
    assert verdicts(home, since) == ["success", "buzz", "success", "success"]
    for player in state["players"]:
        won = [a["fee"] for a, call in played if call == "success" and a["seat"] == player["seat"]]
        assert player["score"] == sum(won)

    def quiet():
        before = home.recorded_rows()
        time.sleep(1)
        return home.recorded_rows() == before and before

    wait_for(lambda: home.heartbeat() == "off", "the board to rest")
    rows = wait_for(quiet, "the end of the game to be recorded")
    # An absence takes time to show: several heartbeats, and the silence that means an outage.
    time.sleep(SILENCE_SECONDS + 1)
    assert home.recorded_rows()[len(rows) :] == []
    assert home.table.state["board"]["online"]


@contextmanager
def reboot(board):
    board.power_off()
    yield
    board.power_on()


@contextmanager
def lose_the_connection(board):
    board.network.go_down()
    board.play(Script().touch(0, 50).drop(20))
    board.network.hang_up()
    yield
    board.network.come_back()


@contextmanager
def lose_the_wifi(board):
    """Nobody is told, the time limit passes, and what the hands did arrives afterwards."""
    board.network.go_down()
    board.play(Script().touch(0, 50).drop(2000))
    yield
    board.network.come_back()


def test_a_game_in_which_every_attempt_is_interrupted_calls_nothing_wrongly(home):
    table = home.table
    since = start(home, time_limit=5)
    for fault in (reboot, lose_the_connection, lose_the_wifi):
        state, mark = table.wait_for_phase("operating"), table.spy.mark()
        before, ends_at = state["attempt"], datetime.fromisoformat(state["timer"]["ends_at"])
        with fault(home.board):
            left_when_struck = (ends_at - datetime.now(UTC)).total_seconds()
            table.wait_for_event("paused", mark)
        table.wait_for_event("resumed", mark, RECONNECT)

        assert table.state["timer"]["remaining"] > left_when_struck - 0.2, fault.__name__
        assert verdicts(home, mark) == [], fault.__name__
        again, verdict = operate(home, into_the_tray())
        assert (again["seat"], again["ailment"]) == (before["seat"], before["ailment"])
        assert verdict == "success"

    table.wait_for_phase("finished")
    assert verdicts(home, since) == ["success"] * 3
