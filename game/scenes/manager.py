"""The scene manager: which scene is up, the way from one to the next, and who gets each press."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Final

from pygame import FRect

from game.i18n import _, set_coinage
from game.input.actions import DIRECTIONS, KEYBOARD_MOUSE, Device, Pointer, Press, Signal
from game.remote.page import Page
from game.remote.phone import Phone
from game.render.commands import Group, placed
from game.scenes.scene import Overlay, Scene, Services
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.press_guard import PressGuard
from game.ui.theme import FOAM, LAGOON
from game.ui.tween import ease
from game.ui.widgets import RISE_SECONDS, Ui

WIPE_SECONDS: Final = 0.35
LONGEST_HOLD: Final = 2.0
LONGEST_SHEET_HOLD: Final = 0.15
_DIMMED: Final = "#55637A"
_HALF_DIMMED: Final = "#9AA6B8"
_WAVE: Final = "".join(
    f'<path d="M{x} 0q-50 45 0 90t0 90H{x + 70}q50 -45 0 -90t0 -90Z" fill="{colour}"/>'
    for x, colour in ((30, LAGOON), (85, FOAM))
)


class SceneManager:
    def __init__(self, app: Services, first: Scene) -> None:
        self._app = app
        self.base = first
        self.overlays: list[Overlay] = []
        self.guard = PressGuard()
        self._moments: dict[Scene, Hashable] = {}
        self._stale = True
        self._speaker: Device | None = None
        self.pauses = 0
        """How often a sheet has come over a scene that was running."""
        self._on_screen: object = None
        """Set while the window holds the scene with no sheet over it, so that a sheet need not draw it again."""
        self._wiping: Canvas | None = None
        self._wipe, self._held = 1.0, 0.0
        self._painted_whole = True

    @property
    def top(self) -> Scene:
        return self.overlays[-1] if self.overlays else self.base

    @property
    def in_view(self) -> bool:
        return self._wipe >= 1

    @property
    def waiting(self) -> bool:
        """Whether the top scene or sheet is being kept back for its art."""
        return self._held > 0 or any(sheet.shown_at is None and not self._painted_whole for sheet in self.overlays)

    @property
    def listening(self) -> bool:
        return self.guard.at_rest

    @property
    def paused(self) -> bool:
        return any(overlay.pauses for overlay in self.overlays)

    def go(self, scene: Scene, keep_sheets: bool = False) -> None:
        """Replace the scene, with a wave that washes the old one away."""
        canvas = self._app.ui.canvas
        if canvas.painting and (scene.setting is None or scene.setting is not self.base.setting):
            self._wipe, self._wiping, self._painted_whole = 0.0, canvas, False
        set_coinage(scene.coinage())
        self.base, self.overlays, self._stale = scene, self.overlays if keep_sheets else [], True

    def open(self, overlay: Overlay) -> None:
        self.pauses += not self.paused
        self.overlays.append(overlay)
        self._stale = True

    def close(self, overlay: Overlay) -> None:
        if overlay in self.overlays:
            self.overlays.remove(overlay)
        self._stale = True

    def close_all(self) -> None:
        self.overlays, self._stale = [], True

    def knows(self, device: Device) -> bool:
        return self.base.knows(device)

    def phone_page(self, phone: Phone, page: Page) -> None:
        page.view = self.base.name
        self.base.phone_page(phone, page)
        for sheet in self.overlays:
            sheet.add_to_phone(phone, page)

    def phone_version(self) -> Hashable:
        return tuple((scene, scene.phone_version()) for scene in (self.base, *self.overlays))

    def is_overtaken(self, device: Device) -> bool:
        return self.guard.is_overtaken(device)

    @contextmanager
    def acting(self, device: Device) -> Iterator[None]:
        """If the device changes the match meanwhile, its teammates are held back for a moment."""
        match, teammates = self._app.match, self.base.teammates(device)
        before = match and match.revision
        yield
        if match and match.revision != before:
            self.guard.overtake(teammates)

    def handle(self, signal: Signal) -> None:
        if not isinstance(signal, Press | Pointer):
            self._handle(signal)
            return
        device = signal.device if isinstance(signal, Press) else KEYBOARD_MOUSE
        if self.is_overtaken(device) and not (isinstance(signal, Press) and signal.action == "menu"):
            return
        if not self.overlays and not self.knows(device) and self.base.welcome_back(device):
            return
        self._take_over_from_teammates(device)
        with self.acting(device):
            self._handle(signal)

    def _take_over_from_teammates(self, device: Device) -> None:
        """A team has one set of buttons, one focus and one sheet. They go to whichever device is being used."""
        ui = self._app.ui
        for teammate in self.base.teammates(device):
            if ui.holder_among((teammate, device)) == teammate:
                for scene in self.base, *self.overlays:
                    scene.controls.pass_focus(teammate, device)
            for sheet in self.overlays:
                if sheet.owner == teammate and not sheet.is_personal:
                    sheet.owner = device
        ui.note_speaker(device)
        self._stale |= device != self._speaker
        self._speaker = device

    def _handle(self, signal: Signal) -> None:
        ui, sheets = self._app.ui, len(self.overlays)
        if self._stale:
            self.lay_out(ui)
        press = signal if isinstance(signal, Press) else None
        if press and not press.repeat:
            if press.action and self.guard.is_chorus(press.device, press.action):
                return
            self.guard.hear(press.device, press.action or press.button)
        elif isinstance(signal, Pointer) and signal.clicked:
            self.guard.hear(KEYBOARD_MOUSE, "click", ui.canvas.units(signal.position))
        self._deliver(ui, self._addressee(signal), signal)
        if press and press.action and len(self.overlays) != sheets:
            self.guard.sheet_moved(press.device, press.action)

    def _active(self) -> list[Scene]:
        return [self.top] if self.paused else [self.base, *self.overlays[-1:]]

    def _addressee(self, signal: Signal) -> Scene:
        """Back never goes through a sheet: it may be meant to be rid of it."""
        owner = self.overlays[-1].owner if self.overlays and not self.paused else None
        if isinstance(signal, Press):
            return self.base if owner not in (None, signal.device) and signal.action != "back" else self.top
        return self.base if isinstance(signal, Pointer) and owner not in (None, KEYBOARD_MOUSE) else self.top

    def _deliver(self, ui: Ui, scene: Scene, signal: Signal) -> None:
        if scene.intercept(signal):
            self._stale = True
        elif isinstance(signal, Pointer):
            self._point(ui, scene, signal)
        elif isinstance(signal, Press) and signal.action:
            if signal.action in DIRECTIONS:
                if scene.controls.move(signal.device, signal.action):
                    self._app.audio.play("focus")
            elif control := scene.controls.for_action(signal.device, signal.action):
                self._activate(signal.device, control)
            else:
                scene.unhandled(signal)
                self._stale = True

    def update(self, dt: float) -> None:
        self.guard.update(dt)
        set_coinage(self.base.coinage())
        # The old picture stays up, and the new scene stands still, until all its art is ready.
        self._held = self._held + dt if self._wipe == 0 and not self._painted_whole else 0
        if 0 < self._held < LONGEST_HOLD:
            return
        self._wipe += dt / WIPE_SECONDS
        for scene in self._active():
            scene.age += dt
            scene.update(dt)
        self._stale = True
        self._app.audio.music(self.base.theme())

    def lay_out(self, ui: Ui) -> None:
        """Bring the controls up to date without painting."""
        painting, ui.canvas.painting = ui.canvas.painting, False
        try:
            for scene in self._active():
                self._draw_scene(ui, scene)
        finally:
            ui.canvas.painting = painting

    def draw(self, ui: Ui) -> None:
        ui.canvas.display.is_hidden = self._wipe == 0 and ui.canvas is self._wiping
        if self._moments != self._moments_now():
            self.lay_out(ui)  # so that focus shows in a new prompt's first frame
        if self.overlays:
            if self.paused:
                ui.canvas.frozen(self.pauses, partial(self._draw_dimmed, ui))
            else:
                self._draw_scene(ui, self.base)
                ui.canvas.tint(_HALF_DIMMED)
            self._draw_sheet(ui, self.overlays[-1])
        else:
            self._draw_scene(ui, self.base)
        alone = ui.canvas.painting and not self.overlays
        self._on_screen = (self.base, ui.canvas) if alone else None

    def _draw_sheet(self, ui: Ui, sheet: Overlay) -> None:
        """The dimming answers the press at once, and the sheet comes up when it is whole."""
        canvas = ui.canvas
        with canvas.display.recording() as strokes:
            self._draw_scene(ui, sheet)
        if sheet.shown_at is None and (canvas.is_whole or sheet.age > LONGEST_SHEET_HOLD):
            sheet.shown_at = sheet.age if self.in_view else -RISE_SECONDS  # a wipe is entrance enough
        if sheet.shown_at is not None:
            canvas.display.replay(strokes)

    def _draw_dimmed(self, ui: Ui) -> None:
        if self._on_screen == (self.base, ui.canvas) and self.in_view:
            ui.canvas.display.add(Group(ui.canvas.display.last))
        else:
            self._draw_scene(ui, self.base)
        ui.canvas.tint(_DIMMED)

    def finish_frame(self, ui: Ui) -> None:
        """Put the frame on the screen: all of it, or as far as the wave has come. Beyond that the old scene stays."""
        canvas = ui.canvas
        self._painted_whole = canvas.is_whole
        if not canvas.painting:
            return
        if canvas is not self._wiping or (ui.still and (self._wipe > 0 or self._painted_whole)):
            self._wipe = 1
        wave = canvas.vector(_WAVE, FRect(0, 0, 190, 180))
        if self.in_view:
            canvas.display.flush()
            return
        width, height = canvas.size
        front = round(ease(self._wipe) * (width + wave.width)) - wave.width
        crest = [placed(wave, (front, y)) for y in range(0, height, wave.height)] if wave.height > 1 else []
        canvas.display.flush(front + wave.width * 6 // 10, crest)

    def _draw_scene(self, ui: Ui, scene: Scene) -> None:
        controls = ui.controls = scene.controls
        if self._moments != (moments := self._moments_now()):
            for asker, moment in moments.items():
                if self._moments.get(asker, moment) != moment:
                    asker.controls.forget_focus()
            self._moments = moments
            self.guard.ask()
        controls.light(ui.latest)
        controls.all, ui.canvas.labels = [], []
        scene.draw(ui)
        self._stale = False

    def _point(self, ui: Ui, scene: Scene, pointer: Pointer) -> None:
        control = scene.controls.at(ui.canvas.units(pointer.position))
        mine = control is not None and control.owner in (None, KEYBOARD_MOUSE)
        if control and mine and control.focusable:
            scene.controls.focus(KEYBOARD_MOUSE, control.id)
        if control and pointer.clicked:
            if mine:
                self._activate(KEYBOARD_MOUSE, control)
            else:
                self._app.deny(_("That button belongs to a player with a pad."))

    def _moments_now(self) -> dict[Scene, Hashable]:
        return {scene: scene.moment() for scene in self._active()}

    def _activate(self, device: Device, control: Control) -> None:
        if not self.guard.allows(device, control):
            if not self.guard.too_soon:
                self._app.ui.nudge(control)
            return
        self._stale = True
        if control.refusal:
            self._app.deny(control.refusal)
        else:
            self._app.audio.play("back" if control.hotkey == "back" else "press")
            control.act()
