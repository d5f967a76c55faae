"""Take any piece; most pieces wins."""

import pytest

THREE = ["adams_apple", "wish_bone", "bread_basket"]


@pytest.mark.parametrize("sensors", ["none", "tray", "cavities", "both"])
def test_most_pieces_wins_whatever_they_are_worth(room, sensors):
    cavities, tray = sensors in ("cavities", "both"), sensors in ("tray", "both")
    if cavities:
        room.wire(*THREE)
    if tray:
        room.publish("board/tray", "OFF")
    room.start(mode="pick", ailments=THREE)
    order = ["adams_apple", "bread_basket", "wish_bone"]
    for piece in order:
        room.begin()
        assert (room.target, room.attempt["fee"]) == (None, None)
        if cavities:
            room.lift(piece)
        if tray:
            room.publish("board/tray", "PRESS")
        if sensors == "none":
            room.command("succeed")
        room.wait(2)
    assert (room.scores, room.state["winners"], room.state["remaining"]) == ([2, 1], [1], [])
    named = [event["ailment"] for event in room.events("success")]
    assert named == (order if cavities else [None] * 3)
    ada = room.record_of("Ada")
    assert (ada["wins"], ada["successes"], ada["earnings"]) == (1, 2, 0)


def test_a_failure_passes_the_turn_and_the_next_player_chooses_afresh(room):
    room.start(mode="pick", played_on="screen", handover=0)
    room.command("choose", ailment="wish_bone")
    assert room.target == "wish_bone"
    room.command("buzz")
    assert (room.turn, room.target, len(room.state["remaining"])) == ((2, "doctor"), None, 12)


def test_named_unnamed_and_lost_pieces_add_up_and_undo_takes_them_back(room):
    room.start(mode="pick", ailments=THREE)
    room.succeed()
    room.succeed(ailment="wish_bone")
    assert (room.state["remaining"], room.state["unnamed"]) == (["adams_apple", "bread_basket"], 1)
    room.command("retire", ailment="adams_apple")
    assert room.state["winners"] == [1, 2]
    for _ in range(3):
        room.command("undo")
    assert (room.state["remaining"], room.state["unnamed"], room.scores) == (THREE, 0, [0, 0])
