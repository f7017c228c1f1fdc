"""A few words near where something happens on the island."""

import math
from typing import Final

from pygame import Vector2

from game.present.island.geometry.track import STAGE
from game.ui.glyphs import draw_tail
from game.ui.layout import around
from game.ui.text import LARGE_TEXT, fit
from game.ui.theme import DEEP_SEA, PAPER, WHITE, Point, ink_on
from game.ui.tween import clamp, ease_out
from game.ui.widgets import Ui

MIDDLE: Final = Vector2(STAGE.center)
_BELOW_THE_PLATES: Final = STAGE.inflate(0, -48)


def draw_caption(ui: Ui, text: str | None, age: float, near: Point = MIDDLE, clear: float = 1) -> None:
    """On the side of `near` that faces the middle, and far enough off to leave a lot in view at the zoom `clear`."""
    if not text:
        return
    scale = _text_scale(ui)
    block = fit(text, "display", round(34 * scale), round(560 * scale), round(84 * scale))
    inward = MIDDLE - near
    box = around(near, block.width + 56, block.height + 36)
    if inward:
        box.center += Vector2(math.copysign(box.w / 2 + 70 + 40 * clear, inward.x), -70 * clear)
    box = box.clamp(STAGE.inflate(0, -100)).move(0, ui.rise(age))
    ui.canvas.cover(box)
    draw_tail(ui.canvas, box, near, DEEP_SEA)
    ui.canvas.panel(box, PAPER, 26, edge=DEEP_SEA)
    ui.canvas.text(text, box.inflate(-40, -20), 34)


def draw_amount(ui: Ui, text: str, above: Point, progress: float, fill: str, size: int) -> None:
    """A figure that floats up from where it is paid."""
    high = round(size * _text_scale(ui))
    block = fit(text, "display", high, 560, high + 8)
    rise = 0 if ui.still else 34 * ease_out(clamp(progress * 1.6))
    box = around((above[0], above[1] - rise - high / 2), block.width + 40, high + 22).clamp(_BELOW_THE_PLATES)
    ui.canvas.cover(box)
    ui.canvas.panel(box, fill, box.h / 2, edge=WHITE, raised=False)
    ui.canvas.text(text, box.inflate(-24, -12), size, ink_on(fill))


def _text_scale(ui: Ui) -> float:
    return LARGE_TEXT if ui.canvas.large_text else 1
