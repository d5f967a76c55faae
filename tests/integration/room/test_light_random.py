"""Seeded random games, on every kind of bulb at once."""

from random import Random

import pytest

from tests.integration.room.bulbs import Bulb
from tests.integration.room.test_light_restore import KINDS


def half_as_bright(old, new):
    if "brightness" not in new:
        return new
    return new | {"brightness": (old["brightness"] + new["brightness"]) // 2}


@pytest.mark.parametrize("seed", range(3))
async def test_every_light_ends_as_it_began(room, seed):
    random = Random(seed)
    bulbs = [Bulb(f"b{n}", modes, **shows) for n, (modes, shows) in enumerate(KINDS.values())]
    bulbs.append(
        Bulb("fx", effects=["Solid", "Fire"], effect="Fire", hs_color=(9, 9), brightness=9)
    )
    bulbs.append(Bulb("plain", ["onoff"]))
    moments = ["buzz", "success", "winner", "doctor"][: random.choice((3, 4))]
    await room.add(*bulbs)
    entities = [bulb.entity_id for bulb in bulbs]
    await room.set_up(lights={"entities": entities, "moments": moments, "include_off": True})
    await room.abandon()
    await room.wait(10)
    for bulb in bulbs:
        if "effect" not in bulb.shows and random.random() < 0.3:
            bulb.by_hand(on=False)
            bulb.began["on"] = False
        bulb.report_delay = random.choice((0, 0.3, 1, 3))
        bulb.half_way = random.choice((None, half_as_bright))
        bulb.call_takes = random.choice((0, 0, 0.1, 0.6))

    for _ in range(30):
        await random.choice((room.buzz, room.succeed, room.new_game, room.win))()
        await room.wait(random.choice((0, 0.1, 0.5, 1, 2.6, 4, 6)))
    await room.abandon()
    await room.wait(30)

    for bulb in bulbs:
        story = (bulb.entity_id, bulb.report_delay, bulb.call_takes, bulb.received)
        assert bulb.shows == bulb.began, str(story)
        times = [time for time, _, _ in bulb.received]
        assert all(b - a >= 8.99 for a, b in zip(times, times[8:], strict=False)), str(story)
