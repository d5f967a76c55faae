"""A light sensor over the toy's nose, a tray, and a board that rests between games."""

import pytest

from tests.firmware.host_build import TRAY, Script


@pytest.fixture
def program(linked_program):
    return linked_program


@pytest.fixture
def script():
    return Script()


def tray(trace, after=0):
    return [message.payload for message in trace.on("tray", after)]


@pytest.mark.parametrize("lit_for", [30, 300, 8000])
def test_a_lit_nose_is_one_touch_stamped_with_its_beginning(script, play, lit_for):
    script.touch(500, lit_for)
    trace = play(lit_for + 2500)
    began, *_, ended = trace.on("contact", after=400)
    assert began.at == pytest.approx(525, abs=2)
    assert (ended["on"], ended["count"]) == (False, 1)
    assert ended["touch_ms"] == pytest.approx(525, abs=2)


def test_a_blinking_nose_is_one_touch(script, play):
    for blink in range(8):
        script.touch(500 + blink * 600, 150)
    assert play(7000).touches == 1


def test_the_rooms_flash_leaking_in_after_a_touch_is_no_second_touch(script, play):
    script.touch(500, 80).touch(1700, 1000).touch(4400, 80)
    assert [(m["on"], m["count"]) for m in play(4500).on("contact", after=4100)] == [
        (False, 1),
        (True, 2),
    ]


@pytest.mark.parametrize(("period", "lit"), [(10, 5), (10, 9.5), (1000 / 120, 7), (20, 18)])
def test_a_lamp_that_flickers_with_the_mains_is_no_touch_and_hides_none(script, play, period, lit):
    for pulse in range(round(2000 / period)):
        script.touch(500 + pulse * period, lit)
    script.touch(2499.9, 60)
    report = play(3000).on("contact")[-1]
    assert report["count"] == 1
    assert report["touch_ms"] > 2500


def test_a_comparator_that_chatters_at_its_threshold_still_gives_a_touch(script, play):
    for pulse in range(60):
        script.touch(500 + pulse, 0.9)
    assert play(1000).touches == 1


def test_steady_room_light_at_power_up_is_contact_but_no_touch(script, play):
    script.edge(0, touching=True)
    assert {(m["on"], m["count"]) for m in play(5000).on("contact")} == {(True, 0)}


def test_there_is_no_tray_until_its_first_signal_which_counts(script, play):
    script.drop(1000)
    trace = play(2000)
    assert tray(trace) == ["", "OFF", "ON", "OFF"]


def test_a_tray_is_remembered_through_a_power_cut(script, play):
    script.drop(1000)
    play(70_000)
    script.steps.clear()
    assert tray(play(500)) == ["OFF"]


def test_a_bouncing_piece_is_one_signal_and_a_spike_is_none(script, play):
    script.drop(500, 0.5).drop(1000, 4).drop(1100, 30).drop(1250, 5)
    assert tray(play(2000), after=400) == ["OFF", "ON", "OFF"]


def test_a_piece_that_falls_under_a_stalled_loop_is_not_lost(script, play):
    script.drop(500).stall(1500, 1000).drop(1700, 3)
    assert tray(play(3000), after=1400) == ["ON", "OFF"]


def test_a_piece_that_stays_in_the_beam_stays_on(script, play):
    script.at(500, f"pin {TRAY} 0")
    assert tray(play(5000))[-1] == "ON"


def test_a_signal_is_followed_by_close_contact_reports(script, play):
    script.drop(500)
    trace = play(1000)
    signal = trace.on("tray")[-2]
    reports = trace.on("contact", after=400)
    assert trace.messages.index(reports[0]) == trace.messages.index(signal) + 1
    assert reports[0].at - signal.at < 1
    assert len(reports) == 5


def test_a_signal_during_an_outage_is_not_told_later(script, play):
    script.drop(500).at(1000, "link down").drop(1500).at(3000, "link up")
    assert tray(play(4000), after=1000) == ["OFF"]


def test_a_signal_waits_for_a_full_queue(script, play):
    script.drop(500).at(1000, "queue 0").drop(1500).at(2000, "queue -1")
    assert tray(play(3000), after=1000) == ["ON", "OFF"]


def test_a_resting_board_reports_changes_and_nothing_else(script, play, monkeypatch):
    monkeypatch.setenv("RIG_RESTING", "1")
    script.touch(20_000, 100).drop(40_000)
    reports = play(60_000).on("contact")
    assert [report.at // 1000 for report in reports] == [0, 20, 21, 40]
    assert all(report["resting"] for report in reports)
