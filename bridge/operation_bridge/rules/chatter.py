"""Spotting a sensor that changes by itself, as one on a loose wire does."""

from dataclasses import replace

from .sensors import CONTACT, Flurry, Sensors

_LONGEST_GAP = 1.5
_CHANGES = 12
# One scrape bounces dozens of times, so the contact must also keep it up for longer than a
# child scrapes.
_CONTACT_SECONDS = 6.0
_HANDOVERS_BROKEN = 3


def note_change(sensors: Sensors, sensor: str, now: float) -> None:
    before = sensors.flurries.get(sensor)
    if before is None or now - before.last > _LONGEST_GAP:
        flurry = Flurry(now, now, 1)
    else:
        flurry = Flurry(before.first, now, before.changes + 1)
    if before is not None and sensor in sensors.chattering:
        flurry = replace(flurry, calm=before.calm)
    sensors.flurries = {
        name: other
        for name, other in sensors.flurries.items()
        if name in sensors.chattering or now - other.last <= _LONGEST_GAP
    } | {sensor: flurry}
    long_enough = sensor != CONTACT or now - flurry.first >= _CONTACT_SECONDS
    if flurry.changes >= _CHANGES and long_enough:
        sensors.chattering |= {sensor}


def note_broken_handover(sensors: Sensors, cavity: str, now: float, handover: float) -> None:
    """Catch a cavity that blinks too slowly for `note_change`, yet restarts every countdown."""
    times = sensors.handovers_broken.get(cavity, 0) + 1
    sensors.handovers_broken = sensors.handovers_broken | {cavity: times}
    if times >= _HANDOVERS_BROKEN:
        flurry = Flurry(now, now, times)
        calm = max(flurry.calm, 2 * handover)
        sensors.flurries = sensors.flurries | {cavity: replace(flurry, calm=calm)}
        sensors.chattering |= {cavity}


def excuse_cavities(sensors: Sensors) -> None:
    """Forget the changes up to a verdict: a player made them, not a loose wire."""
    sensors.handovers_broken = {}
    sensors.flurries = {
        sensor: flurry
        for sensor, flurry in sensors.flurries.items()
        if sensor == CONTACT or sensor in sensors.chattering
    }


def calm_times(sensors: Sensors) -> dict[str, float]:
    """When each chattering sensor is trusted again, if it keeps still."""
    flurries = sensors.flurries
    return {name: flurries[name].last + flurries[name].calm for name in sensors.chattering}
