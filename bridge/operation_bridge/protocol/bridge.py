"""What the bridge says about itself."""

from pydantic import BaseModel, Field

from ..rules.edition import Edition
from ..rules.events import RefusedError
from ..rules.modes import MODES, ModeTraits
from ..rules.stickers import STICKERS, Sticker
from .commands import ACTIONS, DEFAULT_SETTLE, Settle

START_EXTRAS = ("even_match", "robot")


class BridgeInfo(BaseModel):
    """On `bridge/info`, retained. Home Assistant discovers tables by it."""

    protocol: int
    version: str
    table: str
    name: str
    edition: str
    editions: list[Edition]
    modes: list[ModeTraits] = Field(
        default=[mode.traits for mode in MODES.values() if mode.in_first_release],
        description="In the order in which to offer them; the first is the default.",
    )
    actions: list[str] = Field(
        default=[], description="The commands that it knows. 1.0 lists none."
    )
    settle: Settle = Field(
        default=DEFAULT_SETTLE, description="For a game that does not name its own."
    )
    saved_editions: dict[str, str] = Field(
        default={}, description="Those that commands can change: each id, with its revision."
    )
    extras: list[str] = Field(
        default=[], description="The arguments of `start` that it knows, and 1.0 would ignore."
    )
    stickers: list[Sticker] = Field(default=[], description="The sticker book, in its order.")

    def edition_named(self, edition_id: str) -> Edition:
        editions = {edition.id: edition for edition in self.editions}
        if edition_id not in editions:
            message = f"edition: should be one of {', '.join(editions)}."
            raise RefusedError("unknown_edition", message)
        return editions[edition_id]

    def traits(self, mode: str | None) -> ModeTraits:
        """A mode that the bridge does not list has no special traits."""
        return next((each for each in self.modes if each.id == mode), ModeTraits(mode or ""))

    def of_this_bridge(self) -> "BridgeInfo":
        """With all that this version can do, in place of the defaults, which describe 1.0."""
        modes = [mode.traits for mode in MODES.values()]
        return self.model_copy(
            update={
                "modes": modes,
                "actions": list(ACTIONS),
                "extras": list(START_EXTRAS),
                "stickers": list(STICKERS),
            }
        )


class Claim(BaseModel):
    """On `bridge/claim`: how two bridges agree which of them serves a table."""

    epoch: str
    started: str
    has_served: bool

    def outranks(self, other: "Claim") -> bool:
        """One that has served beats one that has not; then the older wins."""
        mine = (not self.has_served, self.started, self.epoch)
        return mine < (not other.has_served, other.started, other.epoch)
