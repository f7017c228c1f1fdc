"""Every hat, by name: those that a person can put on, and those still to be earned."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Final

from pygame import FRect

from game.i18n import _
from game.input.actions import Device
from game.ui.controls import Control
from game.ui.layout import grid, inset, strip
from game.ui.theme import FOAM, GOLD, SAND
from game.ui.widgets import Ui
from game.voyage.prizes import ALL_HATS
from game.wording.feat_text import hat_feat_text, hat_name

RACK_HEIGHT: Final = 306
_HATS_HEIGHT: Final = 236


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
    line = _("Hats are earned by feats in play, and by stars on the Voyage.")
    for hat, box in zip(ALL_HATS, grid(strip(room, 0, _HATS_HEIGHT), 5, 3, 10), strict=True):
        is_earned = hat in earned
        act = partial(wear, None if hat == worn else hat)
        refusal = None if is_earned else hat_feat_text(hat)
        control = Control(f"hat-{hat}", hat_name(hat), box, act, owner, refusal=refusal)
        ink = ui.surface(control, GOLD if hat == worn else FOAM)
        canvas.image(f"hats/{hat}", (box.x + 50, box.centery - 8), 74, opacity=1 if is_earned else 0.35)
        if not is_earned:
            canvas.image("things/lock", (box.x + 78, box.bottom - 24), 30)
        canvas.text(control.label, inset(box, 100, 0, 8, 2), 32, ink)
        if control.id in ui.controls.lit:
            line = hat_feat_text(hat)
    below = inset(room, top=_HATS_HEIGHT + 10)
    canvas.panel(below, SAND, 20, raised=False)
    canvas.prose(line, below.inflate(-40, -8), 36, align="center")
