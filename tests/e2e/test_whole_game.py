"""Simulator -> Mosquitto -> bridge -> Home Assistant, each a real process."""

from collections import Counter
from datetime import datetime

import pytest

from testbed.bridge import Simulator
from testbed.home_assistant import ApiError
from testbed.waiting import wait_for

PLAYERS = ["Ada", "Zoë", "<b>x</b>"]


class Watcher:
    """Follows Home Assistant's state changes, and notes what it showed at each game event."""

    def __init__(self, stack):
        self._keys = {entity_id: key for key, entity_id in stack.entry.entities().items()}
        self._changes = stack.ha.admin.subscribe("subscribe_events", event_type="state_changed")

    def moments(self):
        shown, moments = {}, []
        for change in list(self._changes):
            if key := self._keys.get(change["data"]["entity_id"]):
                shown[key] = change["data"]["new_state"]
                if key == "event.game":
                    moments.append((shown[key]["attributes"], dict(shown)))
        return moments


def test_bots_play_a_whole_game_and_home_assistant_shows_every_turn(stack, tmp_path):
    watcher, since = Watcher(stack), stack.table.spy.mark()
    game = {"games": 1, "seed": 3, "skill": 0.7, "pace": 30, "time_limit": 60}
    with Simulator(
        tmp_path, stack.broker, players=PLAYERS, handover=0.1, settle=0.1, **game
    ) as bots:
        assert bots.wait_for_exit(timeout=240) == 0, bots.log
    stack.table.wait_for_event("game_over", since)
    sent = stack.table.events(since)
    wait_for(lambda: len(watcher.moments()) >= len(sent), "every event to reach Home Assistant")
    moments = watcher.moments()

    assert [event["event_type"] for event, _ in moments] == [event["type"] for event in sent]
    kinds = Counter(event["type"] for event in sent)
    assert kinds["success"] == 12
    assert kinds["buzz"] > 0
    assert kinds["specialist_called"] > 0

    paid = Counter()
    for event, (_, shown) in zip(sent, moments, strict=True):
        if event["type"] == "success":
            paid[event["seat"]] += event["fee"]
            assert int(shown[f"sensor.score_{event['seat']}"]["state"]) == paid[event["seat"]]
        if event["type"] == "attempt_started":
            assert shown["sensor.phase"]["state"] == "operating"
            assert shown["sensor.doctor"]["state"] == PLAYERS[event["seat"] - 1]
            assert shown["sensor.doctor"]["attributes"]["role"] == event["role"]
            assert int(shown["sensor.fee"]["state"]) == event["fee"]
            deadline = datetime.fromisoformat(shown["sensor.deadline"]["state"])
            allowed = deadline - datetime.fromisoformat(event["time"])
            assert allowed.total_seconds() == pytest.approx(60, abs=1.1)  # shown in whole seconds

    states, ids = stack.ha.admin.states(), stack.entry.entities()
    final = {key: states[entity]["state"] for key, entity in ids.items() if entity in states}
    best = [seat for seat in paid if paid[seat] == max(paid.values())]
    assert [int(final[f"sensor.score_{seat}"]) for seat in (1, 2, 3)] == [paid[1], paid[2], paid[3]]
    assert final["sensor.winner"] == ", ".join(PLAYERS[seat - 1] for seat in sorted(best))
    assert final["sensor.phase"] == "finished"
    assert final["sensor.operations_left"] == "0"
    assert final["sensor.deadline"] == "unknown"
    assert stack.ha.complaints() == []


def test_a_user_who_is_no_admin_plays_from_stock_controls(stack):
    tablet, ids = stack.ha.create_user("tablet"), stack.entry.entities()

    def press(button):
        tablet.call("button.press", entity_id=ids[f"button.{button}"])

    for seat, name in enumerate(["Mia", "Noah", "", "", "", ""], start=1):
        tablet.call("text.set_value", entity_id=ids[f"text.player_{seat}"], value=name)
    tablet.call("number.set_value", entity_id=ids["number.time_limit"], value=120)
    press("start")
    state = stack.table.wait_for_phase("ready")
    assert [player["name"] for player in state["players"]] == ["Mia", "Noah"]
    assert state["game"]["time_limit"] == 120

    press("begin")
    press("succeed")
    press("finish")
    seat, fee = state["attempt"]["seat"], state["attempt"]["fee"]
    tablet.wait_for_state(ids[f"sensor.score_{seat}"], str(fee))
    tablet.wait_for_state(ids["sensor.winner"], ["Mia", "Noah"][seat - 1])


def test_a_refused_action_carries_the_bridges_reason(stack):
    with pytest.raises(ApiError) as refusal:
        stack.ha.admin.call("operation.start", players=["Ada"], ailments=["tennis_elbow"])

    assert refusal.value.detail["translation_placeholders"]["code"] == "unknown_ailment"
    assert "tennis_elbow" in refusal.value.detail["message"]
    assert stack.table.state["phase"] == "idle"
