"""A map's lands as SVG in screen units: beaches with their shallows, terraces with their cliffs, and pools."""

import random
from collections.abc import Iterator
from itertools import pairwise
from typing import Final

from pygame import Vector2

from game.present.island.geometry.layout import IslandLayout
from game.present.island.geometry.outlines import bounds_of, encloses, is_clockwise, listed, smoothed, spaced
from game.storage.islands.island import Ground, Land
from game.ui.theme import FOAM, INK, LAGOON, SAND, WHITE, mix

_COLOURS: Final[dict[Ground, str]] = {
    "shallows": LAGOON, "sand": SAND, "grass": "#8AD063", "water": "#3FD0D4", "paving": "#EFE2C6",
    "flats": "#EBCF94",
}  # fmt: skip
_ROCK: Final = "#B98A62"
_MOST_SPECKS: Final = 260


def lands_of(layout: IslandLayout) -> list[Land]:
    """An island with no scenery at all gets a beach and a meadow."""
    island = layout.island
    if island.features.lands or island.scenery.layers:
        return island.features.lands
    ring = [Vector2(island.centres[square]) for square in layout.track.on_ring]
    middle = sum(ring, Vector2()) / len(ring)

    def grown(squares: float) -> tuple[tuple[float, float], ...]:
        rays = [centre - middle for centre in ring[::2]]
        spots = (middle + ray + (ray.normalize() if ray else ray) * squares * island.square_size for ray in rays)
        return tuple((spot.x, spot.y) for spot in spots)

    return [Land(grown(1.8), "shallows"), Land(grown(1.2), "sand", 4), Land(grown(-0.9), "grass", 8)]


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
    for land in lands_of(layout):
        outline = outline_of(layout, land)
        colour = land.colour or _COLOURS[land.ground]
        rise = land.rise * layout.track.scale
        if land.ground == "flats" and not low_tide:
            continue
        if land.ground == "shallows":
            parts += _shallows(outline, colour, sea)
        elif land.ground == "water":
            parts += _pool(outline, colour)
        else:
            parts += _shore(outline, colour, rise) if land.ground == "sand" else _cliff(outline, colour, rise)
            parts += [_shape(outline, colour), _edge(outline, mix(colour, WHITE, 0.3), 2.5)]
            parts += _specks(outline, colour, land.ground)
    return "".join(parts)


def _shape(outline: list[Vector2], colour: str, swell: float = 0, down: float = 0, opacity: float = 1) -> str:
    stroke = f'stroke="{colour}" stroke-width="{2 * swell}" stroke-linejoin="round"' if swell else ""
    look = f'fill="{colour}" {stroke} opacity="{opacity}" transform="translate(0 {down})"'
    return f'<polygon points="{listed(outline)}" {look}/>'


def _edge(outline: list[Vector2], colour: str, width: float) -> str:
    return f'<polygon points="{listed(outline)}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def _grown(outline: list[Vector2], reach: float, wobble: float = 0) -> list[Vector2]:
    luck = random.Random(int(reach))
    coarse = spaced([*outline, outline[0]], max(abs(reach) * 1.3, 46))
    if len(coarse) < 4:
        return outline
    moved = []
    for before, spot, after in zip(coarse[-1:] + coarse, coarse, coarse[1:] + coarse[:1], strict=False):
        if way := after - before:
            moved.append(spot + way.normalize().rotate(-90) * (reach + luck.uniform(-wobble, wobble)))
    return smoothed(moved, closed=True, steps=5) if len(moved) > 2 else outline


def _shallows(outline: list[Vector2], colour: str, sea: str) -> Iterator[str]:
    for reach, share in (92, 0.16), (54, 0.38), (24, 0.66):
        yield _shape(_grown(outline, reach, reach * 0.2), mix(sea, colour, share))
    yield _shape(outline, colour)


def _shore(outline: list[Vector2], colour: str, rise: float) -> Iterator[str]:
    yield _shape(_grown(outline, 24, 6), FOAM, down=rise, opacity=0.36)
    yield _shape(_grown(outline, 10, 3), FOAM, down=rise)
    yield _shape(outline, mix(colour, "#A8703F", 0.32), 3, rise)


def _pool(outline: list[Vector2], colour: str) -> Iterator[str]:
    yield _shape(outline, mix(SAND, colour, 0.08), 9)
    yield _shape(outline, mix(colour, INK, 0.25), 1.5, -2)
    yield _shape(outline, mix(colour, WHITE, 0.35), down=1)
    yield _shape(_grown(outline, -9, 2), colour, down=1)


def _cliff(outline: list[Vector2], colour: str, rise: float) -> Iterator[str]:
    """Facets of rock, lit from the left, under a fringe of whatever grows on top."""
    if not rise:
        return
    rock = mix(_ROCK, colour, 0.1)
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
    fringe = mix(colour, "#0F5A45", 0.36)
    for a, b in facing:
        hang = min(rise * 0.4, 8) * luck.uniform(0.6, 1.3)
        x, y = (a + b) / 2
        yield f'<ellipse cx="{x:.1f}" cy="{y + 1:.1f}" rx="9.5" ry="{hang:.1f}" fill="{fringe}"/>'


def _specks(outline: list[Vector2], colour: str, ground: Ground) -> Iterator[str]:
    """Tufts, flowers and ripples, so that no ground is a flat colour."""
    box = bounds_of(outline, 0)
    luck = random.Random(len(outline))
    coarse = _grown(outline, -16)[::3]
    shade = mix(colour, "#0F5A45" if ground == "grass" else "#A8703F", 0.26)
    light = mix(colour, WHITE, 0.3)
    for number in range(min(int(box.w * box.h / 2600), _MOST_SPECKS)):
        spot = Vector2(box.x + luck.random() * box.w, box.y + luck.random() * box.h)
        if encloses(coarse, spot):
            x, y = round(spot.x), round(spot.y)
            if number % 3 == 0:
                yield f'<ellipse cx="{x}" cy="{y}" rx="{luck.randint(8, 16)}" ry="4" fill="{light}" opacity="0.5"/>'
            else:
                mark = "l-2-5m6 5v-7m4 7l2-5" if ground == "grass" else "q5-3 10 0t10 0"
                yield f'<path d="M{x} {y}{mark}" fill="none" stroke="{shade}" stroke-width="1.6"/>'
