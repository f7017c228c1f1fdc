"""Saying things with no words: rows of pictures, and amounts as piles of coins."""

import math
from typing import Final

from pygame import FRect

from game.engine.cards import Role
from game.i18n import coinage
from game.ui.canvas import Canvas
from game.ui.glyphs import draw_symbol
from game.ui.theme import DEEP_SEA

COIN: Final = 50
"""What one coin of a pile stands for."""
_STACK: Final = 10
_MOST_STACKS: Final = 8
_LOOSE_COIN: Final = 10
"""What one coin stands for in a story, whose sums are too small to tell apart as piles."""
_MOST_LOOSE_COINS: Final = 50
_LARGEST_LOOSE_COIN: Final = 84
_SIGNS: Final = {"+": "plus", "-": "minus"}
ROLE_REBUSES: Final[dict[Role | None, str]] = {
    "chief": "squares/jail > things/coin",
    "developer": "buildings/house - things/coin",
    "mayor": "squares/start > things/coin things/coin",
    "surfer": "things/dice > things/token",
    "artist": "things/coin > things/token",
    None: "things/sun",
}


def draw_rebus(canvas: Canvas, rebus: str, box: FRect) -> None:
    """Names of pictures, with ">" for "gives", "+" and "-" between them."""
    parts = rebus.split()
    shares = [0.45 if part in "+->" else 1 for part in parts]
    side = min(box.h, box.w / sum(shares))
    left = box.centerx - side * sum(shares) / 2
    for part, share in zip(parts, shares, strict=True):
        at = left + side * share / 2, box.centery
        if part in _SIGNS:
            draw_symbol(canvas, _SIGNS[part], at, DEEP_SEA, side / 70)
        else:
            canvas.image("things/arrow" if part == ">" else part, at, side * share * 0.94)
        left += side * share


def coins_in(amount: int) -> int:
    return coinage().as_drawn(amount, COIN)


def draw_coins(canvas: Canvas, amount: int, box: FRect, spent: int = 0) -> None:
    """Stacks of ten, standing on the foot of the box. The coins that are about to be `spent` are faint."""
    coins = min(coins_in(amount), _STACK * _MOST_STACKS)
    stacks = math.ceil(coins / _STACK)
    side = min(box.h / 2.0, box.w / max(stacks, 1))
    for coin in range(coins):
        stack, height = divmod(coin, _STACK)
        at = box.centerx + (stack - (stacks - 1) / 2) * side * 0.96, box.bottom - side * (0.26 + height * 0.16)
        canvas.image("things/flat-coin", at, round(side), opacity=0.3 if coin >= coins - coins_in(spent) else 1)


def loose_coins(amount: int, box: FRect) -> list[FRect]:
    """Where each coin lies: in rows, none hiding another, and as large as the box allows."""
    count = min(max(coinage().as_drawn(amount, _LOOSE_COIN), 1), _MOST_LOOSE_COINS)

    def side_in(rows: int) -> float:
        return min(box.w / math.ceil(count / rows), box.h / rows, _LARGEST_LOOSE_COIN)

    rows = max(range(1, count + 1), key=side_in)
    side, across = int(side_in(rows)), math.ceil(count / rows)
    left, top = box.centerx - across * side / 2, box.centery - rows * side / 2
    return [FRect(left + coin % across * side, top + coin // across * side, side, side) for coin in range(count)]
