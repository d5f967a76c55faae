"""A party whose patient brings their own pieces."""

from tests.bridge.party.hosting import Host


def test_on_the_screen_the_dragon_brings_its_own_pieces(room):
    host = Host(room, "Ada", plays_on="screen", edition="patient_dragon", ailments=["dragon_sock"])
    assert host.party["patient"] == "dragon"
    room.command("party_next")
    assert room.state["remaining"] == ["dragon_sock"]


def test_nobody_takes_those_pieces_to_the_toy(room):
    host = Host(room, "Ada", plays_on="screen", edition="patient_dragon")
    for command in (
        {"action": "party_set"},
        {"action": "party_add", "name": "Ben"},
        {"action": "party_edit", "entry": host.ids["Ada"]},
    ):
        assert room.ask(command | {"plays_on": "toy"})["error"]["reason"] == "screen_pieces"
