"""The squares themselves: each with its group's colour and emblem, its owner's flag, and one figure."""

from collections.abc import Iterable, Sequence
from functools import partial

from pygame import FRect, Vector2

from game.engine import Board, State
from game.engine.board import CASINO, DEED_KINDS, MORTGAGED
from game.engine.rules.rent import rent
from game.engine.steps import BANK
from game.present.island.track import Plate, Track
from game.present.palette import PIECE_COLOURS, Livery
from game.storage.records import Piece
from game.ui.canvas import Canvas
from game.ui.layout import around
from game.ui.theme import FOAM, GOLD, INK, PAPER, WHITE, WOOD, ink_on, mix

# Narrower plates than this have no room for a figure that can be read from a couch.
FIGURE_NEEDS = 72


def _points(points: Iterable[Vector2]) -> str:
    return " ".join(f"{point.x:.1f},{point.y:.1f}" for point in points)


def _outline(plate: Plate) -> str:
    return _points([*plate.shore_edge, *reversed(plate.land_edge)])


def _bounds(points: Iterable[Vector2], margin: float) -> FRect:
    first, *others = (around(point, 2 * margin, 2 * margin) for point in points)
    return first.unionall(others)


def planks(track: Track, livery: Livery, board: Board) -> str:
    """The part that never changes, as SVG in screen units."""
    width = track.width
    line = f'points="{_points(track.centres)}" fill="none" stroke-linejoin="round"'
    parts = [
        f'<polygon {line} stroke="{INK}" opacity="0.2" stroke-width="{width * 1.2}" transform="translate(4 9)"/>',
        f'<polygon {line} stroke="{mix(WOOD, INK, 0.35)}" stroke-width="{width * 1.16}" transform="translate(0 5)"/>',
        f'<polygon {line} stroke="{WOOD}" stroke-width="{width * 1.16}"/>',
    ]
    for plate, kind, colour in zip(
        track.plates, (square.kind for square in board.squares), livery.colours, strict=True
    ):
        fill = {"site": colour, "start": GOLD, "transport": FOAM, "utility": FOAM}.get(kind, PAPER)
        shape = f'points="{_outline(plate)}"'
        parts.append(f'<polygon {shape} fill="{mix(fill, INK, 0.25)}" transform="translate(0 3)"/>')
        parts.append(f'<polygon {shape} fill="{fill}" stroke="{mix(fill, WHITE, 0.4)}" stroke-width="2"/>')
    return "".join(parts)


class Boardwalk:
    def __init__(self, track: Track, livery: Livery, state: State, pieces: Sequence[Piece]) -> None:
        self.track, self._livery, self._pieces = track, livery, pieces
        self._kinds = [square.kind for square in state.board.squares]

    def draw(self, canvas: Canvas, state: State) -> None:
        key = self, state.owner[:], state.level[:], state.sky, state.lasting, set(state.square)
        canvas.part("boardwalk", key, partial(self._draw_faces, canvas, state))

    def _draw_faces(self, canvas: Canvas, state: State) -> None:
        for number, owner in enumerate(state.owner):
            face = (
                self._figure(state, number),
                None if owner == BANK else self._pieces[owner],
                state.level[number] == MORTGAGED,
            )
            canvas.part(("plate", number), (self, face), partial(self._paint_face, canvas, number, *face))

    def highlight(self, canvas: Canvas, square: int) -> None:
        plate = self.track.plates[square]
        shape = f'points="{_outline(plate)}" fill="none" stroke-linejoin="round"'
        body = (
            f'<polygon {shape} stroke="{INK}" stroke-width="13"/><polygon {shape} stroke="{WHITE}" stroke-width="7"/>'
        )
        canvas.shape(body, _bounds([*plate.shore_edge, *plate.land_edge], 8))

    def _figure(self, state: State, number: int) -> str:
        square = state.board.squares[number]
        if number in state.square:
            return ""  # a piece stands on it
        if square.kind == "tax" or (square.kind in DEED_KINDS and state.owner[number] == BANK):
            return str(square.price)
        if square.kind not in DEED_KINDS or state.level[number] == MORTGAGED:
            return ""
        if square.kind == "utility":
            return f"×{rent(state, number, pips=1)}"
        return "?" if state.level[number] == CASINO else str(rent(state, number))

    def _paint_face(self, canvas: Canvas, number: int, figure: str, owner: Piece | None, mortgaged: bool) -> None:
        plate, width, livery = self.track.plates[number], self.track.width, self._livery
        centre, site = plate.centre, self._kinds[number] == "site"
        if owner:
            self._paint_flag(canvas, plate, owner)
        if width < FIGURE_NEEDS:
            figure = ""
        if figure or mortgaged:
            canvas.image(
                livery.icons[number],
                centre - (0, width * 0.19),
                width * (0.34 if site else 0.46),
                tint=livery.tints[number],
            )
        else:
            canvas.image(livery.icons[number], centre, width * (0.5 if site else 0.74), tint=livery.tints[number])
        if mortgaged:
            canvas.image("things/lock", centre + Vector2(0, width * 0.2), width * 0.44)
        elif figure:
            canvas.text(
                figure, around(centre + Vector2(0, width * 0.2), width * 0.8, 30), 30, ink_on(livery.colours[number])
            )

    def _paint_flag(self, canvas: Canvas, plate: Plate, owner: Piece) -> None:
        """A band in the owner's colour along the shore edge, and a badge with their piece."""
        width, colour = self.track.width, PIECE_COLOURS[owner]
        edge = _points(point - plate.inland * width * 0.12 for point in plate.shore_edge)
        badge = plate.centre - plate.inland * width * 0.7
        line = f'<polyline points="{edge}" fill="none" stroke-linejoin="round"'
        disc = f'<circle cx="{badge.x:.1f}" cy="{badge.y:.1f}"'
        body = (
            f'{line} stroke="{WHITE}" stroke-width="{width * 0.32}"/>{disc} r="{width * 0.3}" fill="{WHITE}"/>'
            f'{line} stroke="{colour}" stroke-width="{width * 0.26}"/>{disc} r="{width * 0.275}" fill="{colour}"/>'
            f'{disc} r="{width * 0.2}" fill="{WHITE}"/>'
        )
        canvas.shape(body, _bounds([*plate.shore_edge, badge], width * 0.32))
        canvas.image(f"pieces/{owner}", badge, width * 0.36)
