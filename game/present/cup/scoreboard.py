"""The cup's standings as a board whose rows change places."""

from collections.abc import Sequence
from math import ceil
from typing import Final

from pygame import FRect

from game.i18n import _
from game.match.cup.points import MISSED, weight
from game.match.cup.standings import Standing
from game.present.palette import piece_colour
from game.present.panels.figure import draw_figure
from game.storage.cups import Cup
from game.ui.canvas import Canvas
from game.ui.layout import around, columns, inset, rows
from game.ui.theme import DEEP_SEA, FOAM, GOLD, GREY, INK, PAPER, WHITE, ink_on, mix, readable
from game.ui.tween import clamp, ease, overshoot

POINTS_AT: Final = 1.2
COUNT_AT: Final = 2.0
MOVE_AT: Final = 3.2
SETTLED_AT: Final = 4.2
MEDALS: Final = (GOLD, "#D5DCE4", "#E3A468")
_MOST_DOWN: Final = 8
_HEAD: Final = 68
_CELL: Final = 92
_TOTAL: Final = 140


def draw_scoreboard(
    canvas: Canvas,
    box: FRect,
    cup: Cup,
    now: Sequence[Standing],
    before: Sequence[Standing] = (),
    age: float = 0,
    time: float = 0,
) -> None:
    """With `before`, the latest game's points come in as the seconds pass. A crowd gets two columns of totals."""
    age = age if before else SETTLED_AT
    now = now[: 2 * _MOST_DOWN]
    is_crowd = len(now) > _MOST_DOWN
    canvas.panel(box, PAPER, 34)
    room = inset(box, 20, _HEAD + 8, 20, 24)
    down = ceil(len(now) / 2) if is_crowd else len(now)
    slots = [slot for half in columns(room, 2 if is_crowd else 1) for slot in rows(half, down, 10, 190)]
    lit = cup.games[-1].number if age < SETTLED_AT else next(iter(cup.to_play), None)
    _draw_head(canvas, FRect(room.x, box.y + 14, room.w, _HEAD - 16), cup, lit, is_crowd)
    earlier = {each.who: (min(place, len(now) - 1), each) for place, each in enumerate(before)}
    moved = ease((age - MOVE_AT) / (SETTLED_AT - MOVE_AT))
    for place, standing in reversed(list(enumerate(now))):  # whoever climbs passes in front
        start, was = earlier.get(standing.who, (place, standing))
        across, up = slots[place].x - slots[start].x, slots[place].y - slots[start].y
        row = slots[start].move(across * moved, up * moved)
        total = round(was.total + (standing.total - was.total) * clamp(age - COUNT_AT))
        has_moved = moved > 0.5
        rank = standing.rank if has_moved else was.rank
        is_ranked = bool(standing.points if has_moved else was.points)
        _draw_row(
            canvas, row, standing, rank if is_ranked else None, total, 0 if is_crowd else cup.length, time + place
        )
        if not is_crowd:
            _draw_points(canvas, row, cup, standing, age)


def _cell(row: FRect, cup: Cup, number: int) -> FRect:
    x = row.right - _TOTAL - 16 - (cup.length - number + 0.5) * _CELL
    return around((x, row.centery - 2), _CELL - 10, min(row.h - 14, 76))


def _draw_head(canvas: Canvas, head: FRect, cup: Cup, lit: int | None, is_crowd: bool) -> None:
    canvas.text(_("Standings"), FRect(head.x + 12, head.y, 400, head.h), 42, DEEP_SEA, "left")
    canvas.text(_("Points"), inset(head, head.w - _TOTAL - 12, 0, 12), 32, DEEP_SEA)
    for number in () if is_crowd else range(1, cup.length + 1):
        cell = _cell(head.inflate(0, 14), cup, number)
        if number == lit:
            canvas.panel(cell, GOLD, 16, raised=False)
        canvas.text("×2" if weight(cup, number) > 1 else str(number), cell, 32, INK)


def _draw_row(
    canvas: Canvas, row: FRect, standing: Standing, rank: int | None, total: int, games: int, time: float
) -> None:
    colour = readable(piece_colour(standing.player.piece))
    canvas.cover(row)
    canvas.panel(row, colour, 24)
    side = min(row.h - 14, 72)
    medal = around((row.x + 14 + side / 2, row.centery - 2), side, side)
    canvas.panel(medal, MEDALS[rank - 1] if rank and rank <= len(MEDALS) else FOAM, side / 2, edge=WHITE, raised=False)
    canvas.text(str(rank or "–"), medal, 42, INK)
    figure = min(row.h - 6, 140)
    feet = medal.right + 10 + figure / 2, row.centery + figure / 2
    draw_figure(canvas, standing.player, feet, figure, "idle", time)
    name = inset(row, side + figure + 36, 2, _TOTAL + 24 + games * _CELL, 6)
    canvas.text(standing.player.name, name, 56 if row.h > 100 else 40, ink_on(colour), "left")
    plate = around((row.right - 12 - _TOTAL / 2, row.centery - 2), _TOTAL, min(row.h - 14, 104))
    canvas.panel(plate, INK, 20, raised=False)
    canvas.text(str(total), plate, 68, GOLD)


def _draw_points(canvas: Canvas, row: FRect, cup: Cup, standing: Standing, age: float) -> None:
    for number in range(1, cup.length + 1):
        canvas.panel(_cell(row, cup, number), mix(piece_colour(standing.player.piece), INK, 0.2), 16, raised=False)
    for game, points in zip(cup.games, standing.points, strict=True):
        is_latest = game is cup.games[-1]
        if (is_latest and age < POINTS_AT) or not 1 <= game.number <= cup.length:
            continue
        cell = _cell(row, cup, game.number)
        if is_latest:
            cell.y -= round(40 * (1 - overshoot((age - POINTS_AT) / 0.4)))
        canvas.panel(cell, GREY if points is None else PAPER, 16, raised=False)
        canvas.text(f"({MISSED})" if points is None else str(points), cell, 40, INK)
