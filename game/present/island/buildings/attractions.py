"""What an attraction is put together from, with none, one or two upgrades. `tools/art` draws to these places."""

import math
from typing import Final

from pygame import Vector2

from game.engine.board import CASINO, PARK, building_at
from game.present.island.art import Part

GRANDEST: Final = 2
"""The most upgrades that an attraction can have."""
SCALES: Final = 1, 0.86, 0.88
"""By the number of upgrades. The grander ones are drawn a little smaller, so that they hide no neighbour."""
# Each of these is by the number of upgrades, and measured from the lot's centre.
WHEELS: Final = Part("island/wheel", -6, -80), Part("island/wheel", -6, -80), Part("island/golden-wheel", -6, -96)
ROULETTES: Final = tuple(Part("island/roulette", -4.5, y) for y in (-88.5, -98.5, -108.5))
CHIMNEYS: Final = (36, -76), (36, -106), (3, -140)
LAMPS: Final = (), ((-51, -116),), ((-54, -140), (60, -120))
"""Of a pier's lighthouses."""
SEARCHLIGHTS: Final = (), (), ((-56, -118), (58, -98))
"""On a casino's towers."""
_COASTER_HEIGHTS: Final = 0, 88, 112
_COASTER_REACH: Final = 84


def staged(name: str, upgrades: int) -> str:
    """A drawing's name ends in its number of stars, from two on."""
    return f"{name}{upgrades + 1}" if upgrades else name


def body(level: int, upgrades: int) -> Part:
    return Part(f"island/{staged(building_at(level), upgrades)}", 0, 4)


def parts_in_front(level: int, upgrades: int) -> tuple[Part, ...]:
    """What stands still in front of the parts that move."""
    return (Part("island/castle" if upgrades == GRANDEST else "island/park-front", 0, 4),) if level == PARK else ()


def stars(upgrades: int) -> tuple[Part, ...]:
    return (Part(f"island/{staged('stars', upgrades)}", 0, 17, 1.14),) if upgrades else ()


def parts_at_rest(level: int, upgrades: int) -> tuple[Part, ...]:
    """The parts that turn, standing still."""
    return {PARK: (WHEELS[upgrades],), CASINO: (ROULETTES[upgrades],)}.get(level, ())


def on_the_coaster(share: float, upgrades: int) -> Vector2:
    """The point of the rail that is this share of the way from its left end to its right."""
    across = 2 * share - 1
    hill = abs(math.sin(math.pi * across**2)) ** 0.7
    return Vector2(across * _COASTER_REACH, -4 - _COASTER_HEIGHTS[upgrades] * hill)
