"""The face of one option of a story: its label, what is certain, and the odds of each way that it can go."""

import math
from typing import Final

from pygame import FRect

from game.present.panels.effect_pictures import draw_outcome
from game.questions.question import Answer, Odds
from game.ui.canvas import Canvas
from game.ui.layout import inset, rows, strip
from game.ui.theme import BRICK, DEEP_SEA, FOAM, INK, PALM, WHITE, Point
from game.wording.effect_text import Luck

_COLOURS: Final[dict[Luck, str]] = {"good": PALM, "middling": DEEP_SEA, "bad": BRICK}
_LABEL: Final = 54
_LOWEST_CARD: Final = 200
"""Where many options share the room, each is one paragraph."""
_LOWEST_ROW: Final = 44
_PROP_SHARE: Final = 0.42
_PIE: Final = 80
_MOST_SLICES: Final = 8


def draw_option(canvas: Canvas, answer: Answer, box: FRect, in_pictures: bool) -> None:
    if box.h < _LOWEST_CARD:
        canvas.prose(" ".join([f"{answer.label}:", *answer.detail.split()]), box.inflate(-30, -8), align="center")
        return
    canvas.text(answer.label, strip(box, 8, 44, 14), 38)
    room = inset(box, 12, _LABEL, 12, 16)
    if in_pictures:
        _draw_in_pictures(canvas, answer, room)
    elif answer.odds and room.h >= (len(answer.odds) + 1) * _LOWEST_ROW:
        _draw_in_words(canvas, answer, room)
    else:
        canvas.prose(answer.detail, room.inflate(-8, 0), 38, align="center")


def _draw_in_pictures(canvas: Canvas, answer: Answer, room: FRect) -> None:
    """Its prop is on the left. What is certain stands above what may be, since coins need a wide row."""
    if answer.prop:
        side = min(room.h, room.w * _PROP_SHARE)
        canvas.image(answer.prop, (room.x + side / 2, room.centery), side * 0.94)
        room = inset(room, side + 8)
    if answer.prop and not answer.odds:
        canvas.panel(room, FOAM, 14, raised=False)
        for picture, row in zip(answer.pictures, rows(room, len(answer.pictures), 0), strict=True):
            draw_outcome(canvas, [picture], row.inflate(-20, -12))
        return
    if answer.pictures:
        certain = strip(room, 0, room.h / (len(answer.odds) + 1))
        draw_outcome(canvas, answer.pictures, certain.inflate(-12, -4))
        room = inset(room, top=certain.h)
    for odds, box in zip(answer.odds, rows(room, len(answer.odds), 6), strict=False):
        draw_outcome(canvas, odds.pictures, _draw_row(canvas, odds, box).inflate(0, -8))


def _draw_in_words(canvas: Canvas, answer: Answer, room: FRect) -> None:
    certain = " ".join(answer.detail.splitlines()[: -len(answer.odds)])
    if certain:
        height = min(canvas.prose_height(certain, room.w), _LOWEST_ROW) + 2
        canvas.prose(certain, strip(room, 0, height), align="center")
        room = inset(room, top=height + 4)
    for odds, box in zip(answer.odds, rows(room, len(answer.odds), 6), strict=True):
        canvas.prose(odds.text, _draw_row(canvas, odds, box))


def _draw_row(canvas: Canvas, odds: Odds, box: FRect) -> FRect:
    """Returns the room beside its pie."""
    side = min(box.h - 10, box.w / 5, _PIE)
    canvas.panel(box, FOAM, 14, raised=False)
    _draw_pie(canvas, odds, (box.x + 8 + side / 2, box.centery), side)
    return inset(box, side + 18, 0, 6)


def _draw_pie(canvas: Canvas, odds: Odds, centre: Point, side: float) -> None:
    """Cut into slices that a child can count."""

    def rim(share: float) -> str:
        return f"{30 * math.sin(math.tau * share):.2f} {-30 * math.cos(math.tau * share):.2f}"

    share = min(odds.ways / odds.out_of, 0.999)  # an arc cannot end where it began
    filled = f'<path d="M0 0V-30A30 30 0 {int(share > 0.5)} 1 {rim(share)}Z" fill="{_COLOURS[odds.luck]}"/>'
    slices = range(odds.out_of if 1 < odds.out_of <= _MOST_SLICES else 0)
    cuts = "".join(f'<path d="M0 0L{rim(cut / odds.out_of)}"/>' for cut in slices)
    lines = f'<g stroke="{INK}" stroke-width="3" fill="none"><circle r="30"/>{cuts}</g>'
    if canvas.painting:
        body = f'<circle r="30" fill="{WHITE}"/>{filled}{lines}'
        canvas.sprite(canvas.vector(body, FRect(-32, -32, 64, 64), side / 64), centre)
