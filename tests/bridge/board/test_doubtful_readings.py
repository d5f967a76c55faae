"""Lost reports, held contacts, blinking cavities and what other boards left on the broker."""

import pytest

from tests.bridge.playroom import TWELVE

FORGIVEN_ONCE = {"name": "Ada", "forgiven_touches": 1}


def lose_a_touch(room, board, then_wait):
    room.stall_network()
    board.touch()
    room.wait(then_wait)
    room.clear_network(losing=True)


def test_a_lost_touch_is_not_covered_by_a_forgiven_one(room):
    board = room.plug_in()
    room.start(FORGIVEN_ONCE, handover=1)
    room.wait(2)
    number = room.attempt["number"]
    lose_a_touch(room, board, 1)
    board.touch()
    board.lift(room.target)
    room.wait(3)
    assert (room.verdicts, room.phase, room.attempt["number"]) == ([], "replace", number)


def test_a_lost_bounce_of_one_scrape_changes_nothing(room):
    board = room.plug_in()
    room.start(FORGIVEN_ONCE, handover=0)
    room.wait(1)
    board.release()
    lose_a_touch(room, board, 0.1)
    board.touch()
    assert (room.verdicts, len(room.events("attempt_started"))) == ([], 1)


def test_a_touch_lost_before_the_deadline_is_no_time_out(room):
    board = room.plug_in()
    room.start(time_limit=10, handover=None)
    room.begin()
    room.wait(9.5)
    lose_a_touch(room, board, 1)
    board.touch()
    assert (room.verdicts, room.phase) == ([], "ready")
    assert room.state["timer"]["remaining"] >= 0.5


@pytest.mark.parametrize("between", [True, False])
def test_solo_a_blink_of_one_piece_does_not_claim_the_attempt(room, between):
    board = room.plug_in()
    room.start("Ada", mode="practice", handover=0)
    room.wait(1)
    board.lift("bread_basket")
    room.wait(0.06)
    if between:
        board.lift("adams_apple")
    board.put_back("bread_basket")
    room.wait(0.1)
    board.lift("adams_apple")
    room.wait(2)
    assert (room.verdicts, room.scores) == (["success"], [100])


def test_a_contact_that_began_in_the_handover_and_stays_on_holds_it(room):
    board = room.plug_in()
    room.start()
    room.wait(4.8)
    room.stall_network()
    board.press()
    room.wait(0.4)
    room.clear_network()
    assert room.state["handover"]["waits_for"] == "tweezers"
    board.lift(room.target)
    room.wait(3)
    assert room.verdicts == []


def test_one_forgiven_touch_held_down_covers_no_second_piece(room):
    board = room.plug_in()
    room.start(FORGIVEN_ONCE, mode="flawless", handover=0)
    room.wait(1)
    board.press()
    for piece in TWELVE:
        board.lift(piece)
        room.wait(2)
    assert room.verdicts == ["success"]


def test_solo_a_fresh_contact_just_after_a_success_still_buzzes(room):
    board = room.plug_in()
    room.start("Ada", mode="flawless", handover=0)
    room.wait(1)
    board.lift("wish_bone")
    room.stall_network()
    room.wait(2)
    room.clear_network(losing=True)
    board.press()
    assert room.verdicts == ["success", "buzz"]


def blink(room, board):
    board.lift("wish_bone")
    room.wait(0.06)
    board.put_back("wish_bone")
    room.wait(3)


def test_a_slowly_blinking_cavity_gives_a_notice_and_the_game_goes_on(room):
    board = room.plug_in()
    room.start()
    for _ in range(8):
        blink(room, board)
    assert (room.phase, room.notices) == ("operating", ["cavity_chatter"])
    room.wait(10)
    assert (room.notices, room.verdicts) == ([], [])


def test_pieces_in_overrules_a_blinking_cavity_between_blinks(room):
    board = room.plug_in()
    room.start()
    assert room.refusal("pieces_in") == "wrong_phase"
    blink(room, board)
    room.command("pieces_in")
    blink(room, board)
    blink(room, board)
    assert room.phase == "operating"


@pytest.mark.parametrize("restarted", [False, True])
def test_the_offline_that_a_simulator_leaves_does_not_silence_a_plain_board(room, restarted):
    room.plug_in()
    room.board = None
    room.publish("board/status", "offline", retain=True)
    if restarted:
        room.crash_and_restart()
    room.wire("wish_bone")
    room.start(ailments=["wish_bone"], handover=0)
    room.wait(20)
    room.lift("wish_bone")
    room.wait(1)
    assert room.verdicts == ["success"]


def test_readings_of_a_board_that_says_it_is_offline_are_logged(room, caplog):
    room.publish("board/status", "offline")
    room.touch()
    assert "status is offline" in caplog.text


@pytest.mark.parametrize("retained", [False, True])
def test_a_stale_stamped_reading_does_not_pause_a_plain_game(room, retained):
    room.put_back("wish_bone")
    room.publish(
        "board/cavity/funny_bone", {"on": True, "boot": "a", "ms": 1}, as_retained=retained
    )
    room.start()
    room.wait(60)
    assert room.events("paused") == []
