"""A game from the host binary, through Mosquitto, to a table inside a real Home Assistant."""

from testbed.home_assistant.flows import connect_mqtt
from testbed.stack import running_built_in
from tests.firmware.host_build import CAVITY_PINS, full_patient
from tests.firmware.live_board import LiveBoard
from tests.firmware.test_game import play_a_whole_classic_game, wait_for_readings


def test_a_whole_classic_game(program, broker, spy, ha_version, tmp_path):
    with running_built_in(tmp_path, ha_version) as home:
        colours = home.lamp.watch(home.ha.admin)
        connect_mqtt(home.ha.admin, broker)
        board = LiveBoard(program, broker)
        board.power_on(full_patient())
        try:
            wait_for_readings(home.table, dict.fromkeys(CAVITY_PINS, True))
            play_a_whole_classic_game(board, home.table)
        finally:
            board.power_off()

        assert [255, 0, 0] in colours()
        assert home.ha.complaints() == []
    assert spy.heard("operation/#") == spy.heard("operation/den/board/#"), "it publishes nothing"
