"""Each player's pattern. It tells whose a thing is without its colour, and it cannot be taken for a piece."""

from collections.abc import Callable
from typing import Final, NamedTuple

from pygame import FRect, Vector2

from game.present.island.geometry.outlines import listed
from game.present.palette import PIECE_COLOURS
from game.storage.records import Piece
from game.ui.theme import INK, WHITE, mix

Place = Callable[[float, float], Vector2]
"""Where a point of a strip lies, given how far along and how far across it is, each from 0 to 1."""
_Polygon = tuple[tuple[float, float], ...]


class _Motif(NamedTuple):
    is_light: bool
    polygons: tuple[_Polygon, ...]
    """In a cell that is 1 long and 1 across."""


_DOT: Final = tuple((0.5 + tip.x, 0.5 + tip.y) for tip in (Vector2(0.38, 0).rotate(step * 30) for step in range(12)))
# Two colours that the colour-blind may confuse get one light pattern and one dark, wherever that is possible.
_MOTIFS: Final[dict[Piece, _Motif]] = {
    "crab": _Motif(True, (((0, 1), (0.5, 0), (1, 1)),)),
    "parrot": _Motif(False, (((0, 1), (0.5, 0), (1, 0), (0.5, 1)),)),
    "turtle": _Motif(False, (((0, 0), (0.5, 0), (0.5, 0.5), (0, 0.5)), ((0.5, 0.5), (1, 0.5), (1, 1), (0.5, 1)))),
    "pineapple": _Motif(False, (((0.05, 0.5), (0.5, 0), (0.95, 0.5), (0.5, 1)),)),
    "octopus": _Motif(True, (_DOT,)),
    "toucan": _Motif(True, (((0, 0.3), (1, 0.3), (1, 0.7), (0, 0.7)),)),
}


def pattern(piece: Piece, place: Place, repeats: int) -> str:
    """As SVG, for a strip that already has the player's colour."""
    motif = _MOTIFS[piece]
    colour = mix(PIECE_COLOURS[piece], WHITE, 0.8) if motif.is_light else mix(PIECE_COLOURS[piece], INK, 0.5)
    outlines = (
        listed(place((cell + along) / repeats, across) for along, across in polygon)
        for cell in range(repeats)
        for polygon in motif.polygons
    )
    return f'<path d="{"".join(f"M{outline}Z" for outline in outlines)}" fill="{colour}"/>'


def pattern_in(piece: Piece, box: FRect) -> str:
    """A straight strip, with cells as square as they can be."""

    def place(along: float, across: float) -> Vector2:
        return Vector2(box.x + along * box.w, box.y + across * box.h)

    return pattern(piece, place, max(round(box.w / box.h), 1))
