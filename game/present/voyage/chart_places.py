"""Where things lie on the sea chart. Its backdrop is drawn from the same figures."""

import math
from typing import Final

STOPS_A_ROW: Final = 12
_LEFT: Final = 176
_SPACING: Final = 142.5
_ROWS: Final = 478, 826
_SWELL: Final = 14
_BEND: Final = 76
"""How far the course swings out between the rows."""

ISLAND_NAMES_ABOVE: Final = 92
"""From a row of stops up to the names of its islands."""


def row_of(stop: int) -> int:
    return _ROWS[stop // STOPS_A_ROW]


def on_the_course(along: float) -> tuple[float, float]:
    """Whole numbers are the stops, from 0. The course runs east along the top, and back west below."""
    last = STOPS_A_ROW - 1
    if along <= last:
        return _LEFT + along * _SPACING, _ROWS[0] + _swell(along)
    if along >= STOPS_A_ROW:
        return _LEFT + (2 * last + 1 - along) * _SPACING, _ROWS[1] + _swell(along)
    turned = along - last
    (x, top), (_x, bottom) = on_the_course(last), on_the_course(STOPS_A_ROW)
    return x + _BEND * math.sin(math.pi * turned), top + (bottom - top) * (1 - math.cos(math.pi * turned)) / 2


def _swell(along: float) -> float:
    return _SWELL * math.cos(math.pi * along)
