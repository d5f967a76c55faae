import pytest

from operation_bridge.party.knockout import bracket, due
from operation_bridge.party.model import Knockout
from tests.bridge.party.hosting import Host

CHEAP, MIDDLING, DEAR = "adams_apple", "wish_bone", "bread_basket"


@pytest.mark.parametrize("count", range(2, 33))
def test_the_best_get_the_byes_and_the_top_two_are_in_different_halves(count):
    seeds = tuple(f"{seed:02}" for seed in range(count))
    rounds = bracket(Knockout(seeds))
    first = rounds[0]
    byes = 2 * len(first) - count
    assert (len(first) < count, len(rounds[-1])) == (True, 1)
    assert sorted(match.winner for match in first if match.winner) == list(seeds[:byes])
    assert sorted(due(rounds)) == list(seeds[byes:])
    half = {guest for match in first[: len(first) // 2] for guest in match.guests}
    assert count == 2 or half & {"00", "01"} == {"00"}


@pytest.fixture
def host(room):
    host = Host(room, "Ada", "Ben", "Cy", "Di", "Ed", seconds=10)
    for piece in (CHEAP, DEAR, MIDDLING):
        host.run(piece)
    room.command("party_knockout")
    return host


def test_five_play_to_a_podium(room, host):
    order = []
    for piece in (CHEAP, DEAR, CHEAP, DEAR, MIDDLING, DEAR, CHEAP, DEAR):
        host.run(piece)
        order.append(host.up)
    assert order == ["Di", "Ed", "Ben", "Ed", "Cy", "Ada", "Ed", "Ada"]
    assert (host.party["stage"], host.names("podium")) == ("podium", ["Ada", "Ed", "Cy"])
    assert [each["player"] for each in host.events("match_won")] == ["Ed", "Ed", "Ada", "Ada"]
    assert room.refusal("party_next") == "queue_empty"
    room.command("undo")
    room.wait(1)
    assert (host.party["stage"], host.party["podium"]) == ("knockout", [])


def test_the_queue_is_the_brackets(room, host):
    assert room.refusal("party_add", name="Flo") == "party_closed"
    assert room.refusal("party_next", entry=host.ids["Ben"]) == "party_closed"
    assert room.refusal("party_requeue", entry=host.ids["Ben"]) == "party_closed"
    room.command("party_skip")
    assert host.names("queue") == ["Ed", "Di"]
    room.command("party_undo")
    room.command("party_undo")
    assert (host.party["stage"], host.names("queue")) == ("open", ["Di", "Ed"])


def test_one_who_has_gone_home_loses_their_match(room, host):
    room.command("party_next")
    room.command("party_remove", entry=host.ids["Ed"])
    assert (host.up, host.names("queue")) == (None, ["Ben", "Di", "Cy", "Ada"])
    room.command("party_skip", requeue=False)
    assert host.names("queue") == ["Cy", "Ada"]
    assert "Ben" in host.names("leaderboard")


def test_it_takes_two(room):
    Host(room, "Ada")
    assert room.ask("party_knockout")["error"]["reason"] == "too_few_guests"
