"""Commands, replies and the order of messages."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from operation_bridge.protocol import limits
from operation_bridge.protocol.commands import ACTIONS


def test_each_step_publishes_state_then_events_then_the_reply(room):
    room.published.clear()
    reply = room.ask({"id": "c1", "action": "start", "players": ["Ada"], "unheard_of": 1})
    assert reply == {"id": "c1", "ok": True}
    assert [topic for topic, _ in room.published] == ["state", "event", "event", "reply"]


def test_a_buzz_is_cued_ahead_of_its_state(room):
    room.start(handover=None)
    room.begin()
    room.published.clear()
    room.touch()
    assert [topic for topic, _ in room.published[:3]] == ["cue", "state", "event"]
    room.wait(10)
    assert room.all("cue") == [{"type": "buzz", "time": room.events("buzz")[0]["time"]}]


def test_nothing_but_a_buzz_is_cued(room):
    room.start({"name": "Ada", "forgiven_touches": 1}, time_limit=10, handover=None)
    room.touch()
    room.begin()
    room.touch()
    room.wait(11)
    room.succeed()
    assert room.events("touch_forgiven")
    assert (room.verdicts, room.all("cue")) == (["time_up", "success"], [])


def test_rev_and_seq_rise_across_undo_and_the_epoch_changes_at_a_restart(room):
    room.start()
    room.succeed()
    room.command("undo")
    for numbers in ([s["rev"] for s in room.all("state")], [e["seq"] for e in room.events()]):
        assert numbers == list(range(1, len(numbers) + 1))
    epoch = room.state["epoch"]
    room.crash_and_restart()
    assert room.state["epoch"] != epoch


def test_a_bare_word_is_an_action(room):
    room.start()
    assert room.ask(" Begin\n") == {"id": None, "ok": True}
    assert room.phase == "operating"


def test_the_same_id_gets_the_same_reply_and_acts_once_even_after_a_restart(room):
    refused = room.ask({"id": 1, "action": "skip"})
    room.start()
    done = room.ask({"id": "1", "action": "skip"})
    room.crash_and_restart()
    assert (room.ask({"id": 1, "action": "skip"}), refused["ok"]) == (refused, False)
    assert room.ask({"id": "1", "action": "skip"}) == done
    assert len(room.state["calls"]) == 1


def test_the_latest_thousand_ids_are_kept(room):
    for number in range(1001):
        room.ask({"id": number, "action": "pause"})
    room.start()
    assert not room.ask({"id": 1, "action": "pause"})["ok"]
    assert room.ask({"id": 0, "action": "pause"})["ok"]


def test_a_retained_command_is_old(room):
    room.publish("command", {"action": "start", "players": ["Ada"]}, as_retained=True)
    assert (room.phase, room.all("reply")) == ("idle", [])


def start(**arguments):
    return json.dumps({"id": "x", "action": "start", "players": ["Ada"], **arguments})


@pytest.mark.parametrize(
    ("payload", "code", "cause"),
    [
        (b"", "unreadable", "not JSON"),
        (b"\xff\xfe", "unreadable", "UTF-8"),
        ('{"action": ', "unreadable", "not JSON"),
        ("[1]", "unreadable", "object"),
        ("[" * 5000, "unreadable", "recursion"),
        ("x" * 20_000, "too_large", "16384"),
        ('{"id": {}, "action": "undo"}', "invalid_argument", "id:"),
        (json.dumps({"id": "x" * 200}), "too_large", "id:"),
        ("dance", "unknown_action", "start, begin"),
        (start(more=[[[[[[[[1]]]]]]]]), "too_large", "nested"),
        (start(players=[]), "invalid_argument", "players:"),
        (start(players=list("ABCDEFG")), "invalid_argument", "at most 6"),
        (start(players=["x" * 33]), "invalid_argument", "players.0.name"),
        (start(players=[" "]), "invalid_argument", "players.0.name"),
        (start(players=["A\nB"]), "invalid_argument", "control"),
        (start(time_limit=0), "invalid_argument", "time_limit"),
        (start(time_limit=True), "invalid_argument", "time_limit"),
        (start(time_limit=float("nan")), "invalid_argument", "time_limit"),
        (start(handover=1e99), "invalid_argument", "handover"),
        (start(settle=10.1), "invalid_argument", "settle"),
        (start(mode="chess"), "invalid_argument", "mode"),
    ],
    ids=lambda value: str(value)[-40:],
)
def test_bad_input_gets_a_reply_that_names_the_cause(room, payload, code, cause):
    before = room.state
    reply = room.ask(payload)
    assert (reply["ok"], reply["error"]["code"], room.state) == (False, code, before)
    assert cause in reply["error"]["message"]
    assert reply["id"] == ("x" if str(payload).startswith('{"id": "x",') else None)


def test_names_stay_as_typed(room):
    names = ["Zoë", "🦖", "<b>x</b>", "{{ 1 }}", "'); DROP TABLE careers;--", "W" * 32]
    room.start(*names)
    room.crash_and_restart()
    assert [player["name"] for player in room.state["players"]] == names
    assert [player["name"] for player in room.records["players"]] == names


def test_a_burst_is_taken_and_an_endless_stream_is_refused_until_it_slows(room):
    replies = [room.ask("dance")["error"]["code"] for _ in range(limits.COMMAND_BURST + 1)]
    assert replies[-2:] == ["unknown_action", "rate_limited"]
    room.wait(0.01)
    room.start()


FIELDS = sorted({field for model in ACTIONS.values() for field in model.model_fields})
values = st.recursive(
    st.sampled_from([None, True, 0, 1, -1, 2**70, 0.5, float("inf"), "Ada", "wish_bone", "game"])
    | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["name", "time_limit", "little_one"]), inner)
    ),
    max_leaves=4,
)


def test_any_command_gets_exactly_one_reply(room):
    @settings(max_examples=400)
    @given(
        st.sampled_from(sorted(ACTIONS)),
        st.dictionaries(st.sampled_from(FIELDS), values, max_size=2),
        st.binary(max_size=20),
    )
    def check(action, fields, noise):
        sensible = {"players": ["Ada", "Ben"], "player": "Cy", "name": "Ada", "seconds": 1}
        for payload in ({"action": action, **sensible, **fields}, noise):
            reply = room.ask(payload)
            assert reply["ok"] != ("error" in reply)

    check()


def test_no_reading_breaks_the_table(room):
    numbers = st.sampled_from([0, 1, 500, 2**32, 2**53])
    stamped = st.fixed_dictionaries(
        {"on": st.booleans(), "boot": st.sampled_from("ab"), "ms": numbers, "count": numbers},
        optional={"touch_ms": numbers | values},
    )
    topics = st.sampled_from(["contact", "status", "cavity/wish_bone", "cavity/"])

    @settings(max_examples=150)
    @given(st.lists(st.tuples(topics, stamped | st.binary(max_size=8), st.booleans()), max_size=8))
    def check(messages):
        room.start(ailments=["wish_bone"], handover=0, time_limit=5)
        for topic, payload, retained in messages:
            room.publish(f"board/{topic}", payload, as_retained=retained)
            room.wait(0.3)
        room.command("abort")
        assert room.phase == "idle"

    check()


@pytest.mark.parametrize(
    "change",
    [
        {"action": "join", "player": "Dee"},
        {"action": "leave", "name": "Cy"},
        {"action": "rename_player", "name": "Ben", "new_name": "Benno"},
        {"action": "retire", "ailment": "wish_bone"},
        {"action": "rematch"},
    ],
)
def test_the_set_up_is_never_an_earlier_states(room, change):
    room.start("Ada", "Ben", "Cy", first=3)
    if change["action"] == "rematch":
        room.command("finish")
    before = [room.state[part] for part in ("game", "last_start")]
    room.command(**change)
    after = [room.state[part] for part in ("game", "last_start")]
    room.crash_and_restart()
    assert before != after == [room.state[part] for part in ("game", "last_start")]
