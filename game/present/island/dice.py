"""Two dice that tumble in and settle."""

from typing import Final

from pygame import FRect

from game.engine.events import Rolled
from game.engine.luck import NEWS
from game.ui.canvas import Canvas
from game.ui.theme import CORAL, INK, WHITE, Point
from game.ui.tween import arch, clamp, ease_out

SIZE: Final = 124
_CORNERS: Final = ((-1, -1), (1, 1), (-1, 1), (1, -1), (-1, 0), (1, 0))
_VIEW: Final = FRect(-60, -60, 120, 120)
_SHADOW: Final = f'<ellipse rx="56" ry="22" fill="{INK}" opacity="0.3"/>'


def _face(number: int, blank: bool) -> str:
    spots = [] if blank else [*_CORNERS[: number // 2 * 2], *[(0, 0)] * (number % 2)]
    return (
        '<rect x="-52" y="-48" width="104" height="104" rx="24" fill="#C5CFDA"/>'
        f'<rect x="-52" y="-54" width="104" height="100" rx="24" fill="{WHITE}"/>'
        + "".join(
            f'<circle cx="{x * 26}" cy="{y * 25 - 4}" r="10.5" fill="{CORAL if number == 1 else INK}"/>'
            for x, y in spots
        )
    )


def draw_dice(canvas: Canvas, roll: Rolled, centre: Point, progress: float) -> None:
    """They come to rest at a `progress` of 1."""
    if not canvas.painting:
        return
    left = 1 - ease_out(progress)
    for die, result in enumerate((roll.first, roll.second)):
        number = result if progress > 0.72 else (result + int(progress * 11) * (die * 3 + 2)) % 6 + 1
        bounce = arch(clamp(progress) ** 0.8 * 3 % 1) * 120 * (1 - clamp(progress)) ** 1.5
        ground = centre[0] + (die - 0.5) * 140 - left * (260 - die * 60), centre[1] + die * 14 + left * 130
        at, angle = (ground[0], ground[1] - bounce), left * (520 + die * 170)
        news = die == 0 and number == NEWS
        canvas.sprite(canvas.vector(_SHADOW, _VIEW), (ground[0] + 6, ground[1] + 50))
        canvas.sprite(canvas.vector(_face(number, news), _VIEW, SIZE / _VIEW.w), at, angle=angle)
        if news:
            canvas.image("things/news", (at[0], at[1] - 4), 82, angle=angle)
