"""Reading the bridge's messages. Its `protocol/tolerant.py` says what is accepted."""

from ._bridge.protocol.tolerant import LARGEST_NUMBER, ContractError, load_object
from ._bridge.protocol.tolerant import read as decode

__all__ = ["LARGEST_NUMBER", "ContractError", "decode", "load_object"]
