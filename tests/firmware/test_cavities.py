"""Cavity sensors, on the chip's own pins and behind ESPHome's MCP23017 driver."""

import pytest

from tests.firmware.host_build import CAVITY_PINS


def cavity_messages(trace, after):
    return [m for m in trace.messages if m.leaf.startswith("cavity/") and m.at > after]


@pytest.mark.parametrize("ailment", CAVITY_PINS)
def test_a_lift_and_a_return_are_reported_for_that_cavity_alone(script, play, ailment):
    script.lift(500, ailment).put_back(1000, ailment)
    out, back = cavity_messages(play(1500), after=400)
    assert out.leaf == back.leaf == f"cavity/{ailment}"
    assert (out["on"], back["on"]) == (False, True)
    assert 545 < out["ms"] < 590


def test_a_rattling_piece_is_one_change(script, play):
    for rattle in range(10):
        script.lift(500 + rattle * 50, "spare_ribs").put_back(530 + rattle * 50, "spare_ribs")
    script.lift(1000, "spare_ribs")
    [out] = cavity_messages(play(1500), after=400)
    assert out["on"] is False
    assert out["ms"] > 1045


def test_flickers_on_both_sides_of_a_stall_are_not_a_lift(script, play):
    script.lift(480, "spare_ribs").stall(490, 500).put_back(505, "spare_ribs")
    script.lift(980, "spare_ribs").put_back(1005, "spare_ribs")
    assert cavity_messages(play(2000), after=400) == []


def test_a_piece_that_is_out_at_power_up_is_never_reported_in(script, play):
    script.lift(0, "funny_bone")
    assert [message["on"] for message in play(1000).on("cavity/funny_bone")] == [False]


def test_an_unwired_cavity_has_its_retained_reading_cleared(play):
    [message] = play(1000).on("cavity/brain_freeze")
    assert (message.payload, message.retain) == ("", True)


def test_a_sensor_that_never_settles_does_not_keep_the_board_offline(script, play):
    for at in range(0, 2000, 60):
        script.lift(at, "funny_bone").put_back(at + 30, "funny_bone")
    trace = play(1900)
    assert [message.payload for message in trace.on("cavity/funny_bone")] == [""]
    assert trace.on("contact")


def test_an_expander_that_stops_answering_gives_no_reading_until_it_is_back(script, play):
    script.lift(0, "wish_bone").at(500, "expander 0").at(2500, "expander 1")
    trace = play(4000)
    for ailment, present in [("wish_bone", False), ("bread_basket", True), ("ankle_bone", True)]:
        lost, back = trace.on(f"cavity/{ailment}", after=400)
        assert (lost.payload, back["on"]) == ("", present)
    assert len(cavity_messages(trace, after=400)) == 6


def test_an_expander_that_lost_power_comes_back_with_its_pull_ups(script, play):
    script.at(500, "expander 0").at(600, "brownout").at(2500, "expander 1")
    trace = play(4000)
    lost, back = trace.on("cavity/ankle_bone", after=400)
    assert (lost.payload, back["on"]) == ("", True)


def test_a_dip_too_short_to_fail_a_transfer_neither_makes_nor_hides_a_lift(script, play):
    script.at(500, "brownout").lift(1500, "wish_bone")
    [lift] = cavity_messages(play(2000), after=400)
    assert (lift.leaf, lift["on"]) == ("cavity/wish_bone", False)


def test_one_bad_transfer_goes_unnoticed(script, play):
    script.at(500, "expander 0").at(520, "expander 1")
    assert cavity_messages(play(3000), after=400) == []


def test_without_its_expander_the_board_still_feels_touches(script, play):
    script.at(0, "expander 0").touch(500)
    trace = play(3000)
    assert [message.payload for message in trace.on("cavity/wish_bone")] == [""]
    assert trace.touches == 1
