"""Two ordinary entities as nose and tray, in a real Home Assistant without MQTT."""

import time

import pytest

from testbed.waiting import wait_for

PIECES = ["wish_bone", "funny_bone"]
# The tray takes signals that are closer than a second for one.
BETWEEN_PIECES = 1.1


@pytest.fixture
def toy(built_in):
    admin, entry = built_in.ha.admin, built_in.entry
    nose = admin.ws("input_boolean/create", name="Nose")["id"]
    tray = admin.ws("input_button/create", name="Tray")["id"]
    entry.choose_sensor("contact", f"input_boolean.{nose}")
    entry.choose_sensor("tray", f"input_button.{tray}")
    wait_for(lambda: built_in.table.state["board"]["tray"] is False, "the tray")

    def work(*, touch):
        if touch:
            for action in ("turn_on", "turn_off"):
                admin.call(f"input_boolean.{action}", entity_id=f"input_boolean.{nose}")
        else:
            time.sleep(BETWEEN_PIECES)
            admin.call("input_button.press", entity_id=f"input_button.{tray}")

    yield work
    for sensor in ("contact", "tray"):
        entry.choose_sensor(sensor, None)


def test_whole_games_take_no_taps(built_in, toy):
    table, admin = built_in.table, built_in.ha.admin
    colours = built_in.lamp.watch(admin)
    for mode in ("classic", "pick"):
        table.command("start", players=["Ada", "Ben"], mode=mode, ailments=PIECES, handover=0.1)
        for number, touch in enumerate((True, False, False), 1):
            table.wait_for_phase("operating")
            toy(touch=touch)
            wait_for(lambda number=number: len(table.state["calls"]) == number, "the call")

        state = table.wait_for_phase("finished")
        assert [call["type"] for call in state["calls"]] == ["buzz", "success", "success"]
        assert state["winners"]
    assert [255, 0, 0] in colours()
    assert built_in.ha.complaints() == []
