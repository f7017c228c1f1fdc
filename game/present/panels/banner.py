"""The heading at the top of a scene on the beach."""

from typing import Final

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.theme import DEEP_SEA, SAFE, ink_on

_BANNER: Final = FRect(460, SAFE.top, 1000, 98)


def draw_banner(canvas: Canvas, text: str, size: int = 52, fill: str = DEEP_SEA) -> None:
    canvas.panel(_BANNER, fill, _BANNER.h / 2)
    canvas.text(text, _BANNER.inflate(-64, -14), size, ink_on(fill))
