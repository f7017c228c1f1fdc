"""The part of an island that never changes, rendered once for a screen, on another thread."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from itertools import product
from typing import Final, NamedTuple
from weakref import WeakKeyDictionary

from pygame import Rect, Surface, Vector2

from game import background
from game.present.island.boardwalk import planks
from game.present.island.terrain import Terrain
from game.present.island.track import Track
from game.present.palette import Livery
from game.render.commands import Sprite, placed
from game.render.pictures import STRIPS, Size, for_fast_blits, render_raw_svg
from game.storage.files import FileProblem
from game.storage.islands import Island
from game.storage.records import OPEN_SEA
from game.ui.canvas import Canvas
from game.ui.theme import SAND

_WARM_UP_STEPS: Final = 20
_BAND: Final = 48
_PARTS_ACROSS: Final = 12


class Ground(NamedTuple):
    terrain: Terrain
    planks: list[Sprite]
    """The boardwalk in small parts, so that the empty middle is not blitted."""


# It takes several screens' worth of memory, so a screen keeps one, which later games on that island share.
_latest: WeakKeyDictionary[Canvas, tuple[Island, Future[Ground]]] = WeakKeyDictionary()


def ground_for(canvas: Canvas, island: Island, track: Track) -> Future[Ground]:
    known = _latest.get(canvas)
    if known is None or known[0] is not island:
        render = partial(_render, island, track, canvas.size, canvas.scale, Vector2(canvas.origin))
        known = _latest[canvas] = island, canvas.start(partial(_reuse_or, render, island, [known] if known else []))
    return known[1]


def _reuse_or(render: Callable[[], Ground], island: Island, earlier: list[tuple[Island, Future[Ground]]]) -> Ground:
    """Even comparing two islands takes half a frame. The list is emptied, so that two are never held at once."""
    if earlier and earlier[0][0] == island:
        return earlier.pop()[1].result()
    earlier.clear()
    return render()


def _render(island: Island, track: Track, size: Size, scale: float, origin: Vector2) -> Ground:
    corner = origin + track.origin * scale
    try:
        terrain = Terrain(island, size, track.scale * scale, (corner.x, corner.y))
    except FileProblem:
        island = replace(island, scenery=OPEN_SEA)
        terrain = Terrain(island, size, scale, (0, 0))
    for strip, step in product(range(STRIPS), range(_WARM_UP_STEPS)):
        terrain.strip(strip, step / 10)
    drawing = planks(track, Livery(island), island.board)
    if not island.scenery.layers:
        coast = " ".join(f"{centre.x},{centre.y}" for centre in track.centres)
        drawing = f'<polygon points="{coast}" fill="{SAND}"/>{drawing}'
    box = track.bounds.inflate(track.width, track.width)
    place = Rect(origin + Vector2(box.topleft) * scale, Vector2(box.size) * scale)
    return Ground(terrain, _cut_up(render_raw_svg(drawing, (box.x, box.y, box.w, box.h), place.size), place, scale))


def _cut_up(sheet: Surface, place: Rect, scale: float) -> list[Sprite]:
    parts = []
    width, height = sheet.width // _PARTS_ACROSS + 1, int(_BAND * scale) + 1
    for top in range(0, sheet.height, height):
        for left in range(0, sheet.width, width):
            background.give_way()
            cell = sheet.subsurface(Rect(left, top, width, height).clip(sheet.get_rect()))
            if used := cell.get_bounding_rect():
                parts.append(
                    placed(for_fast_blits(cell.subsurface(used)), (place.x + left + used.x, place.y + top + used.y))
                )
    return parts
