"""The brass ring with today's sky and ship, the forecast beside it, and the round."""

from typing import Final

from pygame import FRect, Vector2

from game.engine.luck import Sky
from game.i18n import _
from game.match import GameView
from game.present.island.daylight import time_of_day
from game.present.island.geometry.track import PORTHOLE
from game.ui.canvas import Canvas
from game.ui.glyphs import draw_symbol
from game.ui.layout import inset, strip
from game.ui.theme import INK, PAPER, WHITE, Point
from game.wording import names
from game.wording.narration import Narrator
from game.wording.omens import omens, road_omens

CARD: Final = 620, 250
_TODAY: Final = Vector2(PORTHOLE.x + 62, PORTHOLE.y + 58)
_TOMORROW: Final = Vector2(PORTHOLE.right - 36, PORTHOLE.y + 52)
_ROUND: Final = FRect(PORTHOLE.x, PORTHOLE.bottom - 38, PORTHOLE.w, 38)
_OMEN: Final = FRect(PORTHOLE.right - 150, PORTHOLE.bottom + 4, 150, 64)
_STORY_ROW: Final = 84
_MOST_NOTES: Final = 5


def draw_porthole(canvas: Canvas, view: GameView) -> None:
    limit = view.rules.round_limit
    night = time_of_day(view) > 0.88

    signs = [(omen.now, omen.next) for omen in omens(view)]

    def paint() -> None:
        _draw_sky(canvas, view.sky, _TODAY, 124, night)
        _draw_sky(canvas, view.forecast, _TOMORROW, 72, night)
        draw_symbol(canvas, "right", _TOMORROW - (41, 0), WHITE, 0.8)
        canvas.panel(_ROUND, INK, 19, raised=False)
        text = _("Round {number}", number=f"{view.round}/{limit}" if limit else view.round)
        canvas.text(text, _ROUND.inflate(-16, -4), 30, WHITE)
        for place, (now, then) in enumerate(signs):
            _draw_omen(canvas, now, then, _OMEN.move(0, place * (_OMEN.h + 4)))

    canvas.part("porthole", (view.sky, view.forecast, view.round, limit, signs), paint)


def _draw_omen(canvas: Canvas, now: str, then: str, box: FRect) -> None:
    """Like the skies above it: today's large, and what comes next small."""
    canvas.panel(box, PAPER, 24, edge=INK, raised=False)
    canvas.image(now, (box.x + 40, box.centery), 52)
    draw_symbol(canvas, "right", (box.x + 82, box.centery), INK, 0.8)
    canvas.image(then, (box.right - 32, box.centery), 38)


def draw_weather_card(canvas: Canvas, view: GameView, narrator: Narrator, corner: Point) -> None:
    """The skies in words, what the island will do, and the stories that last."""
    notes = [(omen.now, omen.text) for omen in (*omens(view), *road_omens(view))][:_MOST_NOTES]
    stories = [("things/news", narrator.lasting(lasting)) for lasting in view.lasting]
    notes += stories[max(len(notes) + len(stories) - _MOST_NOTES, 0) :]
    box = FRect(corner, (CARD[0], CARD[1] + _STORY_ROW * len(notes)))
    canvas.cover(box)
    canvas.panel(box, PAPER, 28)
    for top, heading, sky in (16, _("Today"), view.sky), (128, _("Next round"), view.forecast):
        row = strip(box, top, 104, 18)
        _draw_sky(canvas, sky, Vector2(row.x + 52, row.centery), 104)
        canvas.text(
            f"{heading}: {_(names.WEATHER_NAMES[sky.weather])}", strip(inset(row, 120), 4, 48), 36, align="left"
        )
        ship = _("The ship is in: piers earn more.") if sky.ship else _("The ship is away.")
        canvas.prose(ship, strip(inset(row, 120), 54, 42))
    for place, (picture, text) in enumerate(notes):
        draw_note(canvas, picture, text, strip(box, CARD[1] - 12 + place * _STORY_ROW, _STORY_ROW - 8, 14))


def draw_note(canvas: Canvas, picture: str, text: str, box: FRect) -> None:
    canvas.cover(box)
    canvas.panel(box, INK, 20, raised=False)
    canvas.image(picture, (box.x + 34, box.centery), 48)
    canvas.text(text, inset(box, 66, 2, 10, 2), 30, WHITE)


def _draw_sky(canvas: Canvas, sky: Sky, centre: Vector2, size: float, night: bool = False) -> None:
    clear_night = night and sky.weather == "sun"
    tint = "#9AA4DE" if night and not clear_night else None
    canvas.image(f"things/sky-{'night' if clear_night else sky.weather}", centre, size, tint=tint)
    if sky.ship:
        canvas.image("things/ship", centre + Vector2(0, size * 0.13), (size * 0.62, size * 0.31))
    canvas.image("things/porthole", centre, size)
