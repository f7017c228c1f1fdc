"""The printed game's fixed figures that screens show too. The rules use the same ones."""

from typing import Final

MIN_PLAYERS: Final = 2
MAX_PLAYERS: Final = 5
UTILITY_MULTIPLIERS: Final = (4, 10)
