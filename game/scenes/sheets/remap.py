"""Remaps the keyboard or the pads, and teaches the game a joystick that it does not know, one button at a time."""

from typing import TYPE_CHECKING, Final

from game.i18n import N_, _
from game.input.actions import ACTIONS, KEYBOARD_MOUSE, Action, Device, Press, Signal
from game.scenes.scene import Overlay
from game.ui.layout import around, columns, strip
from game.ui.theme import GREY, PALM
from game.ui.widgets import Ui

if TYPE_CHECKING:
    from game.app.app import App

ACTION_NAMES: Final[dict[Action, str]] = {
    "up": N_("Up"),
    "down": N_("Down"),
    "left": N_("Left"),
    "right": N_("Right"),
    "confirm": N_("Choose"),
    "back": N_("Back or pass"),
    "alt": N_("Second choice, or a big bid"),
    "hand": N_("Raise a hand"),
    "previous": N_("Previous"),
    "next": N_("Next"),
    "menu": N_("Menu"),
    "help": N_("Help"),
}
_ESSENTIAL: Final = ACTIONS.index("back") + 1
GIVE_UP_AFTER: Final = 15.0


class RemapSheet(Overlay):
    name = "remap"

    def __init__(self, app: "App", device: Device) -> None:
        super().__init__(app)
        self.owner = self._device = device
        self._scheme = app.devices.scheme(device)
        self._buttons: dict[str, str] = {}
        self._asked = 0
        self._quiet = 0.0

    def update(self, dt: float) -> None:
        self._quiet += dt
        if self._quiet > GIVE_UP_AFTER:
            self.close()

    def intercept(self, signal: Signal) -> bool:
        if not isinstance(signal, Press) or signal.device != self._device or not signal.button:
            return super().intercept(signal)
        if signal.repeat:
            return True
        self._quiet = 0
        if signal.button in self._buttons and self._asked < _ESSENTIAL:
            self.app.deny(_("That button is taken."))
            return True
        self._buttons.setdefault(signal.button, ACTIONS[self._asked])
        self._asked += 1
        self.app.audio.play("key")
        if self._asked == len(ACTIONS):
            self.app.devices.rebind(self._scheme, self._buttons)
            self.app.save_settings()
            self.close()
        return True

    def draw(self, ui: Ui) -> None:
        room, canvas = self.sheet(ui, _("Press the button for…"), 1200, 680), ui.canvas
        canvas.image(
            "things/keyboard" if self._device == KEYBOARD_MOUSE else "things/pad", (room.centerx, room.y + 70), 170
        )
        canvas.text(_(ACTION_NAMES[ACTIONS[self._asked]]), strip(room, 150, 100), 72)
        for place, box in enumerate(columns(strip(room, 270, 24), len(ACTIONS), 14, 24)):
            canvas.panel(box, PALM if place < self._asked else GREY, 12, raised=False)
        skip = _("No button to spare? Press one you have used, to skip this.") if self._asked >= _ESSENTIAL else ""
        canvas.prose(skip or _("Wait a while to leave things as they were."), strip(room, 316, 100), align="center")
        box = around((room.centerx, room.bottom - 36), 280, 72)
        ui.button("cancel", _("Cancel"), box, self.close, hotkey="back", focusable=False, glyph=False)
