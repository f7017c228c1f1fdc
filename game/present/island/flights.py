"""Coins and tokens on their way from payer to payee."""

from game.ui.canvas import Canvas
from game.ui.theme import Point
from game.ui.tween import arch, between, ease

_STAGGER = 0.06


def draw_flight(canvas: Canvas, picture: str, count: int, start: Point, end: Point, progress: float) -> None:
    """The last of them lands at a `progress` of 1."""
    for number in range(count):
        share = (progress - number * _STAGGER) / (1 - (count - 1) * _STAGGER)
        if 0 < share < 1:
            x, y = between(start, end, ease(share))
            canvas.image(picture, (x, y - arch(share) * (70 + number % 3 * 26)), 62)
