"""A table with two sides, cards sliding between them, and what the trade would do to each player."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from pygame import FRect, Vector2

from game.engine import State
from game.engine.board import MORTGAGED
from game.engine.moves import Bundle, Offer
from game.engine.rules.mortgage import interest_on
from game.engine.rules.preview import preview
from game.engine.rules.scoring import tally
from game.i18n import _, counted, money, with_sign
from game.present.palette import Livery
from game.present.panels.player_panel import by_family, draw_chip, draw_name_tag
from game.storage.records import Player
from game.ui.canvas import Canvas
from game.ui.glyphs import draw_symbol
from game.ui.layout import around, columns, grid, inset, rows, strip
from game.ui.theme import BRICK, DEEP_SEA, FOAM, INK, JUNGLE, PAPER, SAFE, SAND, WHITE, ink_on
from game.ui.tween import ease_out
from game.wording import names

PER_PAGE: Final = 19
NAMED_FROM: Final = 200
"""A deed narrower than this is only a tile."""
STATUS: Final = FRect(SAFE.x, 862, SAFE.w, 72)
SLIDE_SECONDS: Final = 0.3
_MOST_CARDS: Final = 5
_HOLDING_GRIDS: Final = (1, 5), (2, 5), (5, 5), (9, 9)


@dataclass(frozen=True)
class Side:
    panel: FRect
    pile: FRect
    """Where what this side gives is laid."""

    @property
    def header(self) -> FRect:
        return strip(self.panel, 16, 68, 18)

    def cells(self, deeds: int) -> list[FRect]:
        """A few deeds have room for their names; many are only tiles."""
        across = 1 if deeds <= 4 else 2 if deeds <= 8 else 5
        return grid(strip(self.panel, 142, 340, 20), across, 4, 12)

    @property
    def cash(self) -> tuple[FRect, FRect, FRect]:
        row = strip(self.panel, 498, 68, 20)
        return FRect(row.topleft, (90, row.h)), inset(row, 104, 0, 104), FRect(row.right - 90, row.y, 90, row.h)


SIDES: Final = (
    Side(FRect(SAFE.x, SAFE.top, 560, 790), FRect(676, SAFE.top, 568, 386)),
    Side(FRect(SAFE.right - 560, SAFE.top, 560, 790), FRect(676, 458, 568, 386)),
)


def draw_status(canvas: Canvas, text: str, bad: bool, good_colour: str = INK) -> None:
    canvas.panel(STATUS, BRICK if bad else good_colour, 26, raised=False)
    canvas.text(text, STATUS.inflate(-40, -8), 38, WHITE)


class TradeTable:
    def __init__(self, livery: Livery, players: Sequence[Player]) -> None:
        self._livery, self._players = livery, players
        self._slid: dict[int, float] = {}

    def update(self, dt: float, offer: Offer, still: bool) -> None:
        self._slid = {
            deed: self._slid.get(deed, 0) + (1 if still else dt / SLIDE_SECONDS)
            for deed in offer.give.deeds + offer.get.deeds
        }

    def deeds(self, state: State, seat: int) -> list[int]:
        return by_family(state, state.deeds_of(seat))

    def draw(self, canvas: Canvas, state: State, offer: Offer) -> None:
        canvas.backdrop("trade")
        after = preview(state, offer)
        parties = (offer.seat, offer.give, offer.get), (offer.to, offer.get, offer.give)
        for side, (seat, _gives, gets) in zip(SIDES, parties, strict=True):
            canvas.panel(side.panel, PAPER, 30)
            draw_name_tag(canvas, self._players[seat], side.header, 40)
            canvas.text(_("Cash {amount}", amount=money(state.cash[seat])), strip(side.panel, 90, 46, 20), 34)
            effects = strip(side.panel, 584, 184, 18)
            canvas.panel(effects, FOAM, 18, raised=False)
            lines = _consequences(state, after, seat, gets)
            for (text, colour), row in zip(lines, rows(effects.inflate(-24, -12), max(len(lines), 2), 2), strict=False):
                canvas.prose(text, row, colour=colour, align="center")
        for place, (side, (seat, gives, _gets)) in enumerate(zip(SIDES, parties, strict=True)):
            canvas.panel(side.pile, SAND, 30)
            canvas.text(_("{name} gives", name=self._players[seat].name), strip(side.pile, 12, 52, 70), 38, DEEP_SEA)
            draw_symbol(
                canvas,
                "left" if place else "right",
                (side.pile.x + 40 if place else side.pile.right - 40, side.pile.y + 38),
                DEEP_SEA,
                1.4,
            )
            self._draw_pile(canvas, state, side, gives)

    def draw_partner(self, canvas: Canvas, partner: Player, ink: str) -> None:
        """The face of the button that changes who the offer is for."""
        box = SIDES[1].header
        canvas.cover(box)
        canvas.image(f"pieces/{partner.piece}", (box.x + 42, box.centery - 2), 58)
        canvas.text(partner.name, box.inflate(-170, -10), 40, ink)
        draw_symbol(canvas, "right", (box.right - 40, box.centery - 2), ink, 1.4)

    def draw_deed(self, canvas: Canvas, state: State, deed: int, box: FRect, picked: bool, ink: str = INK) -> None:
        named = box.w >= NAMED_FROM
        side = min(box.h - 20, 44 if named and box.w < 300 else box.w - 20)
        draw_chip(
            canvas,
            state,
            self._livery,
            deed,
            around((box.x + 10 + side / 2 if named else box.centerx, box.centery - 2), side, side),
        )
        if named:
            canvas.text(names.square_name(state.board, deed), inset(box, side + 18, 2, 6, 4), 32, ink, "left")
        if picked:
            canvas.panel(around((box.right - 6, box.y + 4), 36, 36), JUNGLE, 18, raised=False)
            draw_symbol(canvas, "tick", (box.right - 6, box.y + 4), WHITE, 0.9)

    def draw_holdings(self, canvas: Canvas, state: State, offer: Offer) -> None:
        for side, seat, gives in zip(SIDES, (offer.seat, offer.to), (offer.give, offer.get), strict=True):
            deeds = self.deeds(state, seat)
            across, down = next(shape for shape in _HOLDING_GRIDS if shape[0] * shape[1] >= len(deeds))
            for deed, box in zip(deeds, grid(strip(side.panel, 142, 428, 20), across, down, 8), strict=False):
                canvas.panel(box, FOAM, 14, raised=False)
                self.draw_deed(canvas, state, deed, box, deed in gives.deeds)

    def _draw_pile(self, canvas: Canvas, state: State, side: Side, gives: Bundle) -> None:
        boxes = rows(inset(side.pile, 20, 70, 20, 22), _MOST_CARDS, 6)
        if gives.cash:
            box = boxes.pop(0)
            canvas.panel(box, PAPER, 14, raised=False)
            canvas.image("things/coin", (box.x + 34, box.centery), 44)
            canvas.text(money(gives.cash), inset(box, 70, 0, 10), 38, align="left")
        elif not gives.deeds:
            canvas.prose(_("Nothing"), boxes[2], 36, align="center")
        named = gives.deeds if len(gives.deeds) <= len(boxes) else gives.deeds[: len(boxes) - 1]
        for deed, box in zip(named, boxes, strict=False):
            box = FRect(
                Vector2(side.panel.x, side.panel.centery).lerp(box.topleft, ease_out(self._slid.get(deed, 0))), box.size
            )
            colour = self._livery.colours[deed]
            canvas.panel(box, colour, 14, raised=False)
            icon = "things/lock" if state.level[deed] == MORTGAGED else self._livery.icons[deed]
            canvas.image(
                icon, (box.x + 34, box.centery), 40, tint=None if icon == "things/lock" else self._livery.tints[deed]
            )
            canvas.text(names.square_name(state.board, deed), inset(box, 70, 0, 130), 32, ink_on(colour), "left")
            canvas.text(
                money(state.board.squares[deed].price), inset(box, box.w - 128, 0, 14), 30, ink_on(colour), "right"
            )
        rest = gives.deeds[len(named) :]
        for deed, box in zip(rest, columns(boxes[-1], len(rest), 2, boxes[-1].h), strict=True):
            draw_chip(canvas, state, self._livery, deed, box)


def _consequences(before: State, after: State, seat: int, gets: Bundle) -> list[tuple[str, str]]:
    change = sum(tally(after, seat)) - sum(tally(before, seat))
    lines = [
        (counted("{change} token at the count", "{change} tokens at the count", change, change=with_sign(change)), INK)
    ]
    had, has = (
        sum(all(state.owner[s] == seat for s in group) for group in state.board.groups.values())
        for state in (before, after)
    )
    gained = sum(
        all(after.owner[s] == seat for s in group) and bool(set(group) & set(gets.deeds))
        for group in before.board.groups.values()
    )
    if gained:
        lines.append((counted("Completes {count} group", "Completes {count} groups", gained), JUNGLE))
    if lost := had + gained - has:
        lines.append((counted("Breaks up {count} group", "Breaks up {count} groups", lost), BRICK))
    if due := interest_on(before, gets.deeds):
        lines.append((_("Owes {amount} in interest", amount=money(due)), BRICK))
    return lines
