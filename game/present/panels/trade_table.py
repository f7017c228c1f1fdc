"""A table with two sides, cards sliding between them, and what the trade would do to each player."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from pygame import FRect, Vector2

from game.engine.board import MORTGAGED, building_at
from game.engine.moves import Bundle, Offer
from game.i18n import _, counted, money
from game.match import GameView
from game.present.palette import SquareStyles
from game.present.panels.figure import draw_figure
from game.present.panels.picture_words import draw_coins
from game.present.panels.player_panel import draw_chip, draw_name_tag
from game.present.player_names import short_title
from game.storage.records import Player
from game.ui.canvas import Canvas
from game.ui.glyphs import draw_symbol
from game.ui.layout import around, grid, inset, rows, strip
from game.ui.theme import BRICK, DEEP_SEA, FOAM, INK, JUNGLE, PAPER, SAFE, SAND, WHITE
from game.ui.tween import ease_out
from game.wording import names
from game.wording.trade_text import cancelled_text, consequences, rent_change

PER_PAGE: Final = 19
NAMED_FROM: Final = 200
"""A deed narrower than this is only a tile."""
STATUS: Final = FRect(SAFE.x, 862, SAFE.w, 72)
SLIDE_SECONDS: Final = 0.3
MAP: Final = FRect(676, 340, 568, 218)
_WIDE: Final = 420
_TWO_LINES: Final = 70
_PRICE_WIDTH: Final = 100
_ATTRACTION_WIDTH: Final = 176
_MOST_CARDS: Final = 3
_MOST_NAMED: Final = 8
_GAIN_GRIDS: Final = (1, 2), (1, 3), (2, 2), (2, 3), (2, 4), (6, 3), (12, 5), (20, 6)


@dataclass(frozen=True)
class TableSide:
    panel: FRect
    pile: FRect
    """Where what this side gives is laid."""

    @property
    def header(self) -> FRect:
        return strip(self.panel, 16, 68, 18)

    def cells(self, deeds: int) -> list[FRect]:
        """A few deeds have room for their names; many are only tiles."""
        if deeds <= 4:
            across = 1
        elif deeds <= 8:
            across = 2
        else:
            across = 5
        return grid(strip(self.panel, 142, 340, 20), across, 4, 12)

    @property
    def cash(self) -> tuple[FRect, FRect, FRect]:
        row = strip(self.panel, 498, 68, 20)
        return FRect(row.topleft, (90, row.h)), inset(row, 104, 0, 104), FRect(row.right - 90, row.y, 90, row.h)


SIDES: Final = (
    TableSide(FRect(SAFE.x, SAFE.top, 560, 790), FRect(676, SAFE.top, 568, 276)),
    TableSide(FRect(SAFE.right - 560, SAFE.top, 560, 790), FRect(676, 568, 568, 276)),
)


def draw_status(canvas: Canvas, text: str, bad: bool, good_colour: str = INK) -> None:
    canvas.panel(STATUS, BRICK if bad else good_colour, 26, raised=False)
    canvas.text(text, STATUS.inflate(-40, -8), 38, WHITE)


def _pile_title(name: str, gives: Bundle) -> str:
    if gives.cash and gives.deeds:
        return _("{name} gives {amount} and:", name=name, amount=money(gives.cash))
    if gives.cash:
        return _("{name} gives {amount}", name=name, amount=money(gives.cash))
    return _("{name} gives", name=name)


def _draw_gain(canvas: Canvas, gets: Bundle, box: FRect) -> None:
    """The deeds and the cash, so that neither can be overlooked."""
    lines = []
    if gets.deeds:
        lines.append(("things/deed", counted("{count} deed", "{count} deeds", len(gets.deeds))))
    if gets.cash:
        lines.append(("things/coin", money(gets.cash)))
    if not lines:
        canvas.text(_("Nothing"), box, 60)
        return
    for (picture, words), row in zip(lines, rows(box, len(lines), 0), strict=True):
        side = min(row.h - 6, 72)
        canvas.image(picture, (row.x + 40, row.centery), side)
        canvas.text(words, inset(row, 84), 64 if len(lines) == 1 else 46, align="left")


class TradeTable:
    def __init__(self, styles: SquareStyles, players: Sequence[Player]) -> None:
        self._styles = styles
        self._players = players
        self._slid: dict[int, float] = {}

    def update(self, dt: float, offer: Offer, still: bool) -> None:
        self._slid = {
            deed: self._slid.get(deed, 0) + (1 if still else dt / SLIDE_SECONDS)
            for deed in offer.give.deeds + offer.get.deeds
        }

    def draw(self, canvas: Canvas, view: GameView, offer: Offer) -> None:
        canvas.backdrop("trade")
        after = view.trying(offer)
        parties = (offer.seat, offer.give, offer.get), (offer.to, offer.get, offer.give)
        for side, (seat, _gives, gets) in zip(SIDES, parties, strict=True):
            canvas.panel(side.panel, PAPER, 30)
            draw_name_tag(canvas, self._players[seat], side.header, 40)
            canvas.text(_("Cash {amount}", amount=money(view.cash[seat])), strip(side.panel, 90, 46, 20), 34)
            effects = strip(side.panel, 584, 184, 18)
            canvas.panel(effects, FOAM, 18, raised=False)
            lines = consequences(view, after, seat, gets)
            for (text, bad), row in zip(lines, rows(effects.inflate(-24, -12), max(len(lines), 2), 0), strict=False):
                canvas.prose(text, row, colour=BRICK if bad else JUNGLE, align="center")
        for side, (seat, gives, _gets) in zip(SIDES, parties, strict=True):
            canvas.panel(side.pile, SAND, 30)
            canvas.text(_pile_title(short_title(self._players[seat]), gives), strip(side.pile, 6, 48, 56), 36, DEEP_SEA)
            arrow, x = ("right", side.pile.right - 40) if side is SIDES[0] else ("left", side.pile.x + 40)
            draw_symbol(canvas, arrow, (x, side.pile.y + 30), DEEP_SEA, 1.4)
            self._draw_pile(canvas, view, after, side, gives)

    def draw_partner(self, canvas: Canvas, partner: Player, ink: str) -> None:
        """The face of the button that changes who the offer is for."""
        box = SIDES[1].header
        canvas.cover(box)
        canvas.image(f"pieces/{partner.piece}", (box.x + 42, box.centery - 2), 58)
        canvas.text(short_title(partner), box.inflate(-170, -10), 40, ink)
        draw_symbol(canvas, "right", (box.right - 40, box.centery - 2), ink, 1.4)

    def draw_deed(self, canvas: Canvas, view: GameView, deed: int, box: FRect, picked: bool, ink: str = INK) -> None:
        name = names.square_name(view.board, deed)
        attraction = names.attraction_name(view.level[deed], view.upgrades[deed])
        price = attraction or money(view.board.squares[deed].price)
        room = inset(box, 8, 2, 6, 4)
        if box.w >= _WIDE:
            side = box.h - 20
            chip = around((box.x + 10 + side / 2, box.centery - 2), side, side)
            width = _ATTRACTION_WIDTH if attraction else _PRICE_WIDTH
            canvas.text(name, inset(room, side + 10, 0, width), 32, ink, "left")
            canvas.prose(price, inset(room, room.w - width), 32, ink, "right")
        elif box.w >= NAMED_FROM and box.h >= _TWO_LINES:
            above, below = rows(room, 2, 0)
            chip = around((below.x + 16, below.centery), 30, 30)
            canvas.text(name, above, 32, ink, "left")
            canvas.prose(price, inset(below, 40), 30, ink)
        elif box.w >= NAMED_FROM:
            side = min(box.h - 10, 44)
            chip = around((box.x + 10 + side / 2, box.centery - 2), side, side)
            canvas.text(name, inset(room, side + 10), 32, ink, "left")
        else:
            side = min(box.size) - 20
            chip = around((box.centerx, box.centery - 2), side, side)
        draw_chip(canvas, view, self._styles, deed, chip)
        if picked:
            canvas.panel(around((box.right - 6, box.y + 4), 36, 36), JUNGLE, 18, raised=False)
            draw_symbol(canvas, "tick", (box.right - 6, box.y + 4), WHITE, 0.9)

    def draw_gains(self, canvas: Canvas, view: GameView, offer: Offer, cancels: int) -> None:
        """Each party, beside all that they would get. For a debtor, that is the debt that the offer `cancels`."""
        for side, seat, gets in zip(SIDES, (offer.seat, offer.to), (offer.get, offer.give), strict=True):
            room = strip(side.panel, 142, 428, 20)
            canvas.panel(room, SAND, 22, raised=False)
            draw_figure(canvas, self._players[seat], (room.x + 110, room.y + 190), 170)
            canvas.text(_("Gets"), FRect(room.x + 210, room.y + 14, 296, 56), 44, DEEP_SEA)
            gain = FRect(room.x + 210, room.y + 76, 296, 116)
            if cancels and seat == offer.seat:
                canvas.prose(cancelled_text(cancels), gain, 36, align="center")
            else:
                _draw_gain(canvas, gets, gain)
            across, down = next(shape for shape in _GAIN_GRIDS if shape[0] * shape[1] >= len(gets.deeds))
            for deed, box in zip(gets.deeds, grid(inset(room, 14, 200, 14, 14), across, down, 6), strict=False):
                canvas.panel(box, WHITE, 14, raised=False)
                self.draw_deed(canvas, view, deed, box, False)

    def _draw_pile(self, canvas: Canvas, view: GameView, after: GameView, side: TableSide, gives: Bundle) -> None:
        room = inset(side.pile, 16, 56, 16, 18)
        if not gives.deeds:
            if gives.cash:
                draw_coins(canvas, gives.cash, room.inflate(-40, -20))
            else:
                canvas.prose(_("Nothing"), room, 36, align="center")
            return
        if len(gives.deeds) > _MOST_CARDS:
            self._draw_names(canvas, view, gives.deeds, room)
            return
        start = Vector2(side.panel.x, side.panel.centery)
        for deed, box in zip(gives.deeds, rows(room, len(gives.deeds), 4, 130), strict=True):
            slid = start.lerp(box.topleft, ease_out(self._slid.get(deed, 0)))
            self._draw_card(canvas, view, after, deed, box.move_to(topleft=slid))

    def _draw_names(self, canvas: Canvas, view: GameView, deeds: Sequence[int], room: FRect) -> None:
        """The dearest first, so that only the cheapest can go unnamed."""
        dearest = sorted(deeds, key=lambda deed: -view.board.squares[deed].price)
        named = dearest if len(dearest) <= _MOST_NAMED else dearest[: _MOST_NAMED - 1]
        boxes = grid(room, 2, math.ceil(min(len(deeds), _MOST_NAMED) / 2), 6)
        for deed, box in zip(named, boxes, strict=False):
            canvas.panel(box, WHITE, 14, raised=False)
            self.draw_deed(canvas, view, deed, box, False)
        if rest := len(dearest) - len(named):
            canvas.text(counted("…and {count} more", "…and {count} more", rest), boxes[-1], 32)

    def _draw_card(self, canvas: Canvas, view: GameView, after: GameView, deed: int, box: FRect) -> None:
        colour = self._styles.colours[deed]
        name, rent = rows(inset(box, 90, 0, 10), 2, 0)
        canvas.panel(box, WHITE, 14, raised=False)
        canvas.panel(FRect(box.topleft, (76, box.h)), colour, 14, raised=False)
        canvas.image(self._styles.icons[deed], (box.x + 38, box.centery), 52, tint=self._styles.tints[deed])
        if view.level[deed] == MORTGAGED:
            canvas.image("things/lock", (box.x + 56, box.centery + 12), 44)
        if attraction := names.attraction_name(view.level[deed], view.upgrades[deed]):
            side = min(box.h, 110)
            canvas.image(f"buildings/{building_at(view.level[deed])}", (box.right - side / 2 - 4, box.centery), side)
            canvas.text(names.square_name(view.board, deed), inset(name, right=side), 38, align="left")
            canvas.prose(f"{attraction} · {rent_change(view, after, deed)}", inset(rent, right=side), 34, BRICK)
            return
        canvas.text(names.square_name(view.board, deed), inset(name, right=_PRICE_WIDTH), 38, align="left")
        canvas.text(money(view.board.squares[deed].price), inset(name, name.w - _PRICE_WIDTH), 34, align="right")
        canvas.prose(rent_change(view, after, deed), inset(rent, right=50), 34, DEEP_SEA)
