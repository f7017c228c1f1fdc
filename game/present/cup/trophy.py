"""The family cup's trophy, with its winners in the bowl and their names on the plinth."""

from collections.abc import Sequence

from pygame import FRect

from game.i18n import _
from game.present.panels.figure import draw_figure
from game.storage.records import Player
from game.ui.canvas import Canvas
from game.ui.layout import around, inset, strip
from game.ui.theme import FOAM, GOLD, INK, LAGOON, PAPER, SAND, WOOD, Point, mix
from game.wording.cup_text import holders_text

_MOST_NAMES = 2


def draw_trophy(canvas: Canvas, holders: Sequence[Player], foot: Point, size: float, time: float) -> None:
    """`size` is the height of the golden part."""
    height = 128 if len(holders) <= 1 else 160
    plinth = FRect(0, 0, max(size * 1.1, 330), height).move_to(midbottom=(foot[0], foot[1]))
    base = plinth.y + size * 0.2  # the picture's own stand is hidden in the plinth
    pieces = list({player.piece: player for player in holders}.values())[:_MOST_NAMES]
    for place, player in enumerate(pieces):
        x = foot[0] + (place - (len(pieces) - 1) / 2) * size * 0.3
        draw_figure(canvas, player, (x, base - size * 0.8), size * 0.56, "cheer", time / 2 + place)
    canvas.image("things/trophy", (foot[0], base), size, standing=True)
    canvas.panel(plinth, mix(WOOD, INK, 0.3), 18)
    if not holders:
        return  # it is engraved once it is won
    canvas.text(_("Family cup"), strip(plinth, 6, 42, 12), 30, PAPER)
    plaque = inset(plinth, 14, 50, 14, 16)
    canvas.panel(plaque, GOLD, 12, edge=mix(GOLD, PAPER, 0.6), raised=False)
    names = holders_text(holders) if len(holders) <= _MOST_NAMES else _("{count} winners", count=len(holders))
    canvas.text(names, plaque.inflate(-20, -6), 48, INK)


def draw_trophy_islet(canvas: Canvas, holders: Sequence[Player], foot: Point, time: float) -> None:
    """On a sandbank of its own, for the title screen's sea."""
    x, y = foot
    rings = (LAGOON, 222, 50, 0.45), (FOAM, 206, 41, 0.8), (mix(SAND, WOOD, 0.3), 198, 36, 1), (SAND, 192, 29, 1)
    body = "".join(
        f'<ellipse cx="{x}" cy="{y - 6}" rx="{across}" ry="{down}" fill="{colour}" opacity="{opacity}"/>'
        for colour, across, down, opacity in rings
    )
    canvas.shape(body, around((x, y - 6), 450, 104))
    draw_trophy(canvas, holders, foot, 270, time)
