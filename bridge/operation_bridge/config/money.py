"""Where release 1.0 kept `editions.money`."""

from ..editions.money import Money, read_money

__all__ = ["Money", "read_money"]
