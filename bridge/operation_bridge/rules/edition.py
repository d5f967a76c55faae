"""What is in the box: the ailments and their fees."""

from dataclasses import dataclass, replace
from typing import Literal

Kind = Literal["remove", "stretch", "fit"]
Patient = Literal["bear", "dragon", "alien", "penguin"]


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

_OWN_FEES = (100, 100, 150, 200, 200, 300, 500, 1000)


def _own(patient: Patient, **names: str) -> Edition:
    ailments = tuple(
        _ailment(f"{patient}_{key}", name, fee)
        for (key, name), fee in zip(names.items(), _OWN_FEES, strict=True)
    )
    return Edition(f"patient_{patient}", patient.title(), "$", ailments)


PATIENT_EDITIONS: dict[Patient, Edition] = {
    "dragon": _own(
        "dragon",
        pepper="Hiccup Pepper",
        frog="Frog in the Throat",
        marshmallow="Sticky Marshmallow",
        sock="Smelly Sock",
        wind="Trapped Toot",
        helmet="Knight's Helmet",
        crown="Swallowed Crown",
        chest="Treasure Chest",
    ),
    "alien": _own(
        "alien",
        star="Ticklish Star",
        jelly="Wobbly Jelly",
        cheese="Moon Cheese",
        eye="Googly Eye",
        planet="Dizzy Planet",
        rocket="Runaway Rocket",
        cow="Space Cow",
        saucer="Flying Saucer",
    ),
    "penguin": _own(
        "penguin",
        ice="Chilly Ice Cube",
        fish="Slippery Fish",
        mitten="Woolly Mitten",
        duck="Rubber Duck",
        snowman="Shivering Snowman",
        crab="Pinchy Crab",
        clock="Noisy Alarm Clock",
        anchor="Heavy Anchor",
    ),
}
"""The patients' own pieces, which exist only on the screen. The bear has the classic ones."""

BUILT_IN = (CLASSIC, CLASSIC_BRAIN_FREEZE, *PATIENT_EDITIONS.values())
BUILT_IN_NAMES = {each.id: each.name for edition in BUILT_IN for each in edition.ailments}


def patient_of(edition_id: str | None) -> Patient | None:
    """Whose own pieces this edition holds, if anybody's."""
    return next((who for who, own in PATIENT_EDITIONS.items() if own.id == edition_id), None)
