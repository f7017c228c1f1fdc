"""Coins, notes and tokens on their way from payer to payee."""

import math

from pygame import Vector2

from game.ui.canvas import Canvas
from game.ui.theme import Point
from game.ui.tween import arch, between, ease


def draw_flight(
    canvas: Canvas, picture: str, count: int, start: Point, end: Point, progress: float, ceiling: float = 0
) -> None:
    """The last of them lands at a `progress` of 1. The more there are, the wider they spray.

    None rises above `ceiling`, where it would hide a player's cash.
    """
    is_note = picture.endswith("banknote")
    size = 84 if is_note else 52
    stagger = min(0.06, 0.55 / count)
    for number in range(count):
        share = (progress - number * stagger) / (1 - (count - 1) * stagger)
        if 0 < share < 1:
            spray = Vector2(min(count * 6, 190) * (0.4 + number * 7 % 10 / 16), 0).rotate(number * 137)
            at = Vector2(between(start, end, ease(share))) + (spray - (0, 60)) * arch(share)
            at.y = max(at.y, ceiling + size / 2)
            angle = round(4 * math.sin(share * 9 + number)) * 12 if is_note else 0
            canvas.image(picture, at, size, angle=angle)
