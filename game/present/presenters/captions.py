"""A few words in a bubble, near where something happens on the island."""

from typing import Final

from pygame import Vector2

from game.present.island.track import TRACK_BOX
from game.present.stage import Stage
from game.ui.layout import around
from game.ui.theme import DEEP_SEA, PAPER, Point
from game.ui.widgets import Ui

MIDDLE: Final = 1110, 480
_INLAND: Final = TRACK_BOX.inflate(-220, -220)


def draw_caption(ui: Ui, stage: Stage, text: str | None, age: float, near: Point = MIDDLE) -> None:
    inward, clearings = Vector2(MIDDLE) - near, stage.island.clearings
    box = around(Vector2(near) + (inward.normalize() * 200 if inward else inward), 520, 120).clamp(_INLAND)
    if (stage.announcer.on_screen or stage.coached) and box.colliderect(clearings.bubble.inflate(0, 16)):
        box.midleft = clearings.card.midleft
    box.y += ui.rise(age)
    ui.canvas.cover(box)
    ui.canvas.panel(box, PAPER, 30, edge=DEEP_SEA)
    ui.canvas.text(text or "", box.inflate(-36, -18), 38)
