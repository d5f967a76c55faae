"""Seeded parties full of mishaps, against a tally kept on paper that shares no code with them."""

from copy import deepcopy
from random import Random

import pytest

from operation_bridge.rules.edition import CLASSIC
from tests.bridge.party.hosting import Host

FEES = {ailment.id: ailment.fee for ailment in CLASSIC.ailments if ailment.default}
SECONDS = 20


class Paper:
    """The queue and each guest's runs. A run is (-score, seconds, buzzes, when)."""

    def __init__(self):
        self.queue, self.runs, self.up = [], {}, None

    def leaderboard(self):
        return sorted(filter(self.runs.get, self.runs), key=lambda guest: min(self.runs[guest]))

    def drop(self, guest):
        self.queue = [each for each in self.queue if each != guest]
        self.up = None if self.up == guest else self.up


def play(room, chance):
    """Few pieces and whole seconds, so that scores and times often tie."""
    left, score, reached, buzzes = SECONDS, 0, 0, 0
    for piece in chance.sample(sorted(FEES)[:4], chance.randrange(4)):
        room.begin()
        if (took := chance.choice([1, 2, 6])) >= left:
            break
        room.wait(took)
        left -= took
        if chance.random() < 0.3:
            room.command("buzz")
            left, buzzes = left - 5, buzzes + 1
            if left <= 0:
                break
        else:
            room.command("succeed", ailment=piece)
            score, reached = score + FEES[piece], SECONDS - left
        if chance.random() < 0.1:
            room.crash_and_restart(down_for=30)
    room.begin()
    room.wait(SECONDS + 1)
    return (-score, reached, buzzes, room.now)


def move(room, paper, chance):
    """One of the host's moves that undo takes back, if it is possible now."""
    kind, guest = chance.choice(["next", "next", "skip", "requeue", "remove"]), None
    if kind in ("requeue", "remove") and paper.runs:
        guest = chance.choice(list(paper.runs))
        room.command(f"party_{kind}", entry=guest)
        paper.drop(guest)
        paper.queue.append(guest) if kind == "requeue" else paper.runs.pop(guest)
    elif kind == "next" and paper.queue and not paper.up:
        room.command("party_next")
        paper.up = paper.queue.pop(0)
    elif kind == "skip" and (paper.up or paper.queue):
        room.command("party_skip")
        was_up = paper.up
        paper.queue.append(paper.up or paper.queue.pop(0))
        paper.up = paper.queue.pop(0) if was_up and len(paper.queue) > 1 else None
    else:
        return False
    return True


def open_play(room, host, chance):
    paper, earlier = Paper(), []
    for step in range(90):
        luck, before = chance.random(), deepcopy(paper)
        if luck < 0.2 or step < 3:
            guest = host.add(f"Guest {step}")
            for each in (paper, *earlier):
                each.runs[guest] = []
                each.queue.append(guest)
        elif luck < 0.3 and earlier:
            room.command("party_undo")
            paper = earlier.pop()
        elif luck < 0.7 and paper.up:
            paper.runs[paper.up].append(play(room, chance))
            paper.up, earlier = None, []
        elif move(room, paper, chance):
            earlier = [*earlier, before][-20:]
        party, up = host.party, host.party["up"]
        assert (party["queue"], party["leaderboard"]) == (paper.queue, paper.leaderboard())
        assert (up["guest"] if up and not up["result"] else None) == paper.up
        assert (room.phase == "ready") == bool(paper.up)
        assert {each["id"]: each["runs"] for each in party["guests"]} == {
            guest: len(runs) for guest, runs in paper.runs.items()
        }
    return paper


def knock_out(room, host, chance, seeds):
    """The best place plays the worst, and the winner takes the better of the two."""
    places = dict(enumerate(seeds))
    width, beaten = 1 << (len(seeds) - 1).bit_length(), []
    while width > 1:
        pairs = [(at, width - 1 - at) for at in range(width // 2) if width - 1 - at in places]
        assert set(host.party["queue"]) == {places[at] for pair in pairs for at in pair}
        runs, losers = {}, []
        for _ in range(2 * len(pairs)):
            room.command("party_next")
            runs[host.party["up"]["guest"]] = play(room, chance)
        for top, bottom in pairs:
            places[top], loser = sorted((places[top], places.pop(bottom)), key=runs.get)
            losers.append(loser)
        beaten = sorted(losers, key=runs.get) + beaten
        width //= 2
    return [places[0], *beaten][:3]


@pytest.mark.parametrize("seed", range(8))
def test_queue_leaderboard_and_podium_match_the_paper(room, seed):
    chance, host = Random(seed), Host(room, seconds=SECONDS)
    paper = open_play(room, host, chance)
    size = chance.randint(2, 12)
    room.command("party_knockout", size=size)
    seeds = [*paper.leaderboard(), *(guest for guest in paper.runs if not paper.runs[guest])]
    podium = knock_out(room, host, chance, seeds[:size])
    assert (host.party["stage"], host.party["podium"]) == ("podium", podium)
