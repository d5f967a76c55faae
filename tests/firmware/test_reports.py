"""What the board says and when, through outages, reboots and the wrap of its clock."""

from itertools import pairwise

import pytest

from tests.firmware.host_build import BUZZER, CAVITY_PINS

HOUR = 3_600_000
GREETING = [
    "status",
    *(f"cavity/{ailment}" for ailment in [*CAVITY_PINS, "brain_freeze"]),
    "contact",
]


def gaps(reports):
    return [later["ms"] - earlier["ms"] for earlier, later in pairwise(reports)]


def test_a_connection_starts_with_status_then_cavities_then_contact(play):
    messages = play(1000).messages
    assert [message.leaf for message in messages] == GREETING
    assert messages[0].payload == "online"
    assert [message.leaf for message in messages if not message.retain] == ["contact"]


def test_the_heartbeat_comes_every_two_seconds_without_drift(play):
    reports = play(61_000).on("contact")
    assert len(reports) == 31
    assert gaps(reports) == pytest.approx([2000] * 30, abs=17)
    assert sum(gaps(reports)) == pytest.approx(60_000, abs=17)


def test_a_cavity_change_brings_a_report_every_100_ms_for_three_seconds(script, play):
    script.lift(1000, "wish_bone")
    trace = play(7000)
    [lift] = trace.on("cavity/wish_bone", after=1000)
    reports = trace.on("contact", after=1000)
    assert reports[0]["ms"] == lift["ms"]
    assert gaps(reports) == pytest.approx([100] * 30 + [2000], abs=17)


def test_a_long_stall_is_followed_by_one_heartbeat_not_a_backlog(script, play):
    script.stall(500, 9000)
    assert len(play(9900).on("contact", after=500)) == 1


def test_after_an_outage_the_board_tells_all_that_happened_and_when(script, play):
    script.at(500, "link down").touch(1000).lift(2000, "funny_bone").at(5000, "link up")
    trace = play(5100)
    assert [message.leaf for message in trace.messages if message.at > 500] == GREETING
    [lift] = trace.on("cavity/funny_bone", after=500)
    before, after = trace.on("contact")
    assert (lift["on"], lift["ms"]) == (False, pytest.approx(2065, abs=20))
    assert (after["count"], after["touch_ms"]) == (1, pytest.approx(1000, abs=2))
    assert after["boot"] == before["boot"]


@pytest.mark.parametrize("room", [0, 1, 7, 14])
def test_a_full_queue_delays_the_greeting_but_keeps_its_order(script, play, room):
    script.at(0, f"queue {room}").at(500, "queue -1")
    assert [message.leaf for message in play(1000).messages] == GREETING


def test_no_contact_report_overtakes_a_cavity_change_that_was_refused(script, play):
    script.at(400, "refuse 1").lift(500, "butterflies")
    late = [message.leaf for message in play(640).messages if message.at > 400]
    assert late == ["cavity/butterflies", "contact"]


def test_what_happens_while_the_queue_is_full_is_told_as_it_drains(script, play):
    script.at(400, "queue 0").lift(500, "butterflies").lift(500, "wish_bone").touch(700)
    script.at(1000, "queue 1").at(1500, "queue 2")
    late = [message for message in play(2000).messages if message.at > 400]
    assert [message.leaf for message in late] == [
        "cavity/butterflies",
        "cavity/wish_bone",
        "contact",
    ]
    assert late[-1]["count"] == 1


def test_a_reboot_starts_a_new_boot_and_restates_every_reading_under_it(script, play):
    script.touch(500)
    first, second = play(1000), play(400)
    assert (first.touches, second.touches) == (1, 0)
    boots = [
        {message["boot"] for message in trace.messages if message.payload.startswith("{")}
        for trace in (first, second)
    ]
    assert [len(ids) for ids in boots] == [1, 1]
    assert boots[0] != boots[1]


@pytest.mark.parametrize("wraps_at", [999.0, 1000.02, 1000.2, 1050.0, 1530.0])
def test_the_wrap_of_the_platform_clock_changes_nothing(script, play, wraps_at):
    script.touch(1000).touch(1060).lift(1500, "funny_bone")
    # Here the 32-bit counters of milliseconds and of microseconds both wrap.
    wrapping = play(6000, clock_us=2**32 * 1000 - round(wraps_at * 1000))
    plain = play(6000)
    assert wrapping.touches == 1
    assert [m.leaf for m in wrapping.messages] == [m.leaf for m in plain.messages]
    stamps = [[report["ms"] for report in trace.on("contact")] for trace in (wrapping, plain)]
    assert stamps[0] == pytest.approx(stamps[1], abs=17)
    assert len(wrapping.pulses(BUZZER)) == 1


def test_stamps_go_on_rising_after_fifty_days(script, play):
    days_50 = 1200 * HOUR
    script.touch(500).at(1000, f"load {HOUR * 1000}").at(days_50, "load 0").touch(days_50 + 60_000)
    trace = play(days_50 + 61_000)
    reports = trace.on("contact")
    assert min(gaps(reports)) >= 0
    assert reports[-1]["touch_ms"] == pytest.approx(days_50 + 60_000, abs=2)
    assert reports[-1]["touch_ms"] > 2**32
    assert len(trace.pulses(BUZZER)) == 2
