"""How a bot's attempt goes."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from ..rules.edition import Ailment

_TYPICAL_SECONDS = 12.0


class Plan(NamedTuple):
    seconds: float
    touches: bool
    lifts: bool
    """With `touches`, the piece is out but brushes the edge on its way."""


def hardness_of(ailment: Ailment, among: Sequence[Ailment]) -> float:
    fees = sorted({each.fee for each in among})
    return 0.7 + 0.6 * (fees.index(ailment.fee) + 0.5) / len(fees)


def seconds_for(chance: Random, skill: float, hardness: float) -> float:
    return _TYPICAL_SECONDS * hardness * (1.7 - skill) * chance.uniform(0.5, 1.5)


def plan_attempt(chance: Random, skill: float, ailment: Ailment, among: Sequence[Ailment]) -> Plan:
    """`skill` is the chance of success on a middling piece; dearer ones are harder and slower."""
    hardness = hardness_of(ailment, among)
    seconds = seconds_for(chance, skill, hardness)
    if chance.random() < skill**hardness:
        return Plan(seconds, touches=False, lifts=True)
    if chance.random() < 0.25:
        return Plan(seconds, touches=True, lifts=True)
    return Plan(seconds * chance.uniform(0.3, 1), touches=True, lifts=False)
