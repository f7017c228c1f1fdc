"""The card that opens a person's turn with what has happened to them since their last."""

from functools import lru_cache
from typing import Final

from pygame import FRect

from game.present.island.geometry.layout import IslandLayout
from game.present.palette import piece_colour
from game.storage.records import Player
from game.ui.layout import around, inset
from game.ui.text import LARGE_TEXT, fit
from game.ui.theme import PAPER
from game.ui.widgets import Ui

_ROOM: Final = 780, 130
_TEXT: Final = 34
_MARGIN: Final = 36


def draw_opening(ui: Ui, layout: IslandLayout, player: Player, text: str, age: float) -> None:
    canvas, room = ui.canvas, _place(layout)
    size = round(_TEXT * LARGE_TEXT) if canvas.large_text else _TEXT
    block = fit(text, "display", size, int(room.w) - 2 * _MARGIN, int(room.h) - 26)
    box = around(room.center, block.width + 2 * _MARGIN + 4, block.height + 34).move(0, ui.rise(age))
    canvas.cover(box)
    canvas.panel(box, PAPER, 26, edge=piece_colour(player.piece))
    canvas.text(text, inset(box, _MARGIN, 12, _MARGIN, 18), _TEXT)


@lru_cache(2)
def _place(layout: IslandLayout) -> FRect:
    return layout.clearing(_ROOM, layout.track.bounds.center)
