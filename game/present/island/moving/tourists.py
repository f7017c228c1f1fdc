"""Tourists come off the ship and walk along the boardwalk to what has been built. There are more as more is."""

import math
from collections.abc import Hashable, Iterator, Sequence
from itertools import pairwise
from typing import Final

from pygame import Vector2

from game.engine.board import BARE, HOTEL, PARK, PIER
from game.match import GameView
from game.present.island.art import Thing, drawn
from game.present.island.geometry.layout import IslandLayout
from game.present.island.geometry.outlines import spaced
from game.present.island.moving.trails import along

KINDS: Final = 8
MOST: Final = 60
_STEP: Final = 16
_STEPS_A_SECOND: Final = 1.9


def visitors(view: GameView, site: int) -> int:
    """How many a site draws under today's skies."""
    level, weather = view.level[site], view.sky.weather
    if level == PARK:
        return {"sun": 7, "cloud": 2, "storm": 0}[weather]
    if level <= BARE:
        count = 0
    elif level < HOTEL:
        count = 1
    elif level == HOTEL:
        count = 3
    elif level == PIER:
        count = 8 if view.sky.ship else 2
    else:
        count = 4
    return count // 2 if weather == "storm" else count


class Tourists:
    def __init__(self, layout: IslandLayout) -> None:
        self._layout = layout
        plates = layout.track.plates
        self._rim = [plate.far_rim for plate in plates]
        self._crowd: list[tuple[int, int]] = []
        """Each visitor's number among those of a site, and the site."""
        self._crowd_key: Hashable = None
        self._trails: dict[tuple[int | None, int], list[Vector2]] = {}
        self.arts = [[drawn(f"tourist{kind}-{stride}", layout.size) for stride in (0, 1)] for kind in range(KINDS)]

    def walking(self, view: GameView, time: float, ship: float) -> Iterator[Thing]:
        """Of a site's visitors some mill about on it, some stroll up from near by, and the rest come from the ship."""
        key = tuple(view.level), view.sky
        if key != self._crowd_key:
            crowd = [(number, site) for site in view.board.sites for number in range(visitors(view, site))]
            self._crowd = sorted(crowd)[:MOST]
            self._crowd_key = key
        for number, site in self._crowd:
            seed = site * 7 + number * 13
            if number % 3 == 1:
                lot = self._layout.lots[site]
                swing = time * 0.35 + seed
                spot = lot.centre + Vector2(58 * math.sin(swing), 22 + seed % 7) * lot.size
                leftwards = math.cos(swing) < 0
                opacity = 1.0
            else:
                from_ship = number % 3 == 0 and view.level[site] >= HOTEL and view.sky.ship
                near_by = view.board.track.walk(site, 3 if seed % 2 else -3)[-1]
                trail = self._trail(None if from_ship else near_by, site)
                steps = (time * _STEPS_A_SECOND * (0.85 + seed % 4 / 10) + seed * 12.1) % (len(trail) - 1)
                here, ahead = trail[int(steps)], trail[int(steps) + 1]
                spot = here.lerp(ahead, steps % 1)
                leftwards = ahead.x < here.x
                opacity = min(steps, len(trail) - 1 - steps)  # they fade in and out at the ends
                if from_ship and ship < 1:
                    opacity = 0
            art = self.arts[seed % KINDS][int(time * 5 + seed) % 2]
            yield Thing(art, spot.x, spot.y, spot.y, opacity, flip=leftwards)

    def strolling(self, view: GameView, time: float, grown: int) -> Iterator[Thing]:
        """On the map's own paths."""
        if view.sky.weather == "storm":
            return
        for place, (trail, span) in enumerate(self._layout.paths):
            if not span[0] <= grown < span[1]:
                continue
            for number in range(min(len(trail) // 40, 1 + grown // 25)):
                spot, leftwards = along(trail, time * (9 + number) + number * 83 + place * 31)
                art = self.arts[(place * 3 + number) % KINDS][int(time * 4 + number) % 2]
                yield Thing(art, spot.x, spot.y + 2, spot.y + 2, flip=leftwards)

    def _trail(self, start: int | None, site: int) -> list[Vector2]:
        """From a square, or from the ship if that is None, the short way round. Nobody walks over water."""
        if (start, site) not in self._trails:
            first = self._layout.harbour if start is None else start
            squares = self._after_the_last_crossing(self._short_way(first, site))
            course = [self._rim[square] for square in squares]
            if start is None and squares[0] == first:
                course = [self._layout.gangway, self._layout.track.centres[first], *course]
            end = self._layout.lots[site].centre + Vector2(0, 16)
            self._trails[start, site] = [*spaced([*course, end], _STEP), end]
        return self._trails[start, site]

    def _after_the_last_crossing(self, squares: Sequence[int]) -> Sequence[int]:
        crossings = self._layout.island.crossings
        steps = enumerate(pairwise(squares), 1)
        landings = [place for place, ends in steps if ends in crossings or ends[::-1] in crossings]
        return squares[max(landings, default=0) :]

    def _short_way(self, start: int, end: int) -> Sequence[int]:
        """Tourists may walk a road in either direction."""
        if start == end:
            return [start]
        track = self._layout.island.board.track
        there = [start, *track.shortest(start, [end])]
        back = [end, *track.shortest(end, [start])]
        return min(there, back[::-1], key=len)
