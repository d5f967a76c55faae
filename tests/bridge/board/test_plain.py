"""Plain readings, on our topics and on foreign ones."""

import pytest


@pytest.mark.parametrize(
    ("payload", "reading"),
    [
        ("ON", True),
        (" on\r\n", True),
        ("1", True),
        ("True", True),
        ("Off", False),
        ("0", False),
        ("FALSE", False),
        ("unknown", None),
        ("", None),
    ],
)
def test_plain_spellings(room, payload, reading):
    room.publish("board/cavity/wish_bone", "OFF" if reading else "ON")
    room.publish("board/cavity/wish_bone", payload)
    room.wait(0.1)
    assert room.state["board"]["cavities"].get("wish_bone") is reading


@pytest.mark.parametrize(
    ("topic", "payload", "cause"),
    [
        ("board/contact", "maybe", "ON, OFF"),
        ("board/contact", {"on": True, "boot": "a", "ms": 1}, "count: Field required"),
        ("board/cavity/Wish Bone", "ON", "a-z"),
        ("board/status", "asleep", "online or offline"),
    ],
)
def test_an_unreadable_reading_is_logged_and_changes_nothing(room, caplog, topic, payload, cause):
    before = room.state
    room.publish(topic, payload)
    assert room.state == before
    assert cause in caplog.text


def test_a_retained_contact_is_old(room):
    room.start(handover=0)
    room.publish("board/contact", "ON", as_retained=True)
    assert room.verdicts == []


def test_a_first_reading_is_no_lift(room):
    room.start("Ada", mode="practice", handover=0)
    room.lift("bread_basket")
    room.wait(5)
    assert room.verdicts == []


def test_offline_pauses_a_board_that_never_said_online_until_it_is_cleared(room):
    room.wire("wish_bone")
    room.start(ailments=["wish_bone"], handover=0)
    room.publish("board/status", "offline")
    assert room.state["paused"] == "board_offline"
    room.publish("board/status", "")
    room.lift("wish_bone")  # taken while it was away
    room.wait(5)
    assert (room.state["paused"], room.phase, room.verdicts) == (None, "replace", [])


def test_an_outage_in_setup_leaves_the_game_in_setup(room):
    room.lift("wish_bone")
    room.start()
    room.publish("board/status", "offline")
    room.publish("board/status", "online")
    assert {state["phase"] for state in room.all("state")} == {"idle", "setup"}


def test_a_plain_boards_silence_never_pauses_a_game(room):
    room.wire("wish_bone")
    room.start()
    room.publish("board/status", "")
    room.wait(3600)
    assert (room.state["paused"], room.state["board"]["online"]) == (None, None)


def test_a_game_begun_while_the_board_is_offline_is_judged_by_hand(room):
    room.lift("wish_bone")
    room.publish("board/status", "offline")
    room.lift("funny_bone")
    room.start(handover=0)
    room.touch()
    assert (room.phase, room.attempt["by_hand"], room.verdicts) == ("operating", True, [])
    room.publish("board/status", "online")
    room.command("fail")
    assert room.state["missing"] == ["funny_bone", "wish_bone"]
    room.publish("board/status", "offline")
    assert room.state["paused"] == "board_offline"


@pytest.mark.parametrize("topic", ["board/contact", "board/cavity/wish_bone"])
def test_a_plain_board_can_take_over_from_a_stamped_one(room, topic):
    room.publish("board/contact", {"on": False, "boot": "a", "ms": 1, "count": 0})
    room.wait(7)
    assert room.state["board"]["online"] is False
    room.publish(topic, "OFF")
    room.wait(60)
    assert room.state["board"]["online"] is True


def test_a_flood_of_readings_is_not_passed_on_and_does_not_pile_up(room):
    published = len(room.published)
    for number in range(2000):
        room.publish(f"board/cavity/piece_{number}", "ON")
        room.touch()
        room.wait(0.001)
    assert len(room.published) - published <= 22
    assert len(room.state["board"]["cavities"]) == 128


TASMOTA = [
    {"reads": "wish_bone", "topic": "stat/toy/RESULT", "field": "Switch1.Action", "invert": True},
    {"reads": "funny_bone", "topic": "stat/toy/RESULT", "field": "Switch2.Action"},
    {"reads": "status", "topic": "tele/toy/LWT"},
    {"reads": "contact", "topic": "toy/binary_sensor/tweezers/state"},
    {"reads": "spare_ribs", "topic": "toy/ribs", "field": "pins.1", "on": "Full", "off": 7},
]


def test_a_game_with_foreign_sensors(make_room):
    room = make_room(sensor=TASMOTA)
    assert "stat/toy/RESULT" in room.service.subscriptions
    room.publish("", "Online", topic="tele/toy/LWT")
    room.publish("", {"Switch1": {"Action": "OFF"}}, topic="stat/toy/RESULT")
    room.start("Ada", ailments=["wish_bone"], handover=0)
    board = room.state["board"]
    assert (board["online"], board["cavities"]) == (True, {"wish_bone": True})
    room.publish("", "ON", topic="toy/binary_sensor/tweezers/state")
    room.publish("", "OFF", topic="toy/binary_sensor/tweezers/state")
    room.wait(1)
    room.publish("", {"Switch1": {"Action": "ON"}}, topic="stat/toy/RESULT")
    room.wait(1)
    assert (room.verdicts, room.scores) == (["buzz", "success"], [600])


@pytest.mark.parametrize(
    ("value", "reading"), [("full", True), (7, False), (None, None), ("half", True)]
)
def test_a_foreign_sensors_own_words(make_room, value, reading):
    room = make_room(sensor=TASMOTA)
    room.publish("", {"pins": [0, True]}, topic="toy/ribs")
    room.publish("", {"pins": [0, value]}, topic="toy/ribs")
    room.wait(0.1)
    assert room.state["board"]["cavities"].get("spare_ribs") is reading
