"""What leads across the gaps between squares, as SVG in screen units: planks, bridges, fords and sea lanes."""

import math
from collections.abc import Sequence
from typing import Final

from pygame import Vector2

from game.present.island.geometry.gaps import Ends
from game.present.island.geometry.layout import IslandLayout
from game.present.island.geometry.outlines import listed
from game.present.island.geometry.track import FORESHORTENED
from game.present.island.ground.boardwalk import timber_of, walkway
from game.ui.theme import BRICK, DEEP_SEA, FOAM, INK, PAPER, WHITE, mix

_PLANKS: Final = 48
_ARROW_GAP: Final = 34
_LAMP_GAP: Final = 130
_EDGE: Final = 0.6
"""Where a square's deck ends, in widths from its middle."""
_LANDING: Final = 0.92
_ARCH: Final = 26
_DRY_SAND: Final = "#FFF0D2"
_ROUND: Final = 'fill="none" stroke-linecap="round" stroke-linejoin="round"'


def draw_side_roads(layout: IslandLayout, low_tide: bool) -> str:
    """From the water up, so that a bridge lies over what it crosses."""

    def roads(kind: str) -> list[Ends]:
        return [ends for ends, gap in layout.track.gaps.items() if gap == kind]

    parts = [_ford(layout, *ends, low_tide) for ends in roads("ford")]
    parts += [_sea_lane(layout, *ends) for ends in roads("ferry")]
    parts += [_landing_stage(layout, *way) for ends in roads("ferry") for way in (ends, ends[::-1])]
    parts += [_planks(layout, *ends) for ends in roads("planks")]
    parts += [_bridge(layout, *ends) for ends in roads("bridge")]
    return "".join(parts)


def lamp_spots(layout: IslandLayout) -> list[Vector2]:
    """Where a light keeps these roads plain after dark."""
    return [spot for ends in layout.track.gaps for spot in _spread(layout, *ends, _EDGE, _LAMP_GAP)]


def _spread(layout: IslandLayout, start: int, end: int, margin: float, gap: float) -> list[Vector2]:
    """Spots about `gap` apart along a road, clear of each square by `margin` widths. There is at least one."""
    first, last = layout.track.towards(start, end, margin), layout.track.towards(end, start, margin)
    count = max(round(first.distance_to(last) / (gap * layout.size)), 1)
    return [first.lerp(last, (number + 0.5) / count) for number in range(count)]


def _heading(layout: IslandLayout, start: int, end: int) -> Vector2:
    way = layout.track.centres[end] - layout.track.centres[start]
    return way.normalize() if way else Vector2(1, 0)


def _line(course: Sequence[Vector2], colour: str, width: float, opacity: float = 1) -> str:
    stroke = f'stroke="{colour}" stroke-width="{width:.1f}" opacity="{opacity}"'
    return f'<polyline points="{listed(course)}" {_ROUND} {stroke}/>'


def _oval(spot: Vector2, radius: float, colour: str, squash: float = 1, opacity: float = 1) -> str:
    size = f'rx="{radius:.1f}" ry="{radius * squash:.1f}"'
    return f'<ellipse cx="{spot.x:.1f}" cy="{spot.y:.1f}" {size} fill="{colour}" opacity="{opacity}"/>'


def _arrow(spot: Vector2, heading: Vector2, size: float, rim: str) -> str:
    ahead = heading * 6 * size
    aside = ahead.rotate(90) * 1.9
    course = spot - ahead + aside, spot + ahead, spot - ahead - aside
    return _line(course, rim, 10 * size) + _line(course, WHITE, 5.5 * size)


def _planks(layout: IslandLayout, start: int, end: int) -> str:
    timber, heading = timber_of(layout), _heading(layout, start, end)
    ends = [layout.track.centres[start], layout.track.centres[end]]
    spots = _spread(layout, start, end, _EDGE, _ARROW_GAP)
    arrows = (_arrow(spot, heading, layout.size, mix(timber, INK, 0.55)) for spot in spots)
    return walkway(ends, _PLANKS * layout.size, timber, posts=True).body + "".join(arrows)


