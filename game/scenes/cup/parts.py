"""What the cup's screens share, on the TV and on the phones."""

from collections.abc import Sequence
from typing import Final

from pygame import FRect

from game.match.cup.standings import Standing
from game.present.studio.speakers import draw_presenter
from game.remote.page import Json, row, rows
from game.scenes.phones.looks import piece_chip
from game.scenes.scene import Services
from game.ui.glyphs import draw_tail
from game.ui.layout import inset
from game.ui.layout import rows as split
from game.ui.theme import INK, SAFE, WHITE
from game.ui.widgets import Ui
from game.wording.cup_text import points_text

BOARD: Final = FRect(SAFE.x, 176, 1240, 740)
MAIN_BUTTON: Final = FRect(1364, 942, 460, 84)
BACK_BUTTON: Final = FRect(SAFE.x, 942, 300, 84)
SECOND_BUTTON: Final = FRect(420, 942, 440, 84)
HOST_SAYS: Final = FRect(SAFE.x, 942, 1240, 84)
_BUBBLE: Final = FRect(1364, 176, 460, 380)


def draw_host(app: Services, ui: Ui, lines: Sequence[str]) -> None:
    """Beside the board, with his words over his head."""
    canvas = ui.canvas
    draw_presenter(canvas, "host", (_BUBBLE.centerx, MAIN_BUTTON.y + 30), 390, ui.time, app.announcer.talking)
    draw_tail(canvas, _BUBBLE, (_BUBBLE.centerx, _BUBBLE.bottom + 60), WHITE)
    canvas.panel(_BUBBLE, WHITE, 34, raised=False)
    for line, box in zip(lines, split(inset(_BUBBLE, 22, 14, 22, 14), len(lines), 8), strict=True):
        canvas.text(line, box, 44 if len(lines) == 1 else 38, INK)


def standing_rows(ranked: Sequence[Standing], own: str) -> Json:
    return rows(
        [
            row(
                f"{each.rank}. {each.player.name}",
                points_text(each.total),
                piece_chip(each.player),
                own == each.player.name,
            )
            for each in ranked
        ]
    )
