"""The players' pieces on the track: standing side by side, hopping, and flying to jail."""

import math
from collections.abc import Sequence
from itertools import product
from typing import Final

from pygame import FRect, Vector2

from game.engine import State, events
from game.present.island.track import Track
from game.present.timeline import Clip
from game.storage.records import Piece
from game.ui.canvas import Canvas
from game.ui.theme import INK, Point
from game.ui.tween import arch, clamp, ease

_SHADOW: Final = f'<ellipse rx="38" ry="13" fill="{INK}" opacity="0.3"/>', FRect(-40, -15, 80, 30)
_ALONE: Final = 0.95
_IN_A_CROWD: Final = 0.7
_CROWDS: Final = (
    ((0, 0),),
    ((-0.27, -0.1), (0.27, 0.06)),
    ((0, -0.34), (-0.33, 0.1), (0.33, 0.12)),
    ((-0.3, -0.36), (0.3, -0.34), (-0.3, 0.16), (0.3, 0.18)),
    ((-0.3, -0.4), (0.3, -0.38), (-0.54, 0.14), (0, 0.2), (0.54, 0.16)),
)


def _width(track: Track) -> float:
    return max(track.width, 70)


def prepare_pieces(canvas: Canvas, track: Track, pieces: Sequence[Piece]) -> None:
    """So that none blinks out when it first stands alone or in a crowd."""
    for piece, share in product(pieces, (_ALONE, _IN_A_CROWD)):
        canvas.prepare_art(f"pieces/{piece}", _width(track) * share)


def draw_piece(canvas: Canvas, piece: Piece, feet: Point, size: float, lift: float = 0, squash: float = 0) -> None:
    if canvas.painting:
        canvas.sprite(canvas.vector(*_SHADOW, size / 100), (feet[0] + size * 0.04, feet[1] - size * 0.04))
    canvas.image(f"pieces/{piece}", (feet[0], feet[1] - lift), size, standing=True, stretch=(1 + squash, 1 - squash))


def walker(track: Track, state: State, beat: Clip | None) -> tuple[int, Vector2, float] | None:
    """The seat that is on the move, its place on the ground, and how far it is into its hop."""
    match beat and beat.event:
        case events.Moved(seat, origin, steps) if beat and steps:
            done, hop = divmod(min(beat.progress * 1.06, 0.9999) * abs(steps), 1)
            here, there = ((origin + int(math.copysign(done + ahead, steps))) % len(track.centres) for ahead in (0, 1))
            return seat, track.centres[here].lerp(track.centres[there], hop), hop
        case events.Jailed(seat) | events.Freed(seat) if beat and not beat.arrived:
            flight = clamp(beat.progress / beat.arrival)
            return seat, track.centres[state.square[seat]].lerp(track.centres[state.board.jail], ease(flight)), flight
        case _:
            return None


def draw_pieces(
    canvas: Canvas, track: Track, state: State, pieces: Sequence[Piece], beat: Clip | None, time: float
) -> None:
    moving, width = walker(track, state, beat), _width(track)
    standing = [seat for seat in state.seats if not moving or seat != moving[0]]
    placed = []
    for seat in standing:
        crowd = [other for other in standing if state.square[other] == state.square[seat]]
        offset = Vector2(_CROWDS[len(crowd) - 1][crowd.index(seat)]) + Vector2(0, 0.3)
        placed.append(
            (
                track.centres[state.square[seat]] + offset * width,
                seat,
                width * (_ALONE if len(crowd) == 1 else _IN_A_CROWD),
            )
        )
    for feet, seat, size in sorted(placed, key=lambda entry: entry[0].y):
        bounce = abs(math.sin(time * 4)) * 9 if seat == state.turn else 0
        canvas.cover(FRect(feet.x - size / 2, feet.y - size, size, size))
        draw_piece(canvas, pieces[seat], feet, size, bounce)
        if state.jail[seat] is not None:
            canvas.image("things/jail-door", feet, size * 1.1, standing=True)
    if moving:
        seat, ground, hop = moving
        height = arch(hop)
        draw_piece(
            canvas,
            pieces[seat],
            ground + Vector2(0, 0.3 * width),
            width * _ALONE,
            height * width * 0.45,
            0.14 - 0.24 * height,
        )
