"""Every hat, by name: those that a person can put on, and those still to be earned."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Final

from pygame import FRect

from game.i18n import _
from game.input.actions import Device
from game.match.results import HATS
from game.ui.controls import Control
from game.ui.layout import grid, inset, strip
from game.ui.theme import FOAM, GOLD, SAND
from game.ui.widgets import Ui
from game.wording.feat_text import hat_feat_text, hat_name

RACK_HEIGHT: Final = 306
_HATS_HEIGHT: Final = 228


def draw_hat_rack(
    ui: Ui,
    room: FRect,
    earned: Collection[str],
    worn: str | None,
    wear: Callable[[str | None], object],
    owner: Device | None = None,
) -> None:
    """A press on the hat that is `worn` takes it off. The line below says how the focused hat is earned."""
    canvas = ui.canvas
    line = _("Hats are earned by feats in play.")
    for hat, box in zip(HATS, grid(strip(room, 0, _HATS_HEIGHT), 5, 2, 12), strict=True):
        is_earned = hat in earned
        act = partial(wear, None if hat == worn else hat)
        refusal = None if is_earned else hat_feat_text(hat)
        control = Control(f"hat-{hat}", hat_name(hat), box, act, owner, refusal=refusal)
        ink = ui.surface(control, GOLD if hat == worn else FOAM)
        canvas.image(f"hats/{hat}", (box.x + 62, box.centery - 8), 102, opacity=1 if is_earned else 0.35)
        if not is_earned:
            canvas.image("things/lock", (box.x + 96, box.bottom - 28), 36)
        canvas.text(control.label, inset(box, 122, 4, 8, 8), 32, ink)
        if control.id in ui.controls.lit:
            line = hat_feat_text(hat)
    below = inset(room, top=_HATS_HEIGHT + 14)
    canvas.panel(below, SAND, 20, raised=False)
    canvas.prose(line, below.inflate(-40, -8), 36, align="center")
