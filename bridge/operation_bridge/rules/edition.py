"""What is in the box: the ailments and their fees."""

from dataclasses import dataclass, replace
from typing import Literal

Kind = Literal["remove", "stretch", "fit"]


@dataclass(frozen=True, slots=True)
class Ailment:
    id: str
    name: str
    fee: int
    specialist_fee: int
    kind: Kind = "remove"
    default: bool = True
    """Whether a game that names no ailments includes this one."""
    picture: str | None = None
    """An emoji, or the name of one of the card's drawings."""


@dataclass(frozen=True, slots=True)
class Edition:
    id: str
    name: str
    currency: str
    ailments: tuple[Ailment, ...]


def _ailment(ailment_id: str, name: str, fee: int, kind: Kind = "remove") -> Ailment:
    return Ailment(ailment_id, name, fee, 2 * fee, kind)


_TWELVE = (
    _ailment("adams_apple", "Adam's Apple", 100),
    _ailment("broken_heart", "Broken Heart", 100),
    _ailment("wrenched_ankle", "Wrenched Ankle", 100),
    _ailment("butterflies", "Butterflies in the Stomach", 100),
    _ailment("water_on_the_knee", "Water on the Knee", 150),
    _ailment("spare_ribs", "Spare Ribs", 200),
    _ailment("funny_bone", "Funny Bone", 200),
    _ailment("charley_horse", "Charley Horse", 200),
    _ailment("writers_cramp", "Writer's Cramp", 200),
    _ailment("ankle_bone", "Ankle Bone Connected to the Knee Bone", 200, "stretch"),
    _ailment("wish_bone", "Wish Bone", 300),
    _ailment("bread_basket", "Bread Basket", 1000),
)
_BRAIN_FREEZE = _ailment("brain_freeze", "Brain Freeze", 600)

CLASSIC = Edition("classic", "Classic", "$", (*_TWELVE, replace(_BRAIN_FREEZE, default=False)))
CLASSIC_BRAIN_FREEZE = Edition(
    "classic_brain_freeze", "Classic with Brain Freeze", "$", (*_TWELVE, _BRAIN_FREEZE)
)
BUILT_IN = (CLASSIC, CLASSIC_BRAIN_FREEZE)
