"""Nobody loses time that they could not play."""

import pytest


def watch(room, seconds):
    """As a screen does."""
    for _ in range(seconds):
        room.wait(1)
        room.command("present")


@pytest.fixture
def on_screen(room):
    """Both have played on a screen before, so neither gets a practice."""
    room.start(mode="pick", played_on="screen")
    room.fail()
    room.fail()
    room.command("abort")
    room.published.clear()
    room.start(mode="team", played_on="screen", time_limit=10, handover=0)
    room.command("present")
    return room


@pytest.mark.parametrize("played", [2, 9])
def test_a_dropped_screen_costs_no_time_however_near_the_deadline(on_screen, played):
    room = on_screen
    watch(room, played)
    room.wait(600)
    assert (room.state["paused"], room.verdicts) == ("no_screen", [])
    room.command("present")
    assert (room.phase, room.turn) == ("operating", (1, "doctor"))
    assert (room.state["timer"]["remaining"], room.state["team"]["remaining"]) == (10, 360)


def test_after_a_restart_the_game_waits_for_a_screen(on_screen):
    room = on_screen
    watch(room, 5)
    room.crash_and_restart(down_for=20)
    room.wait(600)
    assert (room.state["paused"], room.verdicts) == ("no_screen", [])
    watch(room, 11)
    assert room.verdicts == ["time_up"]


def test_a_piece_that_comes_out_after_the_deadline_is_too_late(on_screen):
    room = on_screen
    watch(room, 9)
    room.wait(1.5)
    assert room.refusal("succeed", attempt=room.attempt["number"]) == "stale_attempt"
    room.command("present")
    assert room.verdicts == ["time_up"]


def test_a_screen_that_never_says_present_plays_on_after_resume(on_screen):
    room = on_screen
    room.wait(5)
    room.command("resume")
    room.wait(10)
    assert room.verdicts == ["time_up"]


def test_undo_on_the_winners_screen_is_no_outage(on_screen):
    room = on_screen
    room.command("finish")
    room.wait(60)
    room.command("undo")
    assert room.events("paused") == []


def test_a_game_with_the_toy_needs_no_screen(room):
    room.start(time_limit=10, handover=0)
    room.command("present")
    room.wait(10)
    assert room.verdicts == ["time_up"]


def test_saying_present_writes_and_publishes_nothing(on_screen):
    room = on_screen
    room.command("pause")
    room.wait(1)
    before = (room.database.sql.total_changes, len(room.all("state")))
    for number in range(5):
        room.command("present", id=number)
        room.wait(1)
    assert (room.database.sql.total_changes, len(room.all("state"))) == before


def test_on_the_screen_a_pause_gives_the_time_back_with_the_course(room):
    room.start(played_on="screen", time_limit=10, handover=0)
    room.wait(8)
    room.command("pause")
    room.command("resume")
    room.wait(9)
    assert (room.verdicts, len(room.events("time_warning"))) == ([], 2)


@pytest.mark.parametrize("allowance", [{"little_one": True}, {"time_limit": 90}])
def test_more_time_helps_in_the_middle_of_an_attempt(room, allowance):
    room.start(time_limit=10, handover=0)
    room.wait(5)
    room.command("set_player", player={"name": "Ada", **allowance})
    room.wait(60)
    assert (room.phase, room.verdicts) == ("operating", [])
