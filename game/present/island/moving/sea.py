"""Waves, breakers and a dolphin. All follows from the time."""

import random
from collections.abc import Iterator
from itertools import islice
from typing import Final

from pygame import Vector2

from game.engine.cards import Weather
from game.present.island.art import Shape, Thing, drawn
from game.present.island.geometry.layout import IslandLayout
from game.present.island.geometry.outlines import bounds_of, encloses, listed, spaced
from game.present.island.ground.land import lands_of, outline_of
from game.ui.theme import FOAM, HEIGHT, WIDTH
from game.ui.tween import arch, ease

_WAVES: Final = 26
_MOST_BREAKERS: Final = 26
_MOST_COASTS: Final = 12


class Sea:
    def __init__(self, layout: IslandLayout) -> None:
        luck = random.Random(1)
        beaches = [land for land in lands_of(layout) if land.ground in ("sand", "flats")]
        coasts = _outermost([outline_of(layout, land) for land in beaches[:_MOST_COASTS]])
        self._breakers = [breaker for coast in coasts for breaker in _breakers(coast)][:_MOST_BREAKERS]
        # Without lands the coast is unknown, so waves keep well away from the ring.
        shores = [coast[::4] for coast in coasts] or [[p.centre - p.inland * 3.5 for p in layout.track.plates]]
        spots = (Vector2(luck.uniform(0, WIDTH), luck.uniform(0, HEIGHT)) for _ in range(200))

        def is_at_sea(spot: Vector2) -> bool:
            return not any(encloses(shore, spot + Vector2(dx, 0)) for shore in shores for dx in (-30, 60))

        self._waves = [(spot, luck.random()) for spot in islice(filter(is_at_sea, spots), _WAVES)]

    def things(self, time: float, weather: Weather) -> Iterator[Thing]:
        time *= 1.8 if weather == "storm" else 1
        wave, strength = (drawn("wave", 1.7), 1.4) if weather == "storm" else (drawn("wave"), 0.55)
        for spot, phase in self._waves:
            age = (time * 0.2 + phase) % 1
            yield Thing(wave, spot.x + age * 34, spot.y - arch(age) * 4, opacity=strength * arch(age))
        for number, (shape, out) in enumerate(self._breakers):
            age = (time * 0.24 + number * 0.37) % 1
            reach = 30 - 24 * ease(age)
            yield Thing(shape, out.x * reach, out.y * reach + 4, opacity=0.9 * arch(age))
        leap, age = divmod(time / 1.3, 1)
        if self._waves and leap % 5 == 1:
            spot = self._waves[int(leap) % len(self._waves)][0]
            x, y = spot.x + age * 60, spot.y - arch(age) * 26
            yield Thing(drawn("dolphin"), x, y, opacity=4 * arch(age), angle=50 - 100 * age)


def _outermost(coasts: list[list[Vector2]]) -> list[list[Vector2]]:
    """The sea breaks on the flats, and not on the beach behind them."""
    return [coast for coast in coasts if not any(encloses(other, coast[0]) for other in coasts if other is not coast)]


def _breakers(coast: list[Vector2]) -> Iterator[tuple[Shape, Vector2]]:
    """Short lines of foam along a coast, each with the way out to sea."""
    spots = spaced([*coast, coast[0]], 16)
    for start in range(0, len(spots) - 6, 12):
        run = spots[start : start + 6]
        line = f'<polyline points="{listed(run)}" fill="none" stroke="{FOAM}" stroke-width="4" stroke-linecap="round"/>'
        if way := run[-1] - run[0]:
            yield Shape.of(line, bounds_of(run, 4)), way.normalize().rotate(-90)
