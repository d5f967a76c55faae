"""Constants of the Operation integration."""

import logging
from typing import Final

DOMAIN: Final = "operation"
LOGGER = logging.getLogger(__package__)

CONF_BUILT_IN: Final = "built_in"
CONF_PREFIX: Final = "prefix"
CONF_TABLE: Final = "table"
DEFAULT_PREFIX: Final = "operation"

SEATS: Final = range(1, 7)
MAX_NAME_LENGTH: Final = 32
