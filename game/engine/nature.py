"""What an island does by itself, as it stands at one moment. `rules/volcano.py` and `rules/treasure.py` change it."""

from dataclasses import dataclass
from typing import Final

NO_FLOW: Final = 0
MOST_FLOWS: Final = 9
TOKENS_LOST: Final = 2
"""By a player whose piece the lava catches."""
MOST_ASH: Final = 3
ASH_PERCENT: Final = 25
"""What each layer adds to a deed's rent. It adds a token too."""


@dataclass(frozen=True, slots=True)
class Volcano:
    """A flow is the number that the squares in one path of the lava share."""

    threatened: int = NO_FLOW
    """While it rumbles, the flow that runs in the next round."""
    running: int = NO_FLOW
    cooled: tuple[int, ...] = ()
    """The flows that have left ash, once for each layer."""


@dataclass(frozen=True, slots=True)
class Treasure:
    square: int
    next_square: int
    """Where it goes once it is taken."""
