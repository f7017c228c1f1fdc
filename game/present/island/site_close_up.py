"""A site up close, and what each kind of building would do for it."""

from dataclasses import replace
from typing import Final

from pygame import FRect

from game.engine import State, moves
from game.engine.board import CASINO, HOTEL, MORTGAGED, PARK, PIER
from game.engine.luck import Sky
from game.engine.rules.building import building_price, level_after
from game.engine.rules.rent import rent
from game.i18n import _, counted, money
from game.present.island.buildings import draw_buildings
from game.present.palette import Livery
from game.ui.canvas import Canvas
from game.ui.layout import inset, rows, strip
from game.ui.theme import Point
from game.wording import names

_WORST_AND_BEST: Final = Sky("storm", False), Sky("sun", True)


def rent_span(state: State, square: int) -> str:
    """The deed's rent, or its least and most where that depends on luck."""
    level = state.level[square]
    if level in (PARK, PIER):
        least, most = (rent(replace(state, sky=sky), square) for sky in _WORST_AND_BEST)
    elif level == CASINO:
        least, most = 0, rent(state, square, wheel=6)
    elif state.board.squares[square].kind == "utility":
        least, most = (rent(state, square, pips) for pips in (1, 12))
    else:
        least = most = rent(state, square)
    return money(most) if least == most else f"{least}–{money(most)}"


def draw_plot(canvas: Canvas, state: State, livery: Livery, square: int, base: Point, rising: float) -> None:
    level = state.level[square]
    canvas.image("buildings/plot", (base[0], base[1] - 36), (400, 213))
    if state.board.squares[square].kind != "site":
        canvas.image(livery.icons[square], base, 190, standing=True)
    draw_buildings(canvas, level, base, 250 if level >= HOTEL else 270, rising)
    if level == MORTGAGED:
        canvas.image("things/lock", base, 120, standing=True)


def draw_option(canvas: Canvas, state: State, move: moves.Build, box: FRect, ink: str) -> None:
    """The building's price, the rent it would bring, its worth at the count, and what the bank has left."""
    printed, kind = state.board.squares[move.square], move.kind
    canvas.image(f"buildings/{kind}", (box.x + 52, box.y + 52), 84)
    canvas.text(_(names.BUILDING_NAMES[kind]), FRect(box.x + 98, box.y + 12, box.w - 106, 44), 34, ink, "left")
    lines = [counted("{count} left", "{count} left", state.stock[kind])]
    if printed.kind == "site":
        price = money(building_price(state, move.seat, move.square, kind))
        canvas.text(price, FRect(box.x + 98, box.y + 56, box.w - 106, 44), 40, ink, "left")
        level = HOTEL if kind == "hotel" else level_after(min(max(state.level[move.square], 0), HOTEL - 2), kind)
        after = replace(state, level=[level if site == move.square else old for site, old in enumerate(state.level)])
        lines[:0] = _("Rent {amount}", amount=rent_span(after, move.square)), names.tokens(printed.tokens[level])
    for line, row in zip(lines, rows(inset(strip(box, 108, box.h - 124), 16, 0, 10), 3, 2), strict=False):
        canvas.prose(line, row, colour=ink)
