"""The players' plates along the top edge, and their name tags, portraits and deed chips for any scene."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from pygame import FRect

from game.engine.board import HOTEL, MORTGAGED, building_at
from game.i18n import _, money
from game.match import GameView
from game.present.island.ground.patterns import pattern_in
from game.present.palette import SquareStyles, piece_colour
from game.present.player_names import short_title
from game.storage.records import Player
from game.ui.canvas import Canvas
from game.ui.fonts import font
from game.ui.layout import around, columns, inset, rows, strip
from game.ui.theme import GOLD, INK, PAPER, SAFE, STORM, WHITE, Point, ink_on, mix
from game.ui.tween import follow
from game.wording import names

ROW: Final = FRect(SAFE.x, SAFE.y, 1508, 86)
_TALL: Final = 110
"""A plate's height with larger text."""
_SCORE_WIDTH: Final = 74
_FACE: Final = 56
_TICKET: Final = 46
_UNDER: Final = 26
_SWATCH: Final = 70, 22
"""Of the key to the pattern on the player's squares."""


def draw_portrait(canvas: Canvas, view: GameView, player: Player, seat: int, centre: Point, size: float) -> None:
    role = view.roles[seat]
    canvas.image(f"portraits/{role}" if role else f"pieces/{player.piece}", centre, size)


def draw_name_tag(canvas: Canvas, player: Player, box: FRect, size: int = 34) -> None:
    """A player's name on their colour, with their piece."""
    colour = piece_colour(player.piece)
    canvas.panel(box, colour, 18, raised=False)
    side = min(box.h - 4, 72)
    canvas.image(f"pieces/{player.piece}", (box.x + 6 + side / 2, box.centery), side)
    canvas.text(short_title(player), inset(box, side + 10, 2, 10, 2), size, ink_on(colour))


def draw_chip(canvas: Canvas, view: GameView, styles: SquareStyles, square: int, box: FRect) -> None:
    """A deed as a small tile; a mortgaged one keeps its colour, and is locked. An attraction stands on it."""
    mortgaged = view.level[square] == MORTGAGED
    site = view.board.squares[square].kind == "site"
    canvas.panel(box, styles.colours[square] if site else mix(PAPER, STORM, 0.2), box.w / 5, raised=False)
    canvas.image(styles.icons[square], box.center, min(box.size) * (0.74 if site else 0.92), tint=styles.tints[square])
    if mortgaged:
        canvas.image("things/lock", (box.x + box.w * 0.68, box.y + box.h * 0.66), min(box.size) * 0.66)
    elif view.level[square] > HOTEL:
        corner = box.x + box.w * 0.72, box.y + box.h * 0.6
        canvas.image(f"buildings/{building_at(view.level[square])}", corner, min(box.size) * 0.9)


def ranks(view: GameView) -> list[int]:
    """From 1, by score and then by cash, as at the count."""
    standings = list(zip(view.scores(), view.cash, strict=True))
    best_first = sorted(standings, reverse=True)
    return [1 + best_first.index(own) for own in standings]


class PlayerPanels:
    """A plate shows the score, in a block with the trophy. Where that is hidden, it shows the tokens held instead."""

    def __init__(self, view: GameView) -> None:
        self._cash = [float(cash) for cash in view.cash]
        self.boxes: list[FRect] = []
        self.fit_text(large=False)

    def fit_text(self, large: bool) -> None:
        seats = len(self._cash)
        height = _TALL if large else ROW.h
        if not self.boxes or self.boxes[0].h != height:
            self.boxes = columns(FRect(ROW.topleft, (ROW.w, height)), seats, 12, 360)
            self.beside_a_sheet = rows(FRect(SAFE.x, 70, 360, 800), seats, 48, height)

    def update(self, dt: float, view: GameView) -> None:
        for seat, cash in enumerate(view.cash):
            counted_up = follow(self._cash[seat], cash, dt, 7)
            self._cash[seat] = cash if abs(counted_up - cash) < 1 else counted_up

    def purse(self, seat: int) -> Point:
        """Where coins leave from and land: just under the plate, so that the cash can be seen to change."""
        return self.boxes[seat].x + 70, self.boxes[seat].bottom + _UNDER

    def token_spot(self, seat: int) -> Point:
        return self.boxes[seat].right - 50, self.boxes[seat].bottom + _UNDER

    @property
    def bottom(self) -> float:
        """What flies or floats over the island stays below this."""
        return self.boxes[0].bottom

    def ticket_spot(self, seat: int) -> Point:
        return _ticket_place(self.boxes[seat], 1)

    def draw(
        self,
        canvas: Canvas,
        view: GameView,
        players: Sequence[Player],
        hands: Sequence[int],
        show_score: bool,
        boxes: Sequence[FRect],
    ) -> None:
        standings = list(zip(view.scores(), ranks(view), strict=True)) if show_score else [None] * len(players)
        for seat, (box, player, standing) in enumerate(zip(boxes, players, standings, strict=True)):
            key = tuple(box), player, seat == view.turn, view.jail[seat] is None, view.tokens[seat], standing
            canvas.part(("player", seat), key, partial(_paint_plate, canvas, view, player, seat, box, standing))
            right = box.right - _SCORE_WIDTH - 10 if show_score else _tokens_box(box).x - 30
            cash = FRect(box.x + 16, box.centery + 2, right - box.x - 16, box.h / 2 - 7)
            canvas.text(money(round(self._cash[seat])), cash, 34, align="left")
            for ticket in range(view.tickets[seat]):
                canvas.image("things/ticket", _ticket_place(box, ticket), _TICKET)
            if seat in hands:
                canvas.image("things/hand", (box.x + 44, box.bottom + 26), 60)


