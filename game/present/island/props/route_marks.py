"""The squares on offer after a roll: each glows, and a trail of dots leads to the one that would be taken."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Final

from pygame import Vector2

from game.engine.roads import Path
from game.present.island.art import Shape, Thing
from game.present.island.direction import RouteMark
from game.present.island.geometry.layout import IslandLayout
from game.present.island.geometry.outlines import bounds_of, listed, spaced
from game.ui.theme import GOLD, INK, WHITE

_DOT_GAP: Final = 36
_DOTS_A_SECOND: Final = 1.6


def route_marks(layout: IslandLayout, origin: int, routes: Sequence[RouteMark], time: float) -> list[Thing]:
    things: list[Thing] = []
    drawn: list[Path] = []
    for route in sorted(routes, key=lambda route: (not route.chosen, -len(route.path))):
        is_on_the_way = any(path[: len(route.path)] == route.path for path in drawn)
        if not is_on_the_way:
            things[:0] = _trail(layout, origin, route, time)
            drawn.append(route.path)
    for route in sorted(routes, key=lambda route: route.chosen):
        pulse = 0.88 + 0.12 * math.sin(time * 5) if route.chosen else 1
        things.append(Thing(_glow(layout, route.path[-1], route.chosen, route.colour), opacity=pulse))
    return things


def _trail(layout: IslandLayout, origin: int, route: RouteMark, time: float) -> Iterator[Thing]:
    """The chosen one's dots are large, and run the way that the piece would go."""
    radius = 8 if route.chosen else 5
    dot = _dot(route.colour, radius + 5) if route.colour else _dot(WHITE, radius)
    run = time * _DOTS_A_SECOND % 1 if route.chosen else 0
    for here, there in pairwise(_spots(layout, (origin, *route.path))[1:-1]):
        yield Thing(dot, *here.lerp(there, run))


@lru_cache(32)
def _spots(layout: IslandLayout, squares: tuple[int, ...]) -> list[Vector2]:
    return spaced([layout.track.centres[square] for square in squares], _DOT_GAP)


@lru_cache(8)
def _dot(colour: str, radius: float) -> Shape:
    body = f'<circle r="{radius + 3}" fill="{INK}"/><circle r="{radius}" fill="{colour}"/>'
    return Shape.of(body, bounds_of([Vector2()], radius + 4))


@lru_cache(32)
def _glow(layout: IslandLayout, square: int, chosen: bool, colour: str | None) -> Shape:
    corners = layout.track.plates[square].outline
    rim = f'<polygon points="{listed(corners)}" fill="none" stroke-linejoin="round"'
    if chosen:
        strokes = [(GOLD, 50, 0.25), (GOLD, 34, 0.45), (INK, 17, 1), (colour or GOLD, 11, 1)]
    else:
        strokes = [(WHITE, 30, 0.4), (INK, 13, 1), (colour or WHITE, 7, 1)]
    body = "".join(f'{rim} stroke="{ink}" stroke-width="{width}" opacity="{share}"/>' for ink, width, share in strokes)
    return Shape.of(body, bounds_of(corners, 28))
