"""What an answer leads to, in pictures."""

from collections.abc import Sequence
from typing import Final

from pygame import FRect

from game.i18n import coinage, money
from game.present.panels.picture_words import draw_coins, draw_rebus, loose_coins
from game.questions.question import Picture
from game.ui.canvas import Canvas
from game.ui.glyphs import draw_symbol
from game.ui.layout import columns, inset
from game.ui.theme import BRICK, JUNGLE

_LARGEST_SIGN: Final = 70
_ROOM_FOR_CASH: Final = 3.5
"""As many times as a picture has."""


def _draw_pile(canvas: Canvas, amount: int, box: FRect) -> None:
    """A pile that is gained or lost."""
    sign = min(box.w * 0.3, box.h * 0.5)
    colour = JUNGLE if amount > 0 else BRICK
    draw_symbol(
        canvas, "plus" if amount > 0 else "minus", (box.x + sign / 2, box.bottom - box.h * 0.3), colour, sign / 26
    )
    draw_coins(canvas, abs(amount), inset(box, sign))


def draw_pictures(canvas: Canvas, pictures: Sequence[Picture], box: FRect) -> None:
    """Side by side. One alone has the whole box."""
    is_pile = isinstance(pictures[0], int) and not coinage().in_coins
    widest = box.h * 1.9 if len(pictures) > 1 or is_pile else box.w
    for picture, cell in zip(pictures, columns(box, len(pictures), 10, widest), strict=True):
        if isinstance(picture, str):
            draw_rebus(canvas, picture, cell)
        elif coinage().in_coins:
            draw_loose_cash(canvas, picture, cell)
        else:
            _draw_pile(canvas, picture, cell)


def draw_price(canvas: Canvas, amount: int, box: FRect) -> None:
    """Coins to count, or else a pile with its figure."""
    if coinage().in_coins:
        draw_coins(canvas, amount, box)
        return
    pile, figure = columns(box, 2, 4)
    draw_coins(canvas, amount, pile)
    canvas.text(money(amount), figure, 36)


def draw_loose_cash(canvas: Canvas, amount: int, box: FRect) -> None:
    """A gain or a loss, in coins that a child can count."""
    sign = min(box.w * 0.2, box.h * 0.6, _LARGEST_SIGN)
    coins = loose_coins(abs(amount), inset(box, sign))
    symbol, colour = ("plus", JUNGLE) if amount > 0 else ("minus", BRICK)
    draw_symbol(canvas, symbol, (coins[0].left - sign / 2, box.centery), colour, sign / 26)
    for coin in coins:
        canvas.image("things/coin", coin.center, coin.w)


def draw_outcome(canvas: Canvas, pictures: Sequence[Picture], box: FRect) -> None:
    """Of a story. Its pictures stand side by side, and cash has most of the room."""
    shares = [_ROOM_FOR_CASH if isinstance(picture, int) else len(picture.split()) for picture in pictures]
    left = box.left
    for picture, share in zip(pictures, shares, strict=True):
        cell = FRect(left, box.y, box.w * share / sum(shares), box.h)
        if isinstance(picture, int):
            draw_loose_cash(canvas, picture, cell)
        else:
            draw_rebus(canvas, picture, cell)
        left = cell.right
