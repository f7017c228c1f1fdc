"""The island's art at one magnification, made on another thread, and things turned into draw commands."""

import math
from collections.abc import Iterable
from concurrent.futures import Future
from functools import partial
from typing import Any, Final
from weakref import WeakSet

from pygame import Vector2

from game import background
from game.present.island.art import Art, Lettering, Made, Thing
from game.render.cache import Allowance
from game.render.commands import Sprite

_SCREENS_KEPT: Final = 2


class Sprites:
    def __init__(
        self, scale: float, origin: Vector2, allowance: Allowance, jobs: WeakSet[Future[Any]], lane: background.Lane
    ) -> None:
        self._jobs = jobs
        self._lane = lane
        self.scale, self._left, self._top, self._allowance = scale, origin.x, origin.y, allowance
        self._made: dict[Art, Made] = {}
        self._coming: dict[Art, Future[Made]] = {}
        self._stood: set[Art] = set()
        self._pixels = 0
        self._room = _SCREENS_KEPT * 1920 * 1080 * scale**2

    def have(self, arts: Iterable[Art]) -> bool:
        """Whether all are ready. Those that are not are set in hand."""
        return all([self._get(art) for art in arts if art not in self._made])  # noqa: C419 (no short cut)

    def prepare(self, arts: Iterable[Art]) -> None:
        """Set in hand what will be needed later."""
        for art in arts if self._allowance.left < math.inf else ():
            if art not in self._made and not isinstance(art, Lettering):
                self._get(art)

    def retire_all_but(self, standing: set[Art]) -> None:
        """Once there is too much, let go of what stood on the island earlier. What moves is kept."""
        self._stood |= standing
        if self._pixels > self._room:
            for art in self._stood - standing:
                if made := self._made.pop(art, None):
                    self._pixels -= made.surface.width * made.surface.height
            self._stood = set(standing)

    def commands(self, things: Iterable[Thing], glows: bool = False) -> list[Sprite]:
        return [sprite for _, sprite in self.by_depth(things, glows)]

    def by_depth(self, things: Iterable[Thing], glows: bool = False) -> list[tuple[float, Sprite]]:
        """Whatever is not ready is left out."""
        found, made, scale, left, top = [], self._made, self.scale, self._left, self._top
        for art, x, y, depth, opacity, angle, flip, stretch, tint in things:
            if opacity <= 0:
                continue
            if not (picture := made.get(art) or self._get(art)):
                self._allowance.misses += 1
                continue
            surface, across, down = picture
            width, height = surface.size
            if flip:
                across = -across - width
            if stretch:
                across, width = round(across * stretch[0]), round(width * stretch[0])
                down, height = round(down * stretch[1]), round(height * stretch[1])
                if width < 2 or height < 2:
                    continue
            x, y = left + x * scale, top + y * scale
            if angle:  # a command turns about its middle, and a thing about its foot
                arm = Vector2(across + width / 2, down + height / 2)
                x, y = arm.rotate(-angle) - arm + (x, y)
            box = round(x) + across, round(y) + down, width, height
            found.append(
                (depth, Sprite(surface, box, 255 if opacity >= 1 else int(255 * opacity), angle, flip, tint, glows))
            )
        return found

    def _get(self, art: Art) -> Made | None:
        allowance = self._allowance
        if isinstance(art, Lettering) or (allowance.left == math.inf and art not in self._coming):
            if allowance.left <= 0:
                return None
            with allowance.spending():
                made = art.render(self.scale)
        else:
            if art not in self._coming:
                self._coming[art] = background.start(partial(art.render, self.scale), self._lane)
                self._jobs.add(self._coming[art])
            if not self._coming[art].done() and allowance.left < math.inf:
                return None
            made = background.wait_for(self._coming.pop(art))
        self._made[art] = made
        self._pixels += made.surface.width * made.surface.height
        return made

    def close(self) -> None:
        while self._coming:
            self._coming.popitem()[1].cancel()
