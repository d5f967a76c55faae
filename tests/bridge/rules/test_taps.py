"""A command does what the screen that sent it showed, or nothing."""

import pytest

TWO = ["adams_apple", "wish_bone"]
LITTLE = {"name": "Ada", "little_one": True}


def test_a_second_undo_takes_back_no_second_call(room):
    room.start()
    room.succeed()
    room.fail()
    shown = room.state["undo"]
    assert (shown["type"], shown["player"]) == ("buzz", "Ben")
    room.command("undo", call=shown["id"])
    assert room.refusal("undo", call=shown["id"]) == "stale_attempt"
    room.fail()
    assert room.refusal("undo", call=shown["id"]) == "stale_attempt"


def test_a_command_for_the_last_game_leaves_the_next_alone(room):
    room.start(ailments=TWO[:1])
    game = room.state["game"]["id"]
    room.succeed()
    room.command("rematch", game=game)
    for action in ("abort", "finish", "rematch"):
        assert room.refusal(action, game=game) == "stale_attempt"


def test_a_command_for_the_handover_does_nothing_once_it_is_over(room):
    room.start()
    room.wait(5)
    assert room.refusal("skip", attempt=room.attempt["number"], phase="ready") == "stale_attempt"


def test_a_piece_that_lifts_makes_no_tap_stale(room):
    room.wire(*TWO)
    room.start(ailments=TWO, handover=0)
    room.lift(room.target)
    room.command("buzz", phase="operating")
    assert room.verdicts == ["buzz"]


@pytest.mark.parametrize("begun", [False, True])
def test_buzz_honours_forgiven_touches_in_the_handover_too(room, begun):
    room.start(LITTLE, "Ben", handover=None)
    if begun:
        room.begin()
    for left in (2, 1, 0):
        assert (room.verdicts, room.attempt["forgiven_left"]) == ([], left)
        room.command("buzz", attempt=room.attempt["number"])
        room.wait(1)
    assert room.verdicts == ["buzz"]


def test_a_buzz_from_two_screens_uses_one_forgiven_touch(room):
    room.start(LITTLE, handover=0)
    room.command("buzz", forgiven_left=2)
    room.wait(0.7)
    assert room.refusal("buzz", forgiven_left=2) == "stale_attempt"


def test_a_late_buzz_cannot_fail_the_next_player(room):
    room.start()
    room.fail()
    assert room.refusal("buzz") == "attempt_required"


@pytest.mark.parametrize("seat", [1, 2])
def test_undo_brings_back_a_player_who_left_and_no_call_with_them(room, seat):
    room.start("Ada", "Ben", "Cy")
    room.succeed()
    before = (room.state["players"], room.state["calls"], room.turn)
    room.command("leave", seat=seat)
    assert (room.state["undo"]["type"], room.state["calls"]) == ("left", before[1])
    room.crash_and_restart()
    room.command("undo")
    assert (room.state["players"], room.state["calls"], room.turn) == before


def test_a_departure_is_final_once_the_player_is_back(room):
    room.start()
    room.command("leave", seat=2)
    room.command("skip")
    room.command("join", player="Ben")
    room.crash_and_restart()
    room.command("undo")
    assert room.state["undo"] is None


def test_while_the_referee_confers_no_clock_runs_and_the_call_is_for_the_same_player(room):
    room.start(mode="team", time_limit=10, handover=0)
    room.wait(6)
    number, told = room.attempt["number"], len(room.events())
    for _ in range(20):
        room.command("confer")
        room.wait(1)
    assert (room.state["timer"]["remaining"], room.events()[told:]) == (4, [])
    room.command("join", player="Cy")
    room.command("succeed", attempt=number)
    assert (room.events("success")[0]["player"], room.phase) == ("Ada", "ready")
    room.command("confer", seconds=0)
    assert (room.state["paused"], room.phase, room.turn) == (None, "operating", (2, "doctor"))


def test_a_screen_that_dies_in_a_dialog_does_not_hold_the_game(room):
    room.start()
    room.command("confer")
    room.wait(9.1)
    assert (room.state["paused"], room.phase) == (None, "operating")


def test_a_board_that_drops_out_behind_a_dialog_pauses_the_game(room):
    room.plug_in()
    room.start()
    room.command("confer")
    room.board = None
    room.publish("board/status", "offline")
    room.command("confer", seconds=0)
    assert room.state["paused"] == "board_offline"


def test_a_dialog_does_not_end_a_pause(room):
    room.start()
    room.command("pause")
    room.command("confer")
    room.command("confer", seconds=0)
    assert room.state["paused"] == "referee"


@pytest.mark.parametrize(
    ("command", "details"),
    [
        ({"action": "join", "player": "x" * 33}, ("too_long", "name", 32)),
        ({"action": "join", "player": " "}, ("empty", "name", None)),
        ({"action": "join", "player": "a\nb"}, ("not_one_line", "name", None)),
        ({"action": "rename_player", "name": "Ada"}, ("missing", "new_name", None)),
        ({"action": "start", "players": list("ABCDEFG")}, ("too_many", "players", 6)),
        ({"action": "start", "players": []}, ("too_few", "players", 1)),
        ({"action": "start", "players": ["A"], "settle": 11}, ("too_big", "settle", 10)),
        ({"action": "start", "players": ["A"], "time_limit": 0}, ("too_small", "time_limit", 0.1)),
        ({"action": "begin"}, ("attempt_under_way", None, None)),
        ({"action": "choose", "ailment": "wish_bone"}, ("no_choice", None, None)),
    ],
)
def test_a_refusal_gives_its_cause_as_data(room, command, details):
    room.start(handover=0)
    error = room.ask(command)["error"]
    assert tuple(map(error.get, ("reason", "field", "limit"))) == details


@pytest.mark.parametrize("first", [None, 1, 2])
def test_the_set_up_remembers_whether_the_first_player_was_drawn(room, first):
    room.start(first=first)
    room.command("abort")
    room.command("rematch")
    room.crash_and_restart()
    assert room.state["last_start"]["first"] == first
