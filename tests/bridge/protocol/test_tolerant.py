"""What any version publishes can be read, and junk cannot."""

from datetime import timedelta

import pytest

from operation_bridge.protocol.bridge import BridgeInfo
from operation_bridge.protocol.commands import Reply
from operation_bridge.protocol.event import Cue, EventMessage
from operation_bridge.protocol.records import Records
from operation_bridge.protocol.state import State
from operation_bridge.protocol.tolerant import ContractError, load_object, read
from operation_bridge.rules.game import Phase

MODELS = {
    "state": State,
    "event": EventMessage,
    "cue": Cue,
    "records": Records,
    "bridge/info": BridgeInfo,
}
LEAST = {"protocol": 1, "epoch": "e", "rev": 1, "time": "2026-12-25T18:00:00Z", "phase": "idle"}


def test_nothing_that_the_bridge_publishes_is_lost(room):
    room.plug_in()
    room.start(mode="team", time_limit=30)
    room.succeed(after=1)
    room.fail()
    room.command("finish")
    room.wait(1)
    for topic, model in MODELS.items():
        payloads = list(filter(None, room.all(topic)))
        assert payloads
        assert [read(model, each).model_dump(mode="json") for each in payloads] == payloads


def test_a_state_answers_the_usual_questions(room):
    room.start(mode="team", time_limit=30, handover=None)
    assert read(State, room.all("state")[-1]).timer.deadline is None
    room.command("begin")
    state = read(State, room.all("state")[-1])
    assert state.phase is Phase.OPERATING
    assert (state.under_way, state.operating) == (True, True)
    assert state.active_player.seat == state.attempt.seat
    assert state.active_ailment.id == state.attempt.ailment
    assert state.timer.deadline - state.sent_at == timedelta(seconds=30)
    assert state.team.deadline > state.timer.deadline


def test_new_words_and_fields_are_taken_and_absent_fields_are_empty():
    game = {"id": "g", "mode": "relay", "ailments": [{"id": "a", "name": "A", "kind": "sew"}]}
    state = read(State, LEAST | {"phase": "anaesthesia", "game": game, "weather": "fine"})
    assert (state.phase, state.game.mode, state.ailment("a").kind) == (
        "anaesthesia",
        "relay",
        "sew",
    )
    assert (state.game.retired, state.game.handover, state.ailment("a").fee) == ([], None, 0)
    assert (state.board.cavities, state.active_player) == ({}, None)
    assert read(Reply, {"ok": False, "error": {"code": "new"}}).error.code == "new"


def test_a_cavity_of_null_has_no_reading():
    state = read(State, LEAST | {"board": {"cavities": {"a": None, "b": True}}})
    assert state.board.cavities == {"b": True}


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"rev": True}, "rev"),
        ({"rev": "1"}, "rev"),
        ({"rev": 2**53 + 1}, "rev"),
        ({"phase": 1}, "phase"),
        ({"time": "Adalind"}, "time"),
        ({"time": "9999-12-31T23:59:59-23:00"}, "time"),
        ({"timer": {"remaining": 1e300}}, "timer"),
        ({"players": [{"name": "Adalind"}]}, "players"),
        ({"board": {"cavities": {"Adalind": 1}}}, "board"),
        ({"board": {"cavities": ["Adalind"]}}, "board"),
    ],
)
def test_a_wrong_value_spoils_the_message_and_is_not_quoted(change, field):
    with pytest.raises(ContractError, match=rf"^{field}: [a-z_]+$"):
        read(State, LEAST | change)


@pytest.mark.parametrize("payload", [b"\xff", b"[" * 5000, b'"Adalind"', b'{"rev": NaN}'])
def test_only_a_json_object_is_loaded(payload):
    assert load_object(b'{"rev": 1}') == {"rev": 1}
    with pytest.raises(ContractError, match=r"^not (a )?JSON( object)?$"):
        load_object(payload)
