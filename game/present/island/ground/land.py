"""A map's lands as SVG in screen units: beaches with their shallows, terraces with their cliffs, and pools."""

import random
from collections.abc import Iterator
from itertools import pairwise
from typing import Final

from pygame import Vector2

from game.present.island.geometry.layout import IslandLayout
from game.present.island.geometry.outlines import encloses, grown, is_clockwise, listed, smoothed, spaced
from game.present.island.ground.textures import specks, tide_marks
from game.storage.islands.island import Ground, Land
from game.ui.theme import FOAM, INK, LAGOON, SAND, WHITE, mix

_COLOURS: Final[dict[Ground, str]] = {
    "shallows": LAGOON, "sand": SAND, "grass": "#8AD063", "water": "#3FD0D4", "paving": "#EFE2C6",
    "flats": "#DDB98A", "lagoon": "#3FD0D4", "rock": "#9A94A0", "cobbles": "#A9A2B0",
}  # fmt: skip
_ROCK: Final = "#B98A62"
_BARE: Final = "rock", "cobbles"
"""Nothing grows over the edge of these."""


def lands_of(layout: IslandLayout) -> list[Land]:
    """An island with no scenery at all gets a beach and a meadow."""
    island = layout.island
    if island.features.lands or island.scenery.layers:
        return island.features.lands
    ring = [Vector2(island.centres[square]) for square in layout.track.on_ring]
    middle = sum(ring, Vector2()) / len(ring)

    def widened(squares: float) -> tuple[tuple[float, float], ...]:
        rays = [centre - middle for centre in ring[::2]]
        spots = (middle + ray + (ray.normalize() if ray else ray) * squares * island.square_size for ray in rays)
        return tuple((spot.x, spot.y) for spot in spots)

    return [Land(widened(1.8), "shallows"), Land(widened(1.2), "sand", 4), Land(widened(-0.9), "grass", 8)]


def outline_of(layout: IslandLayout, land: Land) -> list[Vector2]:
    """Clockwise."""
    outline = smoothed([layout.track.place_near(point) for point in land.outline], closed=True)
    return outline if is_clockwise(outline) else outline[::-1]


def _sandbanks(layout: IslandLayout) -> list[str]:
    """A lot that the game has put outside the ring may well be in the sea, so it gets one. The widest come first."""
    banks = []
    for square, lot in layout.lots.items():
        if square not in layout.island.features.lots and not encloses(layout.track.ring, lot.centre):
            place = f'cx="{lot.centre.x:.0f}" cy="{lot.centre.y + 8:.0f}"'
            for reach, colour, opacity in (46, LAGOON, 0.3), (26, FOAM, 0.4), (12, SAND, 1):
                size = f'rx="{lot.plot.w / 2 + reach}" ry="{lot.plot.h / 2 + reach * 0.7}"'
                banks.append((-reach, f'<ellipse {place} {size} fill="{colour}" opacity="{opacity}"/>'))
    return [bank for _, bank in sorted(banks)]


def draw_lands(layout: IslandLayout, low_tide: bool) -> str:
    sea = layout.island.scenery.background
    parts = [] if layout.island.features.lands else _sandbanks(layout)
    dry_flats: list[list[Vector2]] = []
    for land in lands_of(layout):
        outline = outline_of(layout, land)
        colour = land.colour or _COLOURS[land.ground]
        rise = land.rise * layout.track.scale
        if land.ground == "shallows":
            parts += _shallows(outline, colour, sea)
        elif land.ground == "water":
            parts += _pool(outline, colour, land.edge or mix(SAND, colour, 0.08))
        elif land.ground == "lagoon":
            parts += _lagoon(outline, colour)
        elif land.ground == "flats" and low_tide:
            parts += _flats(outline, colour, land.edge or mix(LAGOON, WHITE, 0.35))
            dry_flats.append(outline)
        elif land.ground == "flats":
            parts.append(_shape(outline, mix(colour, WHITE, 0.5), opacity=0.16))
        else:
            if land.ground == "sand":
                if not any(encloses(flats, outline[0]) for flats in dry_flats):
                    parts += _surf(outline, rise)
                parts.append(_shape(outline, land.edge or mix(colour, "#A8703F", 0.32), 3, rise))
            else:
                fringe = None if land.ground in _BARE else mix(colour, "#0F5A45", 0.36)
                parts += _cliff(outline, land.edge or mix(_ROCK, colour, 0.1), fringe, rise)
            parts += [_shape(outline, colour), _edge(outline, mix(colour, WHITE, 0.3), 2.5)]
            parts += specks(outline, colour, land.ground)
    return "".join(parts)


