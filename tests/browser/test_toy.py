"""Test my toy, with entities as the sensors. A board's turn is in test_separate_bridge.py."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from testbed.waiting import wait_for
from tests.browser.tablet import PHONE

NOSE, REMOTE = "binary_sensor.toy_nose", "event.toy_button"


@pytest.fixture
def report(stack):
    """A nose that reads on at rest, and a button for the tray."""

    def report(entity_id, state):
        stack.ha.admin.post(f"/api/states/{entity_id}", {"state": state})

    for sensor, entity_id, state in (("contact", NOSE, "on"), ("tray", REMOTE, "unknown")):
        report(entity_id, state)
        stack.entry.choose_sensor(sensor, entity_id)
    yield report
    for sensor in ("contact", "tray"):
        stack.entry.choose_sensor(sensor, None)


def test_without_sensors_it_says_how_to_add_some(tablet):
    tablet.choose("Where", "With the toy")
    expect(tablet(".toy-status")).to_contain_text("No toy is connected")
    tablet.tap("Test my toy")
    expect(tablet("dialog")).to_contain_text("Configure > The toy's sensors")
    expect(tablet("dialog a")).to_have_count(0)


def test_an_inverted_nose_is_found_and_mended(stack, report, new_tablet, start):
    lamp = stack.ha.admin.state(stack.lamp.entity_id)
    phone = new_tablet(stack.ha.admin, viewport=PHONE).open()
    expect(phone(".toy-status")).to_contain_text("The toy is connected")
    phone.tap("Test my toy", "Begin the test")
    nose, tray = phone('[data-sensor="contact"]'), phone('[data-sensor="tray"]')
    expect(phone(".walk")).to_contain_text("Touch an edge")
    expect(phone("dialog .head.ouch")).to_be_visible()

    def touch():
        report(NOSE, "off")
        report(NOSE, "on")

    touch()
    expect(nose).to_contain_text("Inverted.")
    expect(phone(".walk")).to_contain_text("Drop a piece in the tray")
    report(REMOTE, datetime.now(UTC).isoformat(timespec="milliseconds"))
    expect(tray.get_by_label("Works")).to_be_visible()
    expect(phone(".walk")).to_contain_text("1 sensor needs a look.")

    phone.tap("Turn it round")
    expect(phone(".walk")).to_contain_text("Touch an edge")
    expect(phone("dialog .head.calm")).to_be_visible()
    wait_for(lambda: stack.table.state["board"]["contact"] is False, "the bridge to hear the nose")
    touch()
    expect(phone(".walk")).to_contain_text("Every sensor works.")
    assert stack.table.state["phase"] == "idle"
    assert stack.ha.admin.state(stack.lamp.entity_id) == lamp

    start()
    expect(phone("dialog")).to_be_hidden()
    stack.table.command("abort")
