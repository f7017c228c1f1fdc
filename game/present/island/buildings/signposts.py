"""A signpost at each fork, and what shuts a side road while it is closed."""

from functools import lru_cache
from typing import Final

from pygame import FRect, Vector2

from game.engine.roads import Road, When
from game.match import GameView
from game.present.island.art import Drawing, Part, Shape, Thing
from game.present.island.geometry.layout import IslandLayout
from game.present.island.geometry.outlines import bounds_of, listed, spaced
from game.ui.theme import BRICK, DEEP_SEA, FOAM, GOLD, INK, JUNGLE, LAGOON, WHITE, WOOD, mix

_PICTURES: Final[dict[When, str]] = {
    "low_tide": "things/low-tide",
    "high_tide": "things/high-tide",
    "ship": "things/ship",
    "calm": "things/sky-sun",
    "no_lava": "things/volcano-quiet",
}
_ARM: Final = "M-20-11H14L29 0L14 11H-20Z"
_CLEAR_OF_SQUARE: Final = 0.8
"""How far along a road its own part begins, in widths of a square."""


def state_of_roads(view: GameView) -> tuple[tuple[bool, bool], ...]:
    """For each side road, whether it is open now, and whether it will be next round."""
    return tuple((view.is_open(road), view.is_open_next_round(road)) for _square, road in _side_roads(view))


def signposts(layout: IslandLayout, view: GameView) -> list[Thing]:
    barriers, posts = [], []
    for square, road in _side_roads(view):
        if not view.is_open(road):
            barriers += _shut(layout, square, road)
        posts += _signpost(layout, square, road, view.is_open(road), view.is_open_next_round(road))
    return barriers + posts


def _side_roads(view: GameView) -> list[tuple[int, Road]]:
    return [(square, road) for square, roads in enumerate(view.board.track.roads) for road in roads[1:]]


def _ends(layout: IslandLayout, square: int, road: Road) -> tuple[Vector2, Vector2]:
    start, end = layout.track.centres[square], layout.track.centres[road.to]
    margin = min(layout.track.width * _CLEAR_OF_SQUARE, start.distance_to(end) * 0.45)
    return start.move_towards(end, margin), end.move_towards(start, margin)


@lru_cache(64)
def _signpost(layout: IslandLayout, square: int, road: Road, is_open: bool, will_be_open: bool) -> list[Thing]:
    """Its arm points along the road, and a picture above says when that is open.

    The picture is struck out while the road is shut. A dot beside it says that this will change next round.
    """
    start, end = _ends(layout, square, road)
    heading = (end - start).normalize()
    rightwards = max(heading.rotate(90), heading.rotate(-90), key=lambda side: side.x)
    foot = start + (rightwards * 66 + heading * 30 + Vector2(0, 50)) * layout.size
    turn = Vector2(1, 0).angle_to(heading)
    arm = f'<path d="{_ARM}" stroke-linejoin="round" transform="translate(0 -42) rotate({turn:.0f})"'
    body = (
        f'<ellipse cx="4" cy="1" rx="15" ry="5" fill="{INK}" opacity="0.25"/>'
        f'<rect x="-4" y="-58" width="8" height="60" rx="3" fill="{WOOD}"/>'
        f'{arm} fill="{WHITE}" stroke="{WHITE}" stroke-width="8"/>'
        f'{arm} fill="{GOLD}" stroke="{WOOD}" stroke-width="2"/>'
    )
    if road.when:
        body += f'<circle cy="-90" r="28" fill="{WHITE}" stroke="{JUNGLE if is_open else BRICK}" stroke-width="6"/>'
    if will_be_open != is_open:
        body += _next_round_mark(will_be_open)
    things = [Thing(Shape.of(body, FRect(-36, -124, 110, 134)), *foot)]
    if road.when:
        picture = Drawing((Part(_PICTURES[road.when]),))
        box = picture.bounds()
        size = 42 / max(box.size)
        things.append(Thing(picture._replace(size=size), *(foot - (0, 90) - Vector2(box.center) * size)))
    if not is_open:
        stroke = f'<path d="M-19-109L19-71" stroke="{BRICK}" stroke-width="8" stroke-linecap="round"/>'
        things.append(Thing(Shape.of(stroke, FRect(-26, -116, 52, 52)), *foot))
    return things


def _next_round_mark(is_open: bool) -> str:
    sign = "M47-90l5 6l9-12" if is_open else "M48-96l12 12m0-12l-12 12"
    line = f'fill="none" stroke="{WHITE}" stroke-linecap="round" stroke-linejoin="round"'
    return (
        f'<circle cx="54" cy="-90" r="16" fill="{JUNGLE if is_open else BRICK}" stroke="{WHITE}" stroke-width="3"/>'
        f'<path d="{sign}" {line} stroke-width="4.5"/><path d="M32-97l5 7l-5 7" {line} stroke-width="4"/>'
    )


@lru_cache(64)
def _shut(layout: IslandLayout, square: int, road: Road) -> list[Thing]:
    """Planks that are open at low tide are under water, as a ford is in the ground's picture. Any has a barrier."""
    start, end = _ends(layout, square, road)
    is_flooded = road.when == "low_tide" and (square, road.to) not in layout.island.crossings
    flood = [Thing(_flood(start, end, layout.size))] if is_flooded else []
    return [*flood, Thing(_barrier(start, (end - start).normalize(), layout.size))]


def _flood(start: Vector2, end: Vector2, size: float) -> Shape:
    line = f'<polyline points="{listed((start, end))}" stroke-linecap="round"'
    ripples = "".join(f"M{x - 12:.0f} {y:.0f}q6-6 12 0t12 0" for x, y in spaced([start, end], 38 * size))
    body = (
        f'{line} stroke="{FOAM}" stroke-width="{68 * size}" opacity="0.6"/>'
        f'{line} stroke="{mix(LAGOON, DEEP_SEA, 0.3)}" stroke-width="{60 * size}" opacity="0.9"/>'
        f'<path d="{ripples}" fill="none" stroke="{FOAM}" stroke-width="3" stroke-linecap="round"/>'
    )
    return Shape.of(body, bounds_of((start, end), 40 * size))


def _barrier(spot: Vector2, heading: Vector2, size: float) -> Shape:
    aside = heading.rotate(90) * 30 * size
    feet = spot - aside, spot + aside
    posts = "".join(f"M{listed([foot])}v-26" for foot in feet)
    bar = f'<polyline points="{listed(foot - (0, 20) for foot in feet)}"'
    body = (
        f'<path d="{posts}" stroke="{mix(WOOD, INK, 0.4)}" stroke-width="8" stroke-linecap="round"/>'
        f'{bar} stroke="{WHITE}" stroke-width="15" stroke-linecap="round"/>'
        f'{bar} stroke="{BRICK}" stroke-width="11" stroke-dasharray="11 9"/>'
    )
    return Shape.of(body, bounds_of(feet, 36))
