"""All about one player, which their plate opens into."""

import math
from collections.abc import Sequence
from typing import Final

from pygame import FRect

from game.i18n import _, money
from game.match import GameView
from game.present.palette import SquareStyles
from game.present.panels.player_panel import draw_chip, draw_name_tag, draw_portrait
from game.storage.records import Player
from game.ui.canvas import Canvas
from game.ui.layout import inset, strip
from game.ui.theme import PAPER, STORM, Point
from game.wording import names

SIZE: Final = 760, 300


def draw_player_sheet(
    canvas: Canvas,
    view: GameView,
    styles: SquareStyles,
    players: Sequence[Player],
    seat: int,
    corner: Point,
    show_score: bool,
) -> None:
    box = FRect(corner, SIZE)
    player, role = players[seat], view.roles[seat]
    canvas.cover(box)
    canvas.panel(box, PAPER, 28)
    draw_name_tag(canvas, player, FRect(box.x + 14, box.y + 14, 300, 56))
    canvas.image("things/coin", (box.x + 350, box.y + 42), 40)
    canvas.text(money(view.cash[seat]), FRect(box.x + 376, box.y + 18, 150, 48), 36, align="left")
    canvas.image("things/token", (box.x + 556, box.y + 42), 40)
    canvas.text(names.tokens_held(view.tokens[seat]), FRect(box.x + 582, box.y + 18, 160, 48), 36, align="left")
    draw_portrait(canvas, view, player, seat, (box.x + 66, box.y + 128), 100)
    about = f"{_(names.ROLE_NAMES[role])}: {names.perk(role)}"
    canvas.prose(about, inset(strip(box, 74, 110), 128, 0, 18))
    chips = strip(box, 190, 50 if show_score else 96, 18)
    if deeds := view.board.in_order(view.deeds_of(seat)):
        pitch = max(min(chips.h / lines, chips.w / math.ceil(len(deeds) / lines), 50) for lines in (1, 2, 3))
        for place, deed in enumerate(deeds):
            row, column = divmod(place, int(chips.w / pitch + 0.01))
            chip = FRect(chips.x + column * pitch, chips.y + row * pitch, int(pitch) - 3, int(pitch) - 3)
            draw_chip(canvas, view, styles, deed, chip)
    else:
        canvas.prose(_("No deeds yet"), strip(chips, 0, 46), colour=STORM)
    if show_score:
        parts = view.score_parts(seat)
        sum_ = _(
            "Score {score} = {held} held + {cash} for cash + {deeds} for deeds", score=sum(parts), **parts._asdict()
        )
        canvas.prose(sum_, strip(box, 244, 42, 18))
