"""The roads that leave the boardwalk's ring, as SVG in screen units: narrower planks, with arrows that show the way."""

from typing import Final

from pygame import Vector2

from game.present.island.geometry.layout import IslandLayout
from game.present.island.geometry.outlines import listed, spaced
from game.present.island.ground.boardwalk import walkway
from game.ui.theme import INK, WHITE, WOOD, mix

_WIDTH: Final = 38
_ARROW_GAP: Final = 44


def draw_side_roads(layout: IslandLayout, low_tide: bool) -> str:
    parts = []
    for start, end in layout.track.side_roads:
        parts.append(walkway([start, end], _WIDTH * layout.size, posts=True).body)
        parts += [_arrow(spot, end - start, layout.size) for spot in spaced([start, end], _ARROW_GAP * layout.size)]
    return "".join(parts)


def _arrow(spot: Vector2, heading: Vector2, size: float) -> str:
    ahead = heading.normalize() * 6 * size
    aside = ahead.rotate(90) * 1.6
    line = f'<polyline points="{listed((spot - ahead + aside, spot + ahead, spot - ahead - aside))}" fill="none"'
    ends = 'stroke-linecap="round" stroke-linejoin="round"'
    return (
        f'{line} stroke="{mix(WOOD, INK, 0.3)}" stroke-width="{8 * size}" {ends}/>'
        f'{line} stroke="{WHITE}" stroke-width="{4.5 * size}" {ends}/>'
    )
