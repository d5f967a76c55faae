"""A base for the models that many a table never uses."""

from pydantic import BaseModel, ConfigDict


class Deferred(BaseModel):
    # What checks and writes a model takes memory, so it is built at the first use.
    model_config = ConfigDict(defer_build=True)
