"""The part of an island that never changes: the sea, the land and the boardwalk's deck."""

from dataclasses import replace
from functools import partial
from itertools import product
from typing import Final, NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.background import give_way, side_by_side
from game.present.island.geometry.layout import IslandLayout
from game.present.island.ground.boardwalk import draw_deck
from game.present.island.ground.land import draw_lands
from game.present.island.ground.scenery import SortedScenery
from game.present.island.ground.side_roads import draw_side_roads
from game.present.island.tiles.terrain import Terrain
from game.render.commands import Size, Sprite, placed
from game.render.pictures import for_fast_blits, render_raw_svg
from game.render.store import pixel_count
from game.storage.files import FileProblem
from game.storage.islands.island import Layer, SpriteLayer

_PATCH: Final = 2048, 270
"""Small enough for any graphics card, and to be made between two frames."""
_FRAME_SECONDS: Final = 0.24
_MOST_FRAMES: Final = 8


class GroundPicture(NamedTuple):
    frames: list[list[Sprite]]
    period: float

    @property
    def pixel_count(self) -> int:
        return sum(pixel_count(patch.source) for frame in self.frames for patch in frame)

    def at(self, seconds: float) -> list[Sprite]:
        return self.frames[int(seconds / self.period * len(self.frames)) % len(self.frames)]


class Tides(NamedTuple):
    """The ground at high tide and at low. On an island with no tide they are the same picture."""

    high: GroundPicture
    low: GroundPicture

    def at(self, seconds: float, ebb: float) -> list[Sprite]:
        """`ebb` goes from 0 at high tide to 1 at low."""
        if ebb <= 0 or ebb >= 1 or self.high is self.low:
            return (self.low if ebb >= 1 else self.high).at(seconds)
        return [*self.high.at(seconds), *(patch._replace(alpha=round(255 * ebb)) for patch in self.low.at(seconds))]


def render_ground(
    layout: IslandLayout,
    scenery: SortedScenery,
    size: Size,
    scale: float,
    origin: Vector2,
    main_view: bool,
    low_tide: bool,
) -> GroundPicture:
    """The `main_view` is made on every core, and gets a picture for each frame of its animated tiles."""
    under = _terrain(layout, scenery.under_land, size, scale, origin)
    over = _terrain(layout, scenery.over_land, size, scale, origin)
    period = under.period if under and main_view else 0
    count = min(max(round(period / _FRAME_SECONDS), 2), _MOST_FRAMES) if period else 1
    lands, deck = draw_lands(layout, low_tide), draw_side_roads(layout, low_tide) + draw_deck(layout)

    def render_band(top: int) -> list[list[Sprite]]:
        band = Rect(0, top, size[0], min(_PATCH[1], size[1] - top))
        view = -origin.x / scale, (top - origin.y) / scale, band.w / scale, band.h / scale
        below, above = (render_raw_svg(body, view, band.size) for body in (lands, deck))
        frames: list[list[Sprite]] = [[] for _ in range(count)]
        for number, left in product(range(count), range(0, size[0], _PATCH[0])):
            give_way()
            area = Rect(left, top, min(_PATCH[0], size[0] - left), band.h)
            part = area.move(0, -top)
            patch = Surface(area.size, depth=32)
            patch.fill(layout.island.scenery.background)
            if under:
                _paint(under, patch, area, layout.track.tilt, (number + 0.5) * period / count)
            patch.blit(for_fast_blits(below.subsurface(part)))
            if over:
                _paint(over, patch, area, layout.track.tilt, 0)
            patch.blit(for_fast_blits(above.subsurface(part)))
            frames[number].append(placed(patch, area.topleft))
        return frames

    jobs = [partial(render_band, top) for top in range(0, size[1], _PATCH[1])]
    bands = side_by_side(jobs) if main_view else [job() for job in jobs]
    return GroundPicture([[patch for band in bands for patch in band[number]] for number in range(count)], period or 1)


def _terrain(
    layout: IslandLayout, layers: tuple[Layer, ...], size: Size, scale: float, origin: Vector2
) -> Terrain | None:
    """Seen from straight above. A picture that can no longer be read leaves open sea."""
    island, track = layout.island, layout.track
    if all(isinstance(layer, SpriteLayer) and not layer.sprites for layer in layers):
        return None
    corner = origin + track.origin * scale
    part = replace(island, scenery=replace(island.scenery, layers=layers))
    tall = size[0], round(size[1] / track.tilt) + 1
    try:
        return Terrain(part, tall, track.scale * scale, (corner.x, corner.y / track.tilt))
    except FileProblem:
        return None


def _paint(terrain: Terrain, patch: Surface, area: Rect, tilt: float, seconds: float) -> None:
    if tilt == 1:
        terrain.paint(patch, area, seconds)
        return
    top, bottom = round(area.top / tilt), round(area.bottom / tilt)
    upright = pygame.transform.scale(patch, (area.w, bottom - top))
    terrain.paint(upright, Rect(area.x, top, *upright.size), seconds)
    pygame.transform.smoothscale(upright, area.size, patch)
