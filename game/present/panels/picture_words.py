"""Saying things with no words: rows of pictures, and amounts as coins."""

import math
from typing import Final

from pygame import FRect

from game.engine.cards import Role
from game.i18n import coinage
from game.ui.canvas import Canvas
from game.ui.glyphs import draw_symbol
from game.ui.theme import BRICK, DEEP_SEA

COIN: Final = 50
"""What one coin of a pile stands for."""
_STACK: Final = 10
_MOST_STACKS: Final = 8
_LOOSE_COIN: Final = 10
"""What one coin stands for in a story, whose sums are too small to tell apart as piles."""
_MOST_LOOSE_COINS: Final = 50
_LARGEST_LOOSE_COIN: Final = 84
_COINS_A_ROW: Final = 5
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
    """The coins that are about to be `spent` are marked."""
    if coinage().in_coins:
        _draw_to_be_counted(canvas, amount, box, spent)
    else:
        _draw_stacks(canvas, amount, box, spent)


def _draw_to_be_counted(canvas: Canvas, amount: int, box: FRect, spent: int) -> None:
    coins = loose_coins(amount, box) if amount > 0 else []
    for number, coin in enumerate(coins):
        is_spent = number >= len(coins) - spent
        canvas.image("things/coin", coin.center, coin.w, opacity=0.35 if is_spent else 1)
        if is_spent:
            draw_symbol(canvas, "minus", coin.center, BRICK, coin.w / 44)


def _draw_stacks(canvas: Canvas, amount: int, box: FRect, spent: int) -> None:
    """Of ten each, standing on the foot of the box."""
    coins = min(coins_in(amount), _STACK * _MOST_STACKS)
    stacks = math.ceil(coins / _STACK)
    side = min(box.h / 2.0, box.w / max(stacks, 1))
    for coin in range(coins):
        stack, height = divmod(coin, _STACK)
        at = box.centerx + (stack - (stacks - 1) / 2) * side * 0.96, box.bottom - side * (0.26 + height * 0.16)
        canvas.image("things/flat-coin", at, round(side), opacity=0.3 if coin >= coins - coins_in(spent) else 1)


def loose_coins(amount: int, box: FRect) -> list[FRect]:
    """Where each coin lies: in rows, none hiding another, and as large as the box allows.

    Where the money is coins, the rows are of five, like the fingers that count them.
    """
    count = min(max(coinage().as_drawn(amount, _LOOSE_COIN), 1), _MOST_LOOSE_COINS)

    def side_with(across: int) -> float:
        return min(box.w / across, box.h / math.ceil(count / across), _LARGEST_LOOSE_COIN)

    if coinage().in_coins:
        across = min(count, _COINS_A_ROW)
    else:
        across = max((math.ceil(count / rows) for rows in range(1, count + 1)), key=side_with)
    side, rows = int(side_with(across)), math.ceil(count / across)
    left, top = box.centerx - across * side / 2, box.centery - rows * side / 2
    return [FRect(left + coin % across * side, top + coin // across * side, side, side) for coin in range(count)]
