"""An edition as somebody typed it. `editions.drafts` judges the values."""

from pydantic import BaseModel, ConfigDict, Field, StrictInt


class DraftAilment(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    id: str | None = Field(default=None, description="Left out, it is made from the name.")
    name: str
    fee: StrictInt | str
    specialist_fee: StrictInt | str | None = None
    kind: str = "remove"
    default: bool = True
    picture: str | None = None


class EditionDraft(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    name: str
    currency: str = "$"
    ailments: list[DraftAilment]