def _ticket_place(plate: FRect, ticket: int) -> Point:
    """They hang from the plate's lower edge."""
    return plate.x + 122 + ticket * _TICKET * 0.8, plate.bottom + 10


def _paint_plate(
    canvas: Canvas, view: GameView, player: Player, seat: int, box: FRect, standing: tuple[int, int] | None
) -> None:
    colour = piece_colour(player.piece)
    on_turn = seat == view.turn
    if on_turn:
        canvas.panel(box.inflate(12, 12), GOLD, 26)
        x, y = box.centerx, box.bottom + 4
        canvas.shape(f'<path d="M{x - 22} {y}l22 16l22-16Z" fill="{GOLD}"/>', around((x, y), 48, 40))
    canvas.panel(box, PAPER, 20, raised=not on_turn)
    own = inset(box, right=_SCORE_WIDTH + 2 if standing else 0)
    header = strip(own, 4, box.h / 2 - 3, 4)
    canvas.panel(header, colour, 16, raised=False)
    role = view.roles[seat]
    is_roomy = font("display", 32).size(short_title(player))[0] <= header.w - 38 - _FACE
    margin = _FACE - 8 if role and is_roomy else 1
    canvas.text(short_title(player), inset(header, 38, 0, margin), 32, ink_on(colour), "left")
    if role:
        # Where the name needs all the room, the face hangs below.
        in_header = header.right - _FACE / 2 + 6, header.bottom - _FACE / 2 + 4
        face = in_header if is_roomy else (box.right - _FACE / 2 - 8, box.bottom + _FACE / 2 - 8)
        canvas.panel(around(face, _FACE + 6, _FACE + 6), PAPER, _FACE / 2 + 3, raised=False)
        canvas.image(f"portraits/{role}", face, _FACE)
    canvas.image(f"pieces/{player.piece}", (box.x + 16, box.y + 18), 52)
    if view.jail[seat] is not None:
        canvas.image("things/jail-door", (box.x + 16, box.y + 18), 54)
    if player.computer:
        canvas.image("things/robot", (box.x + 4, box.y + 40), 26)
    swatch = FRect((box.x + 18, box.bottom - 2), _SWATCH)
    canvas.panel(swatch.inflate(8, 8), PAPER, 9, raised=False)
    canvas.panel(swatch, colour, 6, raised=False)
    canvas.shape(pattern_in(player.piece, swatch.inflate(-6, -6)), swatch)
    if standing:
        score, rank = standing
        block = FRect(own.right - 2, box.y + 4, _SCORE_WIDTH, box.h - 12)
        half = block.h / 2
        canvas.panel(block, INK, 16, raised=False)
        canvas.image("things/trophy", (block.x + 15, block.y + half / 2 + 2), 26)
        canvas.text(str(score), inset(strip(block, 3, half - 3), 28, 0, 2), 32, WHITE)
        canvas.text(_("No. {rank}", rank=rank), strip(block, half + 1, half - 5, 3), 30, GOLD if rank == 1 else WHITE)
    else:
        held = _tokens_box(box)
        canvas.image("things/token", (held.x - 15, held.centery), 28)
        is_tight = held.w < 100 or view.tokens[seat] >= 100
        canvas.text(
            str(view.tokens[seat]) if is_tight else names.tokens_held(view.tokens[seat]), held, 30, STORM, "left"
        )


def _tokens_box(plate: FRect) -> FRect:
    width = 56 if plate.h > ROW.h else 112
    return FRect(plate.right - 6 - width, plate.centery + 3, width, plate.h / 2 - 9)