def _shape(outline: list[Vector2], colour: str, swell: float = 0, down: float = 0, opacity: float = 1) -> str:
    stroke = f'stroke="{colour}" stroke-width="{2 * swell}" stroke-linejoin="round"' if swell else ""
    look = f'fill="{colour}" {stroke} opacity="{opacity}" transform="translate(0 {down})"'
    return f'<polygon points="{listed(outline)}" {look}/>'


def _edge(outline: list[Vector2], colour: str, width: float) -> str:
    return f'<polygon points="{listed(outline)}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def _shallows(outline: list[Vector2], colour: str, sea: str) -> Iterator[str]:
    for reach, share in (92, 0.16), (54, 0.38), (24, 0.66):
        yield _shape(grown(outline, reach, reach * 0.2), mix(sea, colour, share))
    yield _shape(outline, colour)


def _surf(outline: list[Vector2], rise: float) -> Iterator[str]:
    yield _shape(grown(outline, 24, 6), FOAM, down=rise, opacity=0.36)
    yield _shape(grown(outline, 10, 3), FOAM, down=rise)


def _pool(outline: list[Vector2], colour: str, rim: str) -> Iterator[str]:
    yield _shape(outline, rim, 9)
    yield _shape(outline, mix(colour, INK, 0.25), 1.5, -2)
    yield _shape(outline, mix(colour, WHITE, 0.35), down=1)
    yield _shape(grown(outline, -9, 2), colour, down=1)


def _lagoon(outline: list[Vector2], colour: str) -> Iterator[str]:
    """It has no rim, and deepens towards its middle."""
    yield _shape(outline, mix(colour, WHITE, 0.75), 3)
    yield _shape(outline, mix(colour, WHITE, 0.32))
    yield _shape(grown(outline, -14, 4), mix(colour, WHITE, 0.15))
    yield _shape(grown(outline, -34, 6), colour)


def _flats(outline: list[Vector2], colour: str, puddle: str) -> Iterator[str]:
    """Wet sand that the ebb has laid bare."""
    yield _shape(grown(outline, 7, 3), FOAM, opacity=0.85)
    yield _shape(outline, mix(colour, "#7A5A55", 0.24))
    yield _shape(grown(outline, -8, 3), colour)
    yield from tide_marks(outline, colour, puddle)


def _cliff(outline: list[Vector2], rock: str, fringe: str | None, rise: float) -> Iterator[str]:
    """Facets of rock, lit from the left, under a fringe of whatever grows on top."""
    if not rise:
        return
    luck = random.Random(len(outline))
    down = Vector2(0, rise)
    yield _shape([spot + Vector2(rise * 0.4, 0) for spot in outline], INK, down=rise * 1.3, opacity=0.16)
    yield _shape(outline, mix(rock, INK, 0.3), down=rise)
    rim = spaced([*outline, outline[0]], 15)
    facing = [(a, b) for a, b in pairwise(rim) if b.x < a.x]
    for a, b in facing:
        light = (a.y - b.y) / 15 * 0.3 + luck.uniform(-0.13, 0.13)
        facet = mix(rock, "#FFE9C4", light) if light > 0 else mix(rock, "#3B2F55", -light * 1.3)
        yield f'<polygon points="{listed((a, b, b + down, a + down))}" fill="{facet}" stroke="{facet}"/>'
    for share, width, opacity in (0.55, 1.5, 0.18), (0.94, rise * 0.16, 0.2):
        course = "".join(f"M{listed((a + down * share, b + down * share))}" for a, b in facing)
        yield f'<path d="{course}" fill="none" stroke="{INK}" stroke-width="{width}" opacity="{opacity}"/>'
    if not fringe:
        return
    for a, b in facing:
        hang = min(rise * 0.4, 8) * luck.uniform(0.6, 1.3)
        x, y = (a + b) / 2
        yield f'<ellipse cx="{x:.1f}" cy="{y + 1:.1f}" rx="9.5" ry="{hang:.1f}" fill="{fringe}"/>'
