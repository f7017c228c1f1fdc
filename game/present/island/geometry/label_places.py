"""Where labels go that point at squares: near them, and clear of each other, of the pieces and of the paths."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import Final

from pygame import FRect, Vector2

from game.present.island.geometry.layout import IslandLayout
from game.present.island.geometry.track import PORTHOLE, STAGE
from game.ui.layout import around, nearest_in

Size = tuple[float, float]
_ROOM: Final = STAGE.inflate(0, -44).move(0, 8)
_GAP: Final = 22
_SIDEWAYS: Final = (0, -0.3, 0.3, -0.55, 0.55, -0.8, 0.8, -1.1, 1.1)
"""As shares of the label's width."""
_ROWS: Final = (0, -1, 1, -2, 2, -3, 3, -4, 4)


@lru_cache(8)
def place_labels(
    layout: IslandLayout, labels: tuple[tuple[int, Size], ...], to_keep_clear: frozenset[int], dice: bool
) -> list[FRect]:
    """A box for each pair of a square and a size. Each takes the best place that the others leave it, twice over."""
    track = layout.track
    obstacles = [track.boxes[square].inflate(16, 20) for square in to_keep_clear] + [PORTHOLE]
    if dice:
        obstacles.append(around(layout.dice, 230, 120))
    placed: dict[int, FRect] = {}
    for square, size in labels * 2:
        placed.pop(square, None)
        centre = track.centres[square]
        placed[square] = min(
            _places(centre, size, track.boxes[square].h),
            key=lambda box: _cost(layout, box, centre, placed, obstacles),
        )
    return [placed[square] for square, _size in labels]


def _places(centre: Vector2, size: Size, square_height: float) -> list[FRect]:
    width, height = size
    places = []
    for row, share in product(_ROWS, _SIDEWAYS):
        down = row * (height + _GAP) + (square_height / 2 - height / 2 + 8) * ((row > 0) - (row < 0))
        places.append(around(centre + Vector2(share * width, down), width, height).clamp(_ROOM))
    return places


def _cost(
    layout: IslandLayout, box: FRect, square: Vector2, others: dict[int, FRect], obstacles: Sequence[FRect]
) -> float:
    end = nearest_in(box, square)
    cost = end.distance_to(square) + abs(box.centerx - square.x) / 5
    cost += 5000 * len(box.inflate(_GAP, _GAP).collidelistall(list(others.values())))
    cost += 600 * len(box.collidelistall(obstacles))
    for other, their_box in others.items():
        theirs = layout.track.centres[other]
        hides_a_pointer = their_box.clipline(square, end) or box.clipline(theirs, nearest_in(their_box, theirs))
        cost += 300 if hides_a_pointer else 0
    return cost
