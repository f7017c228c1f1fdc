"""Where labels go that point at squares: near them, and clear of each other, of the pieces and of the paths."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations, product
from typing import Final, NamedTuple

from pygame import FRect, Vector2

from game.present.island.geometry.layout import IslandLayout
from game.present.island.geometry.track import PORTHOLE, STAGE
from game.ui.layout import around, nearest_in

Size = tuple[float, float]
_ROOM: Final = STAGE.inflate(0, -44).move(0, 8)
_GAP: Final = 20
_SIDEWAYS: Final = (0, -0.25, 0.25, -0.45, 0.45, -0.7, 0.7, -1.1, 1.1, -1.6, 1.6, -2.2, 2.2)
"""As shares of the label's width."""
_DOWNWARDS: Final = [step * 45 for step in range(-8, 9)]
_MOST_TO_REORDER: Final = 3
# What is in the way costs as much as standing this much further from the square.
_ON_A_LABEL: Final = 5000
_ON_A_SQUARE_ON_OFFER: Final = 1000
_ON_THE_GAME: Final = 400
_ON_A_POINTER: Final = 200


class _Place(NamedTuple):
    cost: float
    box: FRect
    square: Vector2

    def is_crossed_by(self, other: "_Place") -> bool:
        return bool(self.box.clipline(other.square, nearest_in(other.box, other.square)))


@lru_cache(8)
def place_labels(
    layout: IslandLayout, labels: tuple[tuple[int, Size], ...], paths: frozenset[int], pieces: frozenset[int]
) -> list[FRect]:
    """A box for each pair of a square and a size. `paths` and `pieces` are the squares to keep in sight."""
    track, piece = layout.track, layout.piece_size * 1.4
    obstacles = [PORTHOLE, *(track.boxes[square].inflate(16, 24) for square in paths)]
    obstacles += [FRect(0, 0, piece, piece).move_to(midbottom=layout.feet(square)) for square in pieces]
    targets = [track.boxes[square] for square, _size in labels]
    choices = [_places(track.centres[square], size, obstacles, targets) for square, size in labels]
    numbers = tuple(range(len(labels)))
    orders = permutations(numbers) if len(labels) <= _MOST_TO_REORDER else [numbers]
    tries = [_one_by_one(choices, order) for order in orders]
    best = min(tries, key=lambda placed: sum(place.cost for place in placed.values()))
    return [best[number].box for number in numbers]


def _places(square: Vector2, size: Size, obstacles: list[FRect], targets: list[FRect]) -> list[_Place]:
    """For a label on its own, the best first."""
    places = []
    for down, share in product(_DOWNWARDS, _SIDEWAYS):
        box = around(square + Vector2(share * size[0], down), *size).clamp(_ROOM)
        root = nearest_in(box, square)
        cost = root.distance_to(square) + abs(box.centerx - square.x) / 5
        cost += _ON_A_POINTER * sum(1 for target in targets if target.clipline(root, square))
        cost += _ON_A_SQUARE_ON_OFFER * len(box.collidelistall(targets))
        places.append(_Place(cost + _ON_THE_GAME * len(box.collidelistall(obstacles)), box, square))
    return sorted(places, key=lambda place: place.cost)


def _one_by_one(choices: list[list[_Place]], order: Sequence[int]) -> dict[int, _Place]:
    """Each takes the best place that those before it have left."""
    placed: dict[int, _Place] = {}
    for number in order:
        best = choices[number][0]._replace(cost=float("inf"))
        for place in choices[number]:
            if place.cost >= best.cost:
                break
            cost = place.cost + sum(_clash(place, other) for other in placed.values())
            if cost < best.cost:
                best = place._replace(cost=cost)
        placed[number] = best
    return placed


def _clash(place: _Place, other: _Place) -> float:
    if place.box.inflate(2 * _GAP, 2 * _GAP).colliderect(other.box):
        return _ON_A_LABEL
    return _ON_A_POINTER if place.is_crossed_by(other) or other.is_crossed_by(place) else 0
