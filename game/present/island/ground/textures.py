"""The small marks on a land, as SVG in screen units, so that no ground is a flat colour."""

import random
from collections.abc import Iterator
from typing import Final

from pygame import Vector2

from game.present.island.geometry.outlines import bounds_of, encloses, grown, spaced
from game.storage.islands.island import Ground
from game.ui.theme import INK, WHITE, mix

_MOST_SPECKS: Final = 260
_RIPPLE: Final = "q5-3 10 0t10 0"
_MARKS: Final[dict[Ground, tuple[str, str]]] = {
    "grass": ("l-2-5m6 5v-7m4 7l2-5", "#0F5A45"),
    "rock": ("l8-3l6 3l9-2", INK),
}
"""Each with the colour that it leans to. Any other ground has ripples."""
_STONES: Final = "m-20-8h8m9 0h8m9 0h8m-50 8h8m9 0h8m9 0h8m9 0h8m-50 8h8m9 0h8m9 0h8"


def specks(outline: list[Vector2], colour: str, ground: Ground) -> Iterator[str]:
    """Tufts, cracks, ripples or patches of cobbles."""
    box = bounds_of(outline, 0)
    luck = random.Random(len(outline))
    coarse = grown(outline, -34 if ground == "cobbles" else -16)[::3]
    mark, lean = _MARKS.get(ground, (_RIPPLE, "#A8703F"))
    shade = mix(colour, lean, 0.26)
    light = mix(colour, WHITE, 0.3)
    for number in range(min(int(box.w * box.h / 2600), _MOST_SPECKS)):
        spot = Vector2(box.x + luck.random() * box.w, box.y + luck.random() * box.h)
        if not encloses(coarse, spot):
            continue
        x, y = round(spot.x), round(spot.y)
        if ground == "cobbles":
            yield _cobbles(x, y, mix(colour, WHITE, 0.2) if number % 2 else mix(colour, INK, 0.16))
        elif number % 3 == 0:
            yield f'<ellipse cx="{x}" cy="{y}" rx="{luck.randint(8, 16)}" ry="4" fill="{light}" opacity="0.5"/>'
        else:
            yield f'<path d="M{x} {y}{mark}" fill="none" stroke="{shade}" stroke-width="1.6"/>'


def _cobbles(x: int, y: int, colour: str) -> str:
    """All patches keep to the same courses, so they join up where they overlap."""
    start = f"M{x // 17 * 17} {y // 16 * 16}"
    return f'<path d="{start}{_STONES}" fill="none" stroke="{colour}" stroke-width="6" stroke-linecap="round"/>'


def tide_marks(outline: list[Vector2], colour: str, puddle: str) -> Iterator[str]:
    """Pools and ribs of sand. They follow the edge of the flats, as other lands often cover the middle."""
    luck = random.Random(len(outline))
    shade = mix(colour, "#7A5A55", 0.3)
    for reach in -28, -62:
        course = grown(outline, reach, 6)
        for number, spot in enumerate(spaced([*course, course[0]], 44, _MOST_SPECKS)):
            if not encloses(outline[::3], spot):
                continue
            x, y = round(spot.x), round(spot.y + luck.uniform(-6, 6))
            if number % 3:
                ribs = f"M{x - 14} {y - 4}{_RIPPLE}m-14 7{_RIPPLE}"
                yield f'<path d="{ribs}" fill="none" stroke="{shade}" stroke-width="2" stroke-linecap="round"/>'
            else:
                yield _tide_pool(x, y, luck.uniform(0.6, 1.15), puddle, shade)


def _tide_pool(x: int, y: int, size: float, water: str, shade: str) -> str:
    shape = "M-22 0Q-22-8-8-7Q2-11 14-7Q27-4 21 3Q14 9 2 6Q-20 10-22 0Z"
    return (
        f'<g transform="translate({x} {y}) scale({size:.2f})">'
        f'<path d="{shape}" fill="{water}" stroke="{shade}" stroke-width="2"/>'
        f'<path d="M-11-1h10m5 2h7" stroke="{WHITE}" stroke-width="1.8" opacity="0.8"/></g>'
    )
