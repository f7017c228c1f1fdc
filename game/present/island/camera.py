"""The camera, which eases in on a moving piece and back out to the whole island."""

from typing import Final

from pygame import Rect, Vector2

from game.present.island.track import TRACK_BOX
from game.ui.canvas import Canvas
from game.ui.tween import clamp, ease

CLOSE_UP: Final = 1.2
IN_SECONDS: Final = 0.6
OUT_SECONDS: Final = 0.35
# Above this height the close-up is not smoothed: that would take a third of the frame.
_SMOOTH_UP_TO: Final = 950


class Camera:
    def __init__(self) -> None:
        self._closeness, self._focus = 0.0, Vector2(TRACK_BOX.center)

    @property
    def at_rest(self) -> bool:
        return self._closeness == 0

    def update(self, dt: float, piece: Vector2 | None) -> None:
        if piece is not None:
            # Zooming about a point beyond the piece carries the piece towards the middle of the screen.
            aim = piece + (piece - Vector2(TRACK_BOX.center)) * 0.7
            self._focus = aim if self.at_rest else self._focus.lerp(aim, min(dt * 6, 1))
        self._closeness = clamp(self._closeness + dt / (-OUT_SECONDS if piece is None else IN_SECONDS))

    def view(self, canvas: Canvas) -> tuple[float, float, float, float]:
        zoom = 1 + (CLOSE_UP - 1) * ease(self._closeness)
        corner = Vector2(canvas.pixel(self._focus)) * (1 - 1 / zoom)
        seen = Rect(corner, Vector2(canvas.size) / zoom).clamp(Rect((0, 0), canvas.size))
        return seen.x, seen.y, seen.w, seen.h
