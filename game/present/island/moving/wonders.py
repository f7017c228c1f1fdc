"""What a map's features put on the island: the tide over its squares, the lava, the treasure and the ferries."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import Final

from pygame import Vector2

from game.match import GameView
from game.present.island.art import Art, Drawing, Shape, Thing, drawn
from game.present.island.direction import Direction
from game.present.island.geometry.layout import IslandLayout
from game.present.island.geometry.outlines import bounds_of, listed
from game.present.island.moving.lava import Lava
from game.ui.theme import DEEP_SEA, FOAM, GOLD, LAGOON, mix
from game.ui.tween import clamp

TIDE_SECONDS: Final = 1.2
_LONG_ENOUGH: Final = 100.0
"""Seconds in which anything has settled."""
_CHEST: Final = 1.15


class Wonders:
    def __init__(self, layout: IslandLayout) -> None:
        self._layout = layout
        self._lava = Lava(layout)
        self.ebb = 0.0
        """How far the sea has fallen, from 0 at high tide to 1 at low."""

    def settle(self, view: GameView) -> None:
        self.update(_LONG_ENOUGH, view)

    def update(self, dt: float, view: GameView) -> None:
        self.ebb = clamp(self.ebb + (1 if view.is_low_tide else -1) * dt / TIDE_SECONDS)
        self._lava.update(dt, view)

    def arts(self) -> set[Art]:
        """All that it may need at any moment."""
        layout = self._layout
        arts = self._lava.arts() | {_flooded(layout, square) for square in layout.island.board.tidal}
        if "ferry" in layout.island.crossings.values():
            arts |= {launch(layout), launch(layout, moored=True)}
        return arts

    def on_the_ground(self, view: GameView, direction: Direction, time: float) -> Iterator[Thing]:
        """Over the squares' faces."""
        for square in view.board.tidal:
            yield Thing(_flooded(self._layout, square), 2 * math.sin(time * 1.6 + square), opacity=1 - self.ebb)
        yield from self._lava.on_the_ground(view, time)
        yield from self._moored_ferries(view, direction, time)

    def to_be_noticed(self, view: GameView, direction: Direction, time: float) -> Iterator[Thing]:
        """What bears on the choice of a road, and so is never dimmed."""
        yield from self._lava.warnings(view, time)
        if view.treasure and not direction.treasure_is_away:
            size = self._layout.size
            cross, chest = (self._layout.track.centres[at] for at in (view.treasure.next_square, view.treasure.square))
            yield Thing(drawn("treasure-next", size * 1.2), *cross)
            yield Thing(_rays(round(70 * size)), chest.x, chest.y - 20 * size, angle=-time * 24 // 3 * 3 % 36)
            hop = 5 * abs(math.sin(time * 2.4))
            yield Thing(drawn("treasure", size * _CHEST), chest.x, chest.y + 16 * size - hop)

    def _moored_ferries(self, view: GameView, direction: Direction, time: float) -> Iterator[Thing]:
        """One waits wherever a ferry sails today, unless it is carrying a piece."""
        layout = self._layout
        for (start, end), by in layout.island.crossings.items():
            road = next((road for road in view.board.track.roads[start] if road.to == end), None)
            if by == "ferry" and road and view.is_open(road) and direction.sailing != (start, end):
                here, there = layout.track.centres[start], layout.track.centres[end]
                x, y = here.move_towards(there, min(layout.track.width * 1.25, here.distance_to(there) / 2))
                yield Thing(launch(layout, moored=True), x, y + 2 * math.sin(time * 2 + start), flip=there.x < here.x)


def launch(layout: IslandLayout, moored: bool = False) -> Drawing:
    return drawn("launch", layout.size * (0.62 if moored else 1.15))


@lru_cache(64)
def _flooded(layout: IslandLayout, square: int) -> Shape:
    plate = layout.track.plates[square]
    x, y = plate.centre
    water = mix(LAGOON, DEEP_SEA, 0.25)
    ripples = f"M{x - 34:.0f} {y - 14:.0f}q8-9 16 0t16 0t16 0M{x - 14:.0f} {y + 14:.0f}q8-9 16 0t16 0t16 0"
    shape = f'points="{listed(plate.outline)}" stroke-linejoin="round"'
    body = (
        f'<polygon {shape} fill="{water}" fill-opacity="0.72" stroke="{FOAM}" stroke-width="5" stroke-opacity="0.8"/>'
        f'<path d="{ripples}" fill="none" stroke="{FOAM}" stroke-width="4" stroke-linecap="round"/>'
    )
    return Shape.of(body, bounds_of(plate.outline, 8))


@lru_cache(4)
def _rays(reach: int) -> Shape:
    tips = [Vector2(reach * (1 if point % 2 else 0.6), 0).rotate(point * 18) for point in range(20)]
    return Shape.of(f'<polygon points="{listed(tips)}" fill="{GOLD}" opacity="0.75"/>', bounds_of(tips, 2))
