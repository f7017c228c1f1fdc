"""A small map of who owns what, for any scene."""

from collections.abc import Collection, Sequence

from pygame import FRect, Vector2

from game.engine.board import BARE, DEED_KINDS, HOTEL, MORTGAGED
from game.engine.steps import BANK
from game.match import GameView
from game.present.island.geometry.layout import IslandLayout
from game.present.island.geometry.outlines import listed
from game.present.palette import PIECE_COLOURS, SquareStyles
from game.storage.records import Piece
from game.ui.canvas import Canvas
from game.ui.theme import GOLD, INK, LAGOON, PAPER, SAND, WHITE, mix


def draw_small_map(
    canvas: Canvas,
    layout: IslandLayout,
    styles: SquareStyles,
    view: GameView,
    pieces: Sequence[Piece],
    box: FRect,
    lit: Collection[int] = (),
) -> None:
    """Squares take their owner's colour and their group's band. A dot marks buildings, and a pin each lit square."""
    key = layout, tuple(box), view.owner[:], view.level[:], tuple(pieces), sorted(lit)
    canvas.part(("small map", box.topleft), key, lambda: _paint(canvas, layout, styles, view, pieces, box, lit))


def _paint(
    canvas: Canvas,
    layout: IslandLayout,
    styles: SquareStyles,
    view: GameView,
    pieces: Sequence[Piece],
    box: FRect,
    lit: Collection[int],
) -> None:
    track = layout.track
    room = track.bounds.inflate(track.width * 1.6, track.width * 1.6)
    across = box.w / room.w
    scale = Vector2(min(across, box.h / room.h), min(box.h / room.h, across * 1.5))

    def small(point: Vector2) -> Vector2:
        return box.center + (point - room.center).elementwise() * scale

    width = track.width * scale.x
    ring = f'points="{listed(map(small, track.ring))}" stroke-linejoin="round"'
    parts = [
        f'<polygon {ring} fill="#8AD063" stroke="{colour}" stroke-width="{width * reach}"/>'
        for colour, reach in ((LAGOON, 2.4), (SAND, 1.8))
    ]
    for ends in track.side_roads:
        parts.append(f'<polyline points="{listed(map(small, ends))}" stroke="{SAND}" stroke-width="{width * 0.7}"/>')
    for square in sorted(range(len(track.plates)), key=lambda square: square in lit):
        plate, owner, level = track.plates[square], view.owner[square], view.level[square]
        kind = view.board.squares[square].kind
        x, y = small(plate.centre)
        if owner != BANK:
            fill = PIECE_COLOURS[pieces[owner]]
        elif kind in DEED_KINDS:
            fill = PAPER
        else:
            fill = mix(SAND, INK, 0.15)
        edge = f'stroke="{INK}" stroke-width="3"' if square in lit else f'stroke="{WHITE}" stroke-width="0.8"'
        parts.append(f'<polygon points="{listed(map(small, plate.outline))}" fill="{fill}" {edge}/>')
        if kind == "site":
            band = listed(small(spot + plate.inland * 0.4) for spot in plate.land_edge)
            stroke = f'stroke="{styles.colours[square]}" stroke-width="{width * 0.36}"'
            parts.append(f'<polyline points="{band}" fill="none" {stroke}/>')
        if level != BARE:
            radius = width * (0.27 if level >= HOTEL else 0.16)
            colour = INK if level == MORTGAGED else WHITE
            parts.append(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius:.1f}" fill="{colour}"/>')
        if square in lit:
            pin = f'd="M0 0L-8-13A10 10 0 1 1 8-13Z" fill="{GOLD}" stroke="{INK}" stroke-width="2.5"'
            parts.append(f'<path {pin} transform="translate({x:.1f} {y - 2:.1f})"/>')
    canvas.shape("".join(parts), box.inflate(8, 40))
    for seat in view.seats:
        deeds = view.deeds_of(seat)
        if deeds:  # so that colour is not the only way to tell
            plate = track.plates[max(deeds, key=view.owned_in_family)]
            canvas.image(f"pieces/{pieces[seat]}", small(plate.centre + plate.inland * 3.6), max(width * 1.5, 26))
