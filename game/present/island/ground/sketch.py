"""The game's own ground as one SVG file in the map's pixels, for Tiled to show under the objects."""

import re
from typing import Final

from game.present.island.geometry.layout import IslandLayout, Lot
from game.present.island.ground.boardwalk import draw_deck, face
from game.present.island.ground.land import draw_lands
from game.present.island.ground.side_roads import draw_side_roads
from game.present.palette import SquareStyles
from game.storage.islands import Island

_FRACTION: Final = re.compile(r"-?\d+\.\d+")
_POINTS: Final = re.compile(r'(?<= points=")[^"]*')
_NO_EFFECT: Final = re.compile(r' opacity="1"| transform="translate\(0 0(\.0)?\)"|<path d=""[^>]*/>')


def draw_sketch(island: Island) -> str:
    """At low tide, so that all the land is seen."""
    layout, styles = IslandLayout(island), SquareStyles(island)
    scenery, track = island.scenery, layout.track
    width, height = (cells * side for cells, side in zip(scenery.grid, scenery.cell, strict=True))
    parts = [
        _in_whole_units(draw_lands(layout, True)),
        *(_plot(lot, styles.colours[square]) for square, lot in layout.lots.items()),
        draw_side_roads(layout, True),
        draw_deck(layout),
        *(face(layout, styles, square, None).body for square in range(island.board.size)),
    ]
    # The ground is drawn for the screen, so this undoes `Track.place`.
    unscaled = f"scale({1 / track.scale:.6g} {1 / track.scale / track.tilt:.6g})"
    unmoved = f"translate({-track.origin.x:.1f} {-track.origin.y:.1f})"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">\n'
        f'<rect width="{width}" height="{height}" fill="{scenery.background}"/>\n'
        f'<g transform="{unscaled} {unmoved}">\n' + "\n".join(map(_compact, parts)) + "\n</g>\n</svg>\n"
    )


def _plot(lot: Lot, colour: str) -> str:
    plot = lot.plot
    place = f'x="{plot.x:.0f}" y="{plot.y:.0f}" width="{plot.w:.0f}" height="{plot.h:.0f}" rx="{plot.h / 3:.0f}"'
    return f'<rect {place} fill="{colour}" fill-opacity="0.45" stroke="{colour}" stroke-width="3"/>'


def _rounded(text: str, digits: int) -> str:
    return _FRACTION.sub(lambda number: f"{round(float(number[0]), digits) + 0:g}", text)


def _in_whole_units(drawing: str) -> str:
    """The outlines of the land are most of the file, and are too large to need fractions."""
    return _POINTS.sub(lambda points: _rounded(points[0], 0), drawing)


def _compact(drawing: str) -> str:
    """Only whole attributes are rounded: in a path, a sign or a point may be all that parts two numbers."""
    shorter = re.sub(r'(?<==")-?\d+\.\d+(?=")', lambda number: _rounded(number[0], 2), _NO_EFFECT.sub("", drawing))
    return re.sub(r"\s+", " ", shorter).replace("> <", "><")
