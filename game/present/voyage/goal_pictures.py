"""A challenge's stars and fixed dice, as its sheet, its board and its result all show them."""

from collections.abc import Sequence
from typing import Final

from pygame import FRect

from game.present.island.props.dice import draw_small_die
from game.storage.records import Piece
from game.ui.canvas import Canvas
from game.ui.glyphs import draw_tail
from game.ui.layout import columns, inset, rows
from game.ui.theme import DEEP_SEA, FOAM, GOLD, INK, LAGOON, PAPER, WHITE, Point, mix
from game.ui.tween import clamp
from game.voyage.challenge import Challenge
from game.voyage.stars import STARS, Demand, Figures, Star, stars_met
from game.wording.voyage_text import progress_text, star_picture, star_text

_LIT: Final = mix(GOLD, WHITE, 0.6)
_FILLING: Final = mix(LAGOON, WHITE, 0.6)
_COUNTABLE: Final = ("own", "deeds", "houses", "hotels", "attractions", "treasures", "tickets")
_MOST_DRAWN: Final = 3
Roll = tuple[int, int]


def draw_star(canvas: Canvas, is_earned: bool, at: Point, size: float) -> None:
    canvas.image("things/star" if is_earned else "things/no-star", at, size)


def draw_stars(canvas: Canvas, count: int, at: Point, size: float) -> None:
    for star in range(STARS):
        aside = star - 1
        draw_star(canvas, star < count, (at[0] + aside * size * 0.9, at[1] - abs(aside) * size * 0.16), size)


def draw_star_rows(
    canvas: Canvas, challenge: Challenge, room: FRect, lit: Sequence[bool], figures: Figures | None
) -> None:
    """With `figures`, each row also says how far the player has come."""
    for place, (star, box) in enumerate(zip(challenge.stars, rows(room, STARS, 10), strict=True)):
        canvas.panel(box, _LIT if lit[place] else FOAM, 20, raised=False)
        draw_star(canvas, lit[place], (box.x + 46, box.centery), 66)
        _draw_demand(canvas, star, (box.x + 150, box.centery))
        words = inset(box, 220, 2, 200 if figures else 14, 2)
        canvas.prose(star_text(challenge, star), words, 34)
        if figures:
            reached = progress_text(star, figures[place])
            canvas.text(reached, inset(box, box.w - 196, 0, 18), 36, DEEP_SEA, "right")


def _draw_demand(canvas: Canvas, star: Star, at: Point) -> None:
    """Up to three of a thing are drawn, for a child to count."""
    is_countable = star[0].measure in _COUNTABLE and star[0].figure <= _MOST_DRAWN
    count = star[0].figure if is_countable else 1
    for each in range(count):
        canvas.image(star_picture(star), (at[0] + (each - (count - 1) / 2) * 36, at[1]), 62)


def draw_progress(canvas: Canvas, challenge: Challenge, figures: Figures, room: FRect) -> None:
    """For each star a picture and its figure, on a tile that fills."""
    met = stars_met(challenge.stars, figures)
    for place, (star, box) in enumerate(zip(challenge.stars, columns(room, STARS, 6), strict=True)):
        canvas.panel(box, _LIT if met[place] else PAPER, 16)
        share = min(map(_share, star, figures[place]))
        if share and not met[place]:
            canvas.panel(inset(box, right=round((box.w - 32) * (1 - share))), _FILLING, 16, raised=False)
        canvas.image(star_picture(star), (box.centerx - 24, box.y + 27), 46)
        draw_star(canvas, met[place], (box.centerx + 26, box.y + 27), 44)
        canvas.text(progress_text(star, figures[place]), inset(box, 2, 50, 2, 2), 30)


def _share(demand: Demand, figure: int) -> float:
    return float(demand.is_met_by(figure)) if demand.is_a_limit else clamp(figure / demand.figure)


def draw_rolls(canvas: Canvas, pieces: Sequence[Piece], rolls: Sequence[Sequence[Roll]], room: FRect) -> None:
    """A row for each seat, with as many of its next rolls as fit."""
    canvas.panel(room, INK, 18)
    for piece, to_come, row in zip(pieces, rolls, rows(inset(room, 8, 4, 8, 6), len(pieces), 0), strict=True):
        side = row.h - 6
        canvas.image(f"pieces/{piece}", (row.x + row.h / 2, row.centery), row.h)
        step = 2 * side + 26
        for place, (first, second) in enumerate(to_come[: int((row.w - row.h) / step)]):
            x = row.x + row.h + 14 + place * step + side / 2
            draw_small_die(canvas, first, True, (x, row.centery), side)
            draw_small_die(canvas, second, False, (x + side + 3, row.centery), side)


def draw_bubble(canvas: Canvas, words: str, box: FRect, mouth: Point, fill: str) -> None:
    if words:
        draw_tail(canvas, box, mouth, fill)
        canvas.panel(box, fill, 30, raised=False)
        canvas.prose(words, box.inflate(-36, -14), 32, INK, "center")
