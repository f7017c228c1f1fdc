"""Two dice that tumble in and settle."""

from typing import Final

from pygame import FRect, Vector2

from game.engine.events import Rolled
from game.engine.luck import NEWS
from game.ui.canvas import Canvas
from game.ui.theme import CORAL, INK, WHITE, Point
from game.ui.tween import arch, clamp, ease_out

SIZE: Final = 96
LARGEST: Final = 1.4
"""They grow no more than this as the camera comes close."""
_CORNERS: Final = ((-1, -1), (1, 1), (-1, 1), (1, -1), (-1, 0), (1, 0))
_VIEW: Final = FRect(-60, -60, 120, 120)
_SHADOW: Final = f'<ellipse rx="44" ry="16" fill="{INK}" opacity="0.3"/>'
_RIPPLE: Final = f'<ellipse rx="56" ry="22" fill="none" stroke="{WHITE}" stroke-width="4"/>'


def _face(number: int, blank: bool) -> str:
    spots: list[tuple[int, int]] = []
    if not blank:
        pairs, has_middle = divmod(number, 2)
        spots += _CORNERS[: 2 * pairs]
        if has_middle:
            spots.append((0, 0))
    return (
        '<rect x="-52" y="-48" width="104" height="104" rx="24" fill="#C5CFDA"/>'
        f'<rect x="-52" y="-54" width="104" height="100" rx="24" fill="{WHITE}"/>'
        + "".join(
            f'<circle cx="{x * 26}" cy="{y * 25 - 4}" r="10.5" fill="{CORAL if number == 1 else INK}"/>'
            for x, y in spots
        )
    )


def draw_dice(
    canvas: Canvas, roll: Rolled, centre: Point, progress: float, zoom: float = 1, opacity: float = 1
) -> None:
    """They come to rest at a `progress` of 1, with a ring where each bounces."""
    if not canvas.painting:
        return
    zoom = min(zoom, LARGEST)
    left = 1 - ease_out(progress)
    size = zoom, zoom
    shrunk = zoom / LARGEST, zoom / LARGEST
    for die, result in enumerate((roll.first, roll.second)):
        number = result if progress > 0.72 else (result + int(progress * 11) * (die * 3 + 2)) % 6 + 1
        hop = clamp(progress) ** 0.8 * 3
        ground = Vector2(centre) + Vector2((die - 0.5) * 104 - left * (240 - die * 60), die * 12 + left * 110) * zoom
        height = arch(hop % 1) * 120 * (1 - clamp(progress)) ** 1.5 * zoom
        at = ground - (0, height)
        angle = left * (520 + die * 170)
        spread = hop % 1 if progress < 1 else progress - 1
        foot = ground + Vector2(2, 36) * zoom
        ripple = zoom * round(0.8 + 0.7 * spread, 1)
        canvas.sprite(canvas.vector(_RIPPLE, _VIEW), foot, stretch=(ripple, ripple), opacity=(1 - spread) * opacity)
        canvas.sprite(canvas.vector(_SHADOW, _VIEW), foot, stretch=size, opacity=opacity)
        news = die == 0 and number == NEWS
        face = canvas.vector(_face(number, news), _VIEW, SIZE / _VIEW.w * LARGEST)
        canvas.sprite(face, at, stretch=shrunk, angle=angle, opacity=opacity)
        if news:
            canvas.image(
                "things/news", at - (0, 3 * zoom), SIZE * 0.66 * LARGEST, stretch=shrunk, angle=angle, opacity=opacity
            )


def draw_small_die(canvas: Canvas, number: int, is_first: bool, centre: Point, side: float) -> None:
    is_news = is_first and number == NEWS
    if canvas.painting:
        canvas.sprite(canvas.vector(_face(number, is_news), _VIEW, side / 104), centre)
    if is_news:
        canvas.image("things/news", centre, side * 0.8)
