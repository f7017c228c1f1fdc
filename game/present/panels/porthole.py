"""The brass ring with today's sky and ship, the forecast beside it, and the round counter."""

from typing import Final

from pygame import FRect, Vector2

from game.engine import State
from game.engine.luck import Sky
from game.i18n import _
from game.ui.canvas import Canvas
from game.ui.theme import INK, SAFE, WHITE

_TODAY: Final = Vector2(SAFE.right - 80, SAFE.top + 80)
_TOMORROW: Final = Vector2(SAFE.right - 212, SAFE.top + 44)
_ROUND: Final = FRect(476, SAFE.top, 210, 50)


def draw_porthole(canvas: Canvas, state: State) -> None:
    def paint() -> None:
        _draw_sky(canvas, state.sky, _TODAY, 164)
        _draw_sky(canvas, state.forecast, _TOMORROW, 90)
        tag = FRect(_TOMORROW.x - 48, _TOMORROW.y + 38, 96, 36)
        canvas.panel(tag, INK, 18, raised=False)
        canvas.text(_("Next"), tag.inflate(-12, -6), 30, WHITE)

    canvas.part("porthole", (state.sky, state.forecast), paint)


def draw_round(canvas: Canvas, state: State) -> None:
    limit = state.rules.round_limit
    canvas.panel(_ROUND, INK, 25, raised=False)
    text = _("Round {number}", number=f"{state.round}/{limit}" if limit else state.round)
    canvas.text(text, _ROUND.inflate(-20, -6), 30, WHITE)


def _draw_sky(canvas: Canvas, sky: Sky, centre: Vector2, size: float) -> None:
    canvas.image(f"things/sky-{sky.weather}", centre, size)
    if sky.ship:
        canvas.image("things/ship", centre + Vector2(0, size * 0.13), (size * 0.62, size * 0.31))
    canvas.image("things/porthole", centre, size)
