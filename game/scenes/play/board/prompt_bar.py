"""The bar that shows the prompt, always in the same place."""

from typing import Final

from pygame import FRect

from game.i18n import _
from game.match import Replay
from game.scenes.play.board.prompt import Prompt
from game.scenes.play.play_scene import PlayScene
from game.ui.fonts import font
from game.ui.layout import inset
from game.ui.theme import FOAM, INK, WHITE
from game.ui.widgets import Ui

BAR: Final = FRect(502, 946, 1322, 80)
TICKER: Final = FRect(96, 894, 1728, 46)
"""One line above the bar, which covers no lot."""
_HAND_TIP: Final = 320
_DETAIL: Final = 660
_LEAST_TEXT: Final = 220


def draw_prompt(ui: Ui, scene: PlayScene, prompt: Prompt) -> None:
    canvas = ui.canvas
    canvas.panel(BAR, INK, 30)
    canvas.image(f"pieces/{scene.match.players[prompt.seat].piece}", (BAR.x + 52, BAR.centery - 6), 80)
    measure = font("display", 46 if canvas.large_text else 34).size
    widths = [
        measure(option.label)[0] + (90 if option.hotkey or not place else 48)
        for place, option in enumerate(prompt.options)
    ]
    two_lines = font("display", 30).size(prompt.text)[0] * 0.56
    room = BAR.w - 120 - max(two_lines, _LEAST_TEXT) - 14 * len(widths)
    shrink = min(1.0, room / max(sum(widths), 1))
    left = BAR.right - sum(width * shrink + 14 for width in widths)
    if prompt.detail:
        left -= _DETAIL
        canvas.prose(prompt.detail, FRect(left, BAR.y + 3, _DETAIL - 24, 70), 30, FOAM, "right")
    elif not prompt.options and ui.mouse is None and scene.match.people and not scene.match.junior:
        left -= _HAND_TIP
        taken = ui.prompt("hand", (left, BAR.centery - 2))
        canvas.text(_("Raise a hand"), FRect(left + taken + 6, BAR.y + 4, _HAND_TIP - taken - 26, 70), 30, FOAM, "left")
    canvas.text(prompt.text, inset(BAR, 104, 3, BAR.right - left + 16, 7), 40, WHITE, "left")
    owner = None if isinstance(scene.match, Replay) else scene.screen.owner_of(prompt.seat)
    for option, width in zip(prompt.options, widths, strict=True):
        # Even when greyed it keeps the focus, so that a habitual press cannot send a deed to auction.
        main = option is prompt.options[0]
        ui.button(
            option.id,
            option.label,
            FRect(left, BAR.y + 7, width * shrink, 64),
            option.act,
            owner=owner,
            tone="main" if main else "plain",
            hotkey=option.hotkey,
            refusal=option.refusal,
            default=main,
            seat=prompt.seat,
            commits=option.commits,
        )
        left += width * shrink + 14