def _bridge(layout: IslandLayout, start: int, end: int) -> str:
    """An arch with a railing on each side."""
    size, timber, heading = layout.size, timber_of(layout), _heading(layout, start, end)
    first, last = layout.track.towards(start, end, 0.4), layout.track.towards(end, start, 0.4)
    steps = 16
    arch = [first.lerp(last, n / steps) - (0, _ARCH * size * math.sin(math.pi * n / steps)) for n in range(steps + 1)]
    aside = Vector2(-heading.y / FORESHORTENED, heading.x * FORESHORTENED).normalize() * 28 * size
    far, near = sorted(([spot + way for spot in arch] for way in (aside, -aside)), key=lambda side: side[0].y)
    shade = mix(timber, INK, 0.45)
    boards = "".join(f"M{listed(ends)}" for ends in zip(far, near, strict=True))
    parts = [
        _line([first + Vector2(6, 14), last + Vector2(6, 14)], INK, 52 * size, 0.25),
        _line([spot + Vector2(0, 6 * size) for spot in near], shade, 13 * size),
        f'<polygon points="{listed([*far, *reversed(near)])}" fill="{mix(timber, WHITE, 0.2)}"/>',
        f'<path d="{boards}" stroke="{mix(timber, INK, 0.2)}" stroke-width="1.4"/>',
        _railing(far[2:-2], shade, size),
        *(_arrow(arch[n], heading, size, shade) for n in (5, 8, 11)),
        _railing(near[2:-2], shade, size),
    ]
    return "".join(parts)


def _railing(feet: Sequence[Vector2], shade: str, size: float) -> str:
    up = Vector2(0, -15 * size)
    posts = (_line([foot, foot + up], shade, 4 * size) for foot in feet[::2])
    rail = [foot + up for foot in feet]
    return "".join(posts) + _line(rail, shade, 7 * size) + _line(rail, PAPER, 4 * size)


def _ford(layout: IslandLayout, start: int, end: int, low_tide: bool) -> str:
    """A track of dry sand with stepping stones. The high tide leaves only a glimpse of it."""
    size, heading = layout.size, _heading(layout, start, end)
    is_dry = low_tide or not layout.island.board.has_tide
    ends = [layout.track.centres[start], layout.track.centres[end]]
    parts = [_line(ends, _DRY_SAND, 62 * size, 1 if is_dry else 0.2)]
    for spot in _spread(layout, start, end, _EDGE - 0.05, _ARROW_GAP + 4):
        if is_dry:
            parts += [
                _oval(spot + Vector2(1, 5 * size), 20 * size, "#6F6679", 0.8),
                _oval(spot, 20 * size, "#A79FAE", 0.8),
                _arrow(spot, heading, size * 0.8, "#6F6679"),
            ]
        else:
            parts.append(_oval(spot, 19 * size, DEEP_SEA, 0.8, 0.3))
    return "".join(parts)


def _sea_lane(layout: IslandLayout, start: int, end: int) -> str:
    """Dots and arrows down a paler strip of water, between buoys."""
    size, heading = layout.size, _heading(layout, start, end)
    ends = [layout.track.towards(start, end, _LANDING), layout.track.towards(end, start, _LANDING)]
    parts = [_line(ends, FOAM, 40 * size, 0.2)]
    spots = _spread(layout, start, end, _LANDING, 19)
    for number, spot in enumerate(spots, -(len(spots) // 2)):
        if number % 4 == 0:
            parts.append(_arrow(spot, heading, size, DEEP_SEA))
        else:
            parts.append(_oval(spot, 4 * size, WHITE))
    aside = heading.rotate(90) * 27 * size
    for number, spot in enumerate(_spread(layout, start, end, _LANDING, 110)):
        parts.append(_buoy(spot + aside * (-1) ** number + Vector2(0, 5), size))
    return "".join(parts)


def _buoy(spot: Vector2, size: float) -> str:
    return (
        f'<g transform="translate({spot.x:.1f} {spot.y:.1f}) scale({size:.2f})">'
        f'<ellipse rx="12" ry="4.5" fill="{FOAM}" opacity="0.6"/>'
        f'<path d="M0-8V-22l9 3.5l-9 3.5" fill="{WHITE}" stroke="{WHITE}" stroke-width="1.6"/>'
        f'<path d="M-8 0A8 10 0 0 1 8 0Q0 4-8 0Z" fill="{BRICK}"/></g>'
    )


def _landing_stage(layout: IslandLayout, square: int, other: int) -> str:
    """It points at the square on the other shore, and ends in two mooring posts."""
    size, timber = layout.size, timber_of(layout)
    head = layout.track.towards(square, other, _LANDING)
    aside = _heading(layout, square, other).rotate(90) * 19 * size
    parts = [walkway([layout.track.centres[square], head], 42 * size, timber, posts=True).body]
    for foot in head + aside, head - aside:
        cap = foot - (0, 12 * size)
        parts += [_line([foot + Vector2(0, 8), cap], mix(timber, INK, 0.55), 8 * size), _oval(cap, 4.5 * size, WHITE)]
    return "".join(parts)
