"""What a building would cost and do for a site."""

from typing import Final

from pygame import FRect

from game.engine import moves
from game.engine.board import ATTRACTION_LEVELS, level_after
from game.i18n import _, counted, money
from game.match import GameView
from game.ui.canvas import Canvas
from game.ui.layout import inset, strip
from game.ui.theme import DEEP_SEA, INK, PAPER, STORM
from game.wording import names
from game.wording.deed_text import what_it_would_do

_SIZE: Final = 580, 112
_EXPLANATION: Final = 76
"""The extra height for what an attraction does."""


def size_for(move: moves.Build) -> tuple[int, int]:
    width, height = _SIZE
    return width, height + (_EXPLANATION if move.kind in ATTRACTION_LEVELS else 0)


def rent_span(view: GameView, square: int) -> str:
    """The deed's rent, or its least and most where that depends on luck."""
    least, most = view.rent_range(square)
    return money(most) if least == most else f"{least}–{money(most)}"


def level_with(view: GameView, move: moves.Build) -> int:
    return level_after(view.level[move.square], move.kind)


def draw_facts(canvas: Canvas, view: GameView, move: moves.Build, box: FRect) -> None:
    """Its price, the rent it would bring, the site's worth at the count, and what the bank has left."""
    after = view.trying(move)
    canvas.cover(box)
    canvas.panel(box, PAPER, 24, edge=INK)
    price = money(view.building_price(move))
    left = counted("{count} left", "{count} left", view.buildings_left(move.seat, move.kind))
    name = names.building_name(move.kind, after.upgrades[move.square])
    title = strip(box, 10, 44, 22)
    if view.is_upgrade(move):
        canvas.text(f"{name} {price}", title, 38, align="left")
    else:
        canvas.text(f"{name} {price}", inset(title, right=150), 38, align="left")
        canvas.prose(left, inset(title, box.w - 190), colour=STORM, align="right")
    line = strip(box, 54, 42, 22)
    canvas.prose(_("Rent {amount}", amount=rent_span(after, move.square)), inset(line, right=260))
    canvas.image("things/token", (line.right - 240, line.centery), 36)
    now, then = view.deed_tokens(move.square), after.deed_tokens(move.square)
    canvas.prose(f"{now} › {names.tokens(then)}", inset(line, line.w - 218))
    canvas.prose(what_it_would_do(view, move), strip(box, 96, _EXPLANATION, 22), 30, DEEP_SEA)
