"""Remaps the keyboard or the pads, and teaches the game a joystick that it does not know, one button at a time."""

from typing import Final

from game.i18n import N_, _
from game.input.actions import ACTIONS, KEYBOARD_MOUSE, Action, Device, Press, Signal
from game.scenes.scene import Overlay, Services
from game.ui.layout import around, columns, strip
from game.ui.theme import GREY, PALM
from game.ui.widgets import Ui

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
    "undo": N_("Undo"),
    "scores": N_("Standings"),
    "advice": N_("What would you do?"),
    "look": N_("Look around"),
}
_ESSENTIAL: Final = ACTIONS.index("back") + 1
GIVE_UP_AFTER: Final = 15.0
TRIAL: Final[tuple[Action, ...]] = ("right", "back", "up", "confirm")
"""Not in the order they were asked in, so that pressing at random does not get through."""
_SLIPS_ALLOWED: Final = 1


class RemapSheet(Overlay):
    """The new buttons count only once they have been tried out."""

    name = "remap"
    is_personal = True

    def __init__(self, app: Services, device: Device) -> None:
        super().__init__(app)
        self.owner = self._device = device
        self._scheme = app.devices.scheme(device)
        self._buttons: dict[str, str] = {}
        self._asked = self._tried = self._slips = 0
        self._quiet = 0.0

    def update(self, dt: float) -> None:
        self._quiet += dt
        if self._quiet > GIVE_UP_AFTER:
            self._give_up()

    def intercept(self, signal: Signal) -> bool:
        if not isinstance(signal, Press) or signal.device != self._device or not signal.button:
            return super().intercept(signal)
        if signal.repeat:
            return True
        self._quiet = 0
        if self._asked < len(ACTIONS):
            self._learn(signal.button)
        else:
            self._try_out(signal.button)
        return True

    def _learn(self, button: str) -> None:
        if button in self._buttons and self._asked < _ESSENTIAL:
            self.app.deny(_("That button is taken."))
            return
        self._buttons.setdefault(button, ACTIONS[self._asked])
        self._asked += 1
        self.app.audio.play("key")

    def _try_out(self, button: str) -> None:
        if self._buttons.get(button) != TRIAL[self._tried]:
            self._tried, self._slips = 0, self._slips + 1
            self.app.audio.play("denied")
            if self._slips > _SLIPS_ALLOWED:
                self._give_up()
            return
        self._tried += 1
        self.app.audio.play("key")
        if self._tried == len(TRIAL):
            self.app.devices.rebind(self._scheme, self._buttons)
            self.app.save_settings()
            self.close()

    def _give_up(self) -> None:
        if self._asked < _ESSENTIAL:
            self.app.devices.dismiss(self._device)
        if self._asked:
            self.app.deny(_("The buttons are left as they were."))
        self.close()

    def draw(self, ui: Ui) -> None:
        trying = self._asked == len(ACTIONS)
        actions, done = (TRIAL, self._tried) if trying else (ACTIONS, self._asked)
        title = _("Try it out: press…") if trying else _("Press the button for…")
        room, canvas = self.sheet(ui, title, 1200, 680), ui.canvas
        picture = "things/keyboard" if self._device == KEYBOARD_MOUSE else "things/pad"
        canvas.image(picture, (room.centerx, room.y + 70), 170)
        canvas.text(_(ACTION_NAMES[actions[done]]), strip(room, 150, 100), 72)
        for place, box in enumerate(columns(strip(room, 270, 24), len(actions), 14, 24)):
            canvas.panel(box, PALM if place < done else GREY, 12, raised=False)
        advice = _("Wait a while to leave things as they were.")
        if _ESSENTIAL <= self._asked < len(ACTIONS):
            advice = _("No button to spare? Press one you have used, to skip this.")
        canvas.prose(advice, strip(room, 316, 100), align="center")
        box = around((room.centerx, room.bottom - 36), 280, 72)
        ui.button("cancel", _("Cancel"), box, self._give_up, hotkey="back", focusable=False, glyph=False)
