"""The host and the news anchor, who blink and talk."""

from typing import Literal

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.layout import inset
from game.ui.text import fit
from game.ui.theme import INK, PAPER, WHITE, WIDTH, Point
from game.ui.tween import clamp

_MOUTHS = ("talk1", "talk2", "talk1", None, "talk2", "talk1", "talk2", None, "talk1")
_ONE_LINE = 60
_MARGINS = 14
_MOST_GROWTH = 70


def draw_presenter(
    canvas: Canvas, who: Literal["host", "anchor"], feet: Point, height: float, time: float, talking: bool
) -> None:
    layers: list[str] = [who]
    if time % 3.7 > 3.55:
        layers.append(f"{who}-blink")
    if talking and (mouth := _MOUTHS[int(time * 9) % len(_MOUTHS)]):
        layers.append(f"{who}-{mouth}")
    for layer in layers:
        canvas.image(f"people/{layer}", feet, height, standing=True)


def draw_subtitle(canvas: Canvas, text: str, box: FRect, time: float, talking: bool) -> None:
    """What the host says, with the host beside it."""
    if box.h > box.w / 3:
        _draw_bubble(canvas, text, box, time, talking)
        return
    is_one_line = box.h < _ONE_LINE
    height = box.h + 6 if is_one_line else min(box.h + 26, 130)
    box = _fitted(canvas, text, box, height + 20)
    canvas.cover(box)
    canvas.panel(box, INK, 26)
    draw_presenter(canvas, "host", (box.x + height * 0.5, box.bottom - 6), height, time, talking)
    canvas.prose(text, inset(box, height + 4, 4, 16, 8), colour=WHITE)


def _draw_bubble(canvas: Canvas, text: str, box: FRect, time: float, talking: bool) -> None:
    """A tall bubble needs its width for the words, so the host looks over the top."""
    box = inset(box, top=max(box.h - canvas.prose_height(text, box.w - 40) - 52, 0))
    canvas.cover(box)
    canvas.panel(box, INK, 26)
    draw_presenter(canvas, "host", (box.x + 76, box.y + 4), 116, time, talking)
    canvas.prose(text, inset(box, 22, 10, 18, 14), colour=WHITE)


def draw_headline(canvas: Canvas, picture: str, text: str, box: FRect) -> None:
    side = min(box.h + 14, 72)
    box = _fitted(canvas, text, box, side + 32)
    canvas.cover(box)
    canvas.panel(box, PAPER, 19, raised=False)
    canvas.image(picture, (box.x + 8 + side / 2, box.centery - 2), side)
    canvas.prose(text, inset(box, side + 18, 0, 14))


def _fitted(canvas: Canvas, text: str, box: FRect, beside: float) -> FRect:
    """It grows upwards for larger text. A ticker is no wider than its words, so that it hides little of the island."""
    is_ticker = box.h < _ONE_LINE
    if canvas.large_text:
        lacking = canvas.prose_height(text, box.w - beside) + _MARGINS - box.h
        box = inset(box, top=-clamp(lacking, 0, _MOST_GROWTH))
    if not is_ticker:
        return box
    words = fit(text, "body", 45 if canvas.large_text else 32, int(box.w - beside), int(box.h)).width
    return FRect(0, box.y, min(words + beside + 24, box.w), box.h).move_to(centerx=WIDTH / 2).clamp(box)
