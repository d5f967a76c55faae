"""Games played by the host binary, through Mosquitto, against the real bridge."""

import json
from functools import cache

import jsonschema
import pytest

from testbed.paths import ROOT
from testbed.waiting import wait_for
from tests.firmware.host_build import CAVITY_PINS, Script, full_patient
from tests.firmware.live_board import LiveBoard

VERDICTS = ("success", "buzz", "time_up")
# Hands move this long after they are told to, so that they are clearly inside the attempt.
REACTION = 20


@cache
def validator(name):
    schema = json.loads((ROOT / "docs" / "schemas" / f"{name}.json").read_bytes())
    return jsonschema.Draft202012Validator(schema)


def check_against_schemas(messages):
    """Returns the names of the schemas that it used."""
    used = set()
    for message in messages:
        name = message.topic.split("/")[2:4][-1].removeprefix("early_")
        if name == "status":
            assert message.text in ("online", "offline")
        elif message.payload or name not in ("cavity", "cue", "damage"):  # these may be empty
            validator(name).validate(message.json)
            used.add(name)
    return used


@pytest.fixture
def board(program, broker, table):
    board = LiveBoard(program, broker)
    board.power_on(full_patient())
    try:
        wait_for_readings(table, dict.fromkeys(CAVITY_PINS, True))
        yield board
    finally:
        board.power_off()
    assert {"contact", "cavity", "state"} <= check_against_schemas(table.spy.messages)


def wait_for_readings(table, expected):
    def agrees():
        seen = table.state["board"]
        readings = {ailment: on for ailment, on in seen["cavities"].items() if on is not None}
        return seen["online"] and seen["contact"] is False and readings == expected

    wait_for(agrees, f"the bridge to see {expected}")


def start(table, **options):
    return table.command("start", players=["Ada", "Ben"], handover=None, seed=1, **options)


def begin(table):
    table.wait_for_phase("ready")
    wait_for(lambda: not table.state["board"]["contact"], "the tweezers to leave the edge")
    return table.command("begin")["attempt"]


def verdict_on(script, board, table):
    since = table.spy.mark()
    board.play(script)
    event = table.spy.expect(
        table.topic("event"), lambda m: m.json["type"] in VERDICTS, since=since
    )
    return event.json["type"]


def scores(table):
    return {player["seat"]: player["score"] for player in table.state["players"]}


def clean_lift(ailment):
    return Script().lift(REACTION, ailment)


def lift_with_glitches(ailment):
    return clean_lift(ailment).touch(REACTION + 30, 0.02).touch(REACTION + 120, 0.02)


def short_touch_under_a_stall(_):
    return Script().stall(REACTION, 300).touch(REACTION + 150)


def scrape(_):
    script = Script()
    for skip in range(20):
        script.touch(REACTION + skip * 9, length=2)
    return script


def touch_on_the_way_out(ailment):
    # The loop stalls until the settling time is over, and still the touch must count.
    return clean_lift(ailment).stall(120, 600).touch(200).put_back(900, ailment)


def test_a_whole_classic_game(board, table):
    play_a_whole_classic_game(board, table)


def play_a_whole_classic_game(board, table):
    start(table, settle=0.3)
    mishaps = {
        0: short_touch_under_a_stall,
        3: scrape,
        4: short_touch_under_a_stall,
        8: touch_on_the_way_out,
    }
    earned, roles = {1: 0, 2: 0}, []
    for turn in range(len(CAVITY_PINS) + len(mishaps)):
        attempt = begin(table)
        roles.append(attempt["role"])
        assert not attempt["by_hand"]
        assert not attempt["touch_by_hand"]
        hands = mishaps.get(turn, lift_with_glitches if turn % 2 else clean_lift)
        verdict = verdict_on(hands(attempt["ailment"]), board, table)
        assert verdict == ("buzz" if turn in mishaps else "success"), hands.__name__
        earned[attempt["seat"]] += attempt["fee"] if verdict == "success" else 0

    state = table.wait_for_phase("finished")
    assert [turn for turn, role in enumerate(roles) if role == "specialist"] == [1, 4, 9]
    assert scores(table) == earned
    assert state["winners"] == [seat for seat in earned if earned[seat] == max(earned.values())]
    wait_for_readings(table, dict.fromkeys(CAVITY_PINS, False))


@pytest.mark.parametrize("fault", ["power cut", "network outage"])
def test_a_fault_pauses_the_game_and_costs_nobody_anything(board, table, fault):
    start(table, settle=0.3)
    assert verdict_on(scrape(begin(table)["ailment"]), board, table) == "buzz"
    attempt = begin(table)
    since = table.spy.mark()

    if fault == "power cut":
        board.power_off()
        table.wait_for_event("paused", since)
        board.power_on(full_patient())
    else:
        board.disconnect()
        table.wait_for_event("paused", since)
        board.play(Script().touch(0))
        board.connect()
    table.wait_for_event("resumed", since)
    wait_for_readings(table, dict.fromkeys(CAVITY_PINS, True))

    again = begin(table)
    assert (again["seat"], again["ailment"]) == (attempt["seat"], attempt["ailment"])
    assert verdict_on(clean_lift(again["ailment"]), board, table) == "success"
    assert [e["type"] for e in table.events(since) if e["type"] in VERDICTS] == ["success"]
    # The first touch afterwards counts, whatever the count was before.
    assert verdict_on(short_touch_under_a_stall(begin(table)["ailment"]), board, table) == "buzz"


def test_a_restarted_bridge_picks_up_the_retained_cavities(board, table, bridge):
    board.play(Script().lift(0, "funny_bone"))
    readings = dict.fromkeys(CAVITY_PINS, True) | {"funny_bone": False}
    wait_for_readings(table, readings)
    epoch = table.state["epoch"]
    bridge.restart()
    wait_for(lambda: table.state["epoch"] != epoch, "the new bridge's state")
    wait_for_readings(table, readings)


def test_a_dead_expander_leaves_its_cavity_to_the_referee(board, table):
    start(table, ailments=["wish_bone"], settle=0)
    assert not begin(table)["by_hand"]
    board.play(Script().at(0, "expander 0"))
    wait_for(lambda: table.state["attempt"]["by_hand"], "the attempt to be judged by hand")
    assert scores(table) == {1: 0, 2: 0}
    assert table.command("succeed")["phase"] == "finished"


def test_tweezers_left_on_the_edge_cost_no_turn(board, table):
    start(table)
    board.play(Script().edge(0, touching=True))
    wait_for(lambda: table.state["board"]["contact"], "contact")
    state = table.command("begin")
    assert state["attempt"]["touch_by_hand"]
    assert verdict_on(clean_lift(state["attempt"]["ailment"]), board, table) == "success"
