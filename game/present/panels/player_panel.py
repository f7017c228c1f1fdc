"""The players along the left edge: portrait, name, role, cash, tokens and deeds."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Final

from pygame import FRect

from game.engine import State
from game.engine.board import MORTGAGED
from game.engine.rules.scoring import tally
from game.i18n import _, money
from game.present.palette import Livery, piece_colour
from game.storage.records import Player
from game.ui.canvas import Canvas
from game.ui.layout import around, inset, rows, strip
from game.ui.theme import GOLD, GREY, PAPER, SAFE, STORM, Point, ink_on, mix
from game.ui.tween import follow
from game.wording import names

COLUMN: Final = FRect(SAFE.x, SAFE.y, 340, 880)


def draw_portrait(canvas: Canvas, state: State, player: Player, seat: int, centre: Point, size: float) -> None:
    role = state.roles[seat]
    canvas.image(f"portraits/{role}" if role else f"pieces/{player.piece}", centre, size)


def draw_name_tag(canvas: Canvas, player: Player, box: FRect, size: int = 34) -> None:
    """A player's name on their colour, with their piece."""
    colour = piece_colour(player.piece)
    canvas.panel(box, colour, 18, raised=False)
    side = min(box.h - 4, 72)
    canvas.image(f"pieces/{player.piece}", (box.x + 6 + side / 2, box.centery), side)
    canvas.text(player.name, inset(box, side + 10, 2, 10, 2), size, ink_on(colour))


def draw_chip(canvas: Canvas, state: State, livery: Livery, square: int, box: FRect) -> None:
    """A deed as a small tile; a mortgaged one is grey and locked."""
    mortgaged = state.level[square] == MORTGAGED
    site = state.board.squares[square].kind == "site"
    canvas.panel(
        box, GREY if mortgaged else livery.colours[square] if site else mix(PAPER, STORM, 0.2), box.w / 5, raised=False
    )
    if mortgaged:
        canvas.image("things/lock", box.center, min(box.size) * 0.86)
    else:
        canvas.image(
            livery.icons[square], box.center, min(box.size) * (0.74 if site else 0.92), tint=livery.tints[square]
        )


def by_family(state: State, deeds: Sequence[int]) -> list[int]:
    """Sites by group, then transports, then utilities."""
    board = state.board
    return sorted(deeds, key=lambda deed: (board.squares[deed].kind, board.family[deed], deed))


class PlayerPanels:
    def __init__(self, state: State, livery: Livery) -> None:
        self.boxes = rows(COLUMN, len(state.roles), 10, tallest=214)
        self._livery = livery
        self._cash = [float(cash) for cash in state.cash]

    def update(self, dt: float, state: State) -> None:
        for seat, cash in enumerate(state.cash):
            counted_up = follow(self._cash[seat], cash, dt, 14)
            self._cash[seat] = cash if abs(counted_up - cash) < 1 else counted_up

    def purse(self, seat: int) -> Point:
        """Where coins leave from and land."""
        box = self.boxes[seat]
        return box.x + 150, box.y + 100

    def draw(
        self, canvas: Canvas, state: State, players: Sequence[Player], hands: Sequence[int], show_score: bool
    ) -> None:
        for seat, (box, player) in enumerate(zip(self.boxes, players, strict=True)):
            on_turn = seat == state.turn
            box = box.move(14, 0) if on_turn else box
            deeds = [(deed, state.level[deed] == MORTGAGED) for deed in state.deeds_of(seat)]
            key = self, player, on_turn, deeds, state.jail[seat] is None
            canvas.part(("player", seat), key, partial(self._paint, canvas, state, player, seat, box))
            line = strip(box, 82, 38, 12)
            canvas.text(money(round(self._cash[seat])), FRect(line.x + 84, line.y, 138, line.h), 34, align="left")
            canvas.image("things/trophy" if show_score else "things/token", (line.right - 72, line.centery), 36)
            count = sum(tally(state, seat)) if show_score else state.tokens[seat]
            canvas.text(str(count), inset(line, line.w - 52), 34)
            if show_score:
                canvas.image("things/token", (line.right - 72, line.centery - 34), 30)
                canvas.text(str(state.tokens[seat]), FRect(line.right - 52, line.y - 31, 52, 30), 30)
            if seat in hands:
                canvas.image("things/hand", (box.right + 8, box.y + 34), 72)

    def _paint(self, canvas: Canvas, state: State, player: Player, seat: int, box: FRect) -> None:
        colour = piece_colour(player.piece)
        if seat == state.turn:
            canvas.panel(box.inflate(14, 12), GOLD, 28)
            x, y = box.right + 6, box.centery
            canvas.shape(f'<path d="M{x} {y - 20}l15 20l-15 20Z" fill="{GOLD}"/>', around((x, y), 44, 44))
        canvas.panel(box, PAPER, 22, raised=seat != state.turn)
        header = strip(box, 6, 42, 6)
        canvas.panel(header, colour, 17, raised=False)
        canvas.text(player.name, inset(header, 90, 0, 48), 34, ink_on(colour), "left")
        canvas.image(f"pieces/{player.piece}", (header.right - 24, header.centery), 46)
        draw_portrait(canvas, state, player, seat, (box.x + 49, box.y + 62), 82)
        if state.jail[seat] is not None:
            canvas.image("things/jail-door", (box.x + 49, box.y + 62), 88)
        if player.computer:
            canvas.image("things/robot", (box.x + 22, box.y + 100), 36)
        canvas.text(_(names.ROLE_NAMES[state.roles[seat]]), FRect(box.x + 96, box.y + 50, 150, 32), 30, STORM, "left")
        self._paint_chips(canvas, state, seat, inset(box, 10, 121, 10, 9))

    def _paint_chips(self, canvas: Canvas, state: State, seat: int, box: FRect) -> None:
        deeds = by_family(state, state.deeds_of(seat))
        if not deeds:
            return
        pitch, across = max(
            (min(box.h / lines, box.w / math.ceil(len(deeds) / lines), 40), math.ceil(len(deeds) / lines))
            for lines in (1, 2, 3)
        )
        across = max(across, int(box.w // pitch))
        for place, deed in enumerate(deeds):
            chip = FRect(
                box.x + place % across * pitch, box.y + place // across * pitch, int(pitch) - 2, int(pitch) - 2
            )
            draw_chip(canvas, state, self._livery, deed, chip)
