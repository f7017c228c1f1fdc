"""Buttons and their kin. Drawing one also lists it among the screen's controls."""

from collections.abc import Callable, Sequence
from typing import Final, Literal

from pygame import FRect

from game.input.actions import KEYBOARD_MOUSE, Action, Device
from game.input.devices import Devices
from game.ui.canvas import Canvas
from game.ui.controls import Control, Controls
from game.ui.glyphs import draw_glyph, draw_symbol, glyph_width
from game.ui.layout import inset
from game.ui.theme import CORAL, FOAM, GOLD, GREY, INK, LAGOON, PAPER, SAFE, STORM, WHITE, Point, ink_on, readable
from game.ui.tween import overshoot

Tone = Literal["plain", "main", "cool", "danger"]
_FILLS: Final[dict[Tone, str]] = {"plain": PAPER, "main": GOLD, "cool": LAGOON, "danger": CORAL}
FOCUS_GROWTH: Final = 8
RISE_SECONDS: Final = 0.2
_RISE: Final = 40
NUDGE_SECONDS: Final = 0.9


class Ui:
    """What a scene draws with."""

    def __init__(self, canvas: Canvas, devices: Devices) -> None:
        self.canvas = canvas
        self.devices = devices
        self.controls = Controls()
        self.latest: Device = KEYBOARD_MOUSE
        """The device that spoke last."""
        self._speakers: list[Device] = []
        self.mouse: Point | None = None
        """Where the mouse points, while it is the mouse that is being used."""
        self.time = 0.0
        """The clock of decoration, which stands still under reduced motion."""
        self.still = False
        self._nudged = FRect()
        self._nudge_left = 0.0

    def note_speaker(self, device: Device) -> None:
        self._speakers = [device, *(other for other in self._speakers if other != device)]

    def holder_among(self, team: Sequence[Device]) -> Device | None:
        """Which of a team's devices has its buttons on the TV: of those that are there, the one that was used last."""
        here = [device for device in team if self.devices.is_connected(device)]
        return next((device for device in (*self._speakers, *here) if device in here), None)

    def nudge(self, control: Control) -> None:
        """A press on it was held back as probably not meant."""
        self._nudged = control.rect
        self._nudge_left = NUDGE_SECONDS

    def update(self, dt: float) -> None:
        if not self.still:
            self.time += dt
        self._nudge_left -= dt

    def draw_nudge(self, text: str) -> None:
        if self._nudge_left > 0:
            box = FRect(0, 0, 470, 64).move_to(midbottom=self._nudged.move(0, -18).midtop).clamp(SAFE)
            self.canvas.cover(box)
            self.canvas.panel(box, WHITE, 32, edge=INK)
            self.canvas.image("things/hand", (box.x + 42, box.centery - 2), 48)
            self.canvas.text(text, inset(box, 72, 4, 16, 8), 32)

    def rise(self, age: float) -> int:
        """How far below its place something is, so many seconds after it came up."""
        return 0 if self.still else round(_RISE * (1 - overshoot(age / RISE_SECONDS)))

    def surface(self, control: Control, fill: str = PAPER, radius: float = 20) -> str:
        """List a control and draw its blank face. Returns the colour for text on it."""
        self.controls.all.append(control)
        fill = GREY if control.refusal else readable(fill)
        hovered = not control.focusable and self.mouse is not None and control.rect.collidepoint(self.mouse)
        if control.id in self.controls.lit or hovered:
            grown = control.rect.inflate(FOCUS_GROWTH, FOCUS_GROWTH)
            self.canvas.panel(grown.inflate(8, 8), WHITE, radius + 8, raised=False)
            self.canvas.panel(grown, fill, radius + 4, edge=INK)
        else:
            self.canvas.panel(control.rect, fill, radius)
        return STORM if control.refusal else ink_on(fill)

    def button(
        self,
        id: str,
        label: str,
        box: FRect,
        act: Callable[[], object],
        *,
        tone: Tone = "plain",
        owner: Device | None = None,
        hotkey: Action | None = None,
        refusal: str | None = None,
        default: bool = False,
        focusable: bool = True,
        seat: int | None = None,
        commits: bool = False,
        icon: str | None = None,
        symbol: str | None = None,
        size: int = 34,
        glyph: bool = True,
    ) -> None:
        """With a `symbol`, the label is not drawn."""
        commits = commits or tone == "danger"
        control = Control(id, label, box, act, owner, hotkey, refusal, default, focusable, seat, commits)
        ink = self.surface(control, _FILLS[tone])
        inner = inset(box, 10, 2, 10, 6)
        if symbol:
            if hotkey and box.w > 110:
                inner = inset(inner, self.prompt(hotkey, (inner.x, inner.centery), owner))
            draw_symbol(self.canvas, symbol, inner.center, ink, 1.3)
            return
        action = hotkey
        if action is None and default and id in self.controls.lit:
            action = "confirm"
        if action and glyph:
            inner = inset(inner, self.prompt(action, (inner.x, inner.centery), owner))
        if icon:
            side = min(inner.h - 8, 52)
            self.canvas.image(icon, (inner.x + side / 2, inner.centery), side)
            inner = inset(inner, side + 4)
        self.canvas.text(label, inner, size, ink)

    def prompt(self, action: Action, left: Point, device: Device | None = None) -> float:
        """Draw the button that makes this action on that device, unless a mouse is in use. Returns the width taken."""
        device = self.latest if device is None else device
        glyph = None if device == KEYBOARD_MOUSE and self.mouse else self.devices.glyph(device, action)
        if glyph is None:
            return 0
        width = glyph_width(glyph[1])
        draw_glyph(self.canvas, *glyph, (left[0] + width / 2, left[1]))
        return width + 4

    def option(
        self,
        id: str,
        name: str,
        value: str,
        box: FRect,
        act: Callable[[], object],
        owner: Device | None = None,
        default: bool = False,
    ) -> None:
        """A setting that each press moves on to its next value."""
        self.surface(Control(id, name, box, act, owner, default=default), FOAM)
        pill = FRect(box.right - box.w * 0.36 - 10, box.y + 8, box.w * 0.36, box.h - 20)
        self.canvas.prose(name, inset(box, 22, 2, pill.w + 20, 6))
        self.canvas.panel(pill, INK, 16, raised=False)
        self.canvas.text(value, pill.inflate(-16, 0), 30, WHITE)

    def stepper(self, id: str, label: str, box: FRect, change: Callable[[int], object], pages: bool = False) -> None:
        """A label between two buttons that call `change` with −1 and +1. Pages also turn with the shoulder buttons."""
        side = max(box.h, 72)
        self.canvas.panel(inset(box, side + 12, 0, side + 12), FOAM, 20, raised=False)
        self.canvas.text(label, inset(box, side + 20, 0, side + 20), 32)
        less, more = FRect(box.x, box.y, side, box.h), FRect(box.right - side, box.y, side, box.h)
        symbols = ("left", "right") if pages else ("minus", "plus")
        hotkeys: tuple[Action | None, Action | None] = ("previous", "next") if pages else (None, None)
        self.button(f"{id}-less", "−", less, lambda: change(-1), symbol=symbols[0], hotkey=hotkeys[0], tone="cool")
        self.button(f"{id}-more", "+", more, lambda: change(1), symbol=symbols[1], hotkey=hotkeys[1], tone="cool")
