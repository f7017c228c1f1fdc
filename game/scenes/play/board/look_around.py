"""Looking around the island: one device pans, zooms and points, while the game and the other devices go on."""

from collections.abc import Callable
from functools import partial
from typing import Final, Literal

from pygame import FRect, Vector2

from game.i18n import _
from game.input.actions import DIRECTIONS, KEYBOARD_MOUSE, Action, Device, Pointer, Press, Signal
from game.present.island.direction import Shot
from game.present.island.geometry.track import PORTHOLE, STAGE
from game.scenes.play.game_screen import GameScreen
from game.ui.controls import Control
from game.ui.layout import columns, inset, nearest_in
from game.ui.theme import INK, PAPER, SAFE, TARGET_HEIGHT, WHITE, Point
from game.ui.widgets import Ui

Subject = tuple[Literal["square", "seat", "porthole"], int]
_USED: Final = *DIRECTIONS, "confirm", "back", "alt", "hand", "previous", "next", "look"
ZOOMS: Final = 1.0, 2.0, 3.0
_STICK_SPEED: Final = 1100
"""Units of the screen a second."""
_TOO_FAST_TO_READ: Final = 0.5
_RING: Final = "".join(
    f'<g fill="none" stroke="{colour}" stroke-width="{width}"><circle r="26"/><circle r="1.5"/></g>'
    for colour, width in ((INK, 13), (WHITE, 7))
)


def subject_at(screen: GameScreen, point: Point) -> Subject | None:
    for seat, box in enumerate(screen.panels.boxes):
        if box.collidepoint(point):
            return "seat", seat
    if PORTHOLE.collidepoint(point):
        return "porthole", 0
    square = screen.island.square_at(Vector2(point)) if point[1] < STAGE.bottom else None
    return None if square is None else ("square", square)


class LookAround:
    def __init__(self, screen: GameScreen, device: Device, leave: Callable[[], object]) -> None:
        self._screen, self.device, self._leave = screen, device, leave
        view = screen.playback.view
        self.subject: Subject | None = "square", view.square[view.turn]
        self.odds = False
        self._zoom = 0
        self._centre = screen.island.layout.focus(view.square[view.turn])
        self._dragged_from: Vector2 | None = None
        self._steered = False
        """Whether a stick has put `_centre` where it is, which is then shown as a pointer."""

    def update(self, dt: float) -> None:
        if leaning := self._screen.app.devices.leaning(self.device):
            camera = self._screen.island.camera
            moved = self._centre + leaning * dt * _STICK_SPEED / camera.zoom
            self._centre, self._steered = nearest_in(SAFE, moved), True
        if self._steered and not self.odds:
            rushing = leaning.length() > _TOO_FAST_TO_READ
            self.subject = None if rushing else subject_at(self._screen, self._pointer())

    def shot(self) -> Shot:
        """Who owns what, and the odds, need the whole island."""
        shows_owner = self.subject is not None and self.subject[0] == "seat" and not self._steered
        return Shot(self._centre, 1 if self.odds or shows_owner else ZOOMS[self._zoom])

    def handle(self, signal: Signal, ui: Ui) -> bool:
        """Whether the signal was this device's to look with."""
        if isinstance(signal, Pointer) and self.device == KEYBOARD_MOUSE:
            return self._point(signal, Vector2(ui.canvas.units(signal.position)), ui)
        if not isinstance(signal, Press) or signal.device != self.device or signal.action not in _USED:
            return False
        if signal.action in DIRECTIONS:
            if signal.button.startswith("stick"):
                return True
            self._step(Vector2(DIRECTIONS[signal.action]))
        elif signal.action in ("back", "look"):
            self._leave()
        elif not signal.repeat:
            for _id, _label, action, act in self._tools():
                if action == signal.action:
                    act()
        self._screen.app.audio.play("focus")
        return True

    def draw(self, ui: Ui, row: FRect) -> None:
        if self._steered and not self.odds:
            ui.canvas.sprite(ui.canvas.vector(_RING, FRect(-36, -36, 72, 72)), self._pointer())
        ui.canvas.cover(row)
        if row.h < TARGET_HEIGHT:
            self._draw_slim_tools(ui, row)
            return
        tools = self._tools()
        for (id, label, action, act), box in zip(tools, columns(row, len(tools), 14), strict=True):
            ui.button(f"look-{id}", label, box, act, owner=self.device, hotkey=action, focusable=False, size=30)

    def _draw_slim_tools(self, ui: Ui, row: FRect) -> None:
        """Between the squares and someone else's prompt. Each reaches higher than it is drawn, for the mouse."""
        tools = self._tools()
        for (id, label, action, act), box in zip(tools, columns(row, len(tools), 14), strict=True):
            target = inset(box, top=box.h - TARGET_HEIGHT)
            ui.controls.all.append(Control(f"look-{id}", label, target, act, self.device, action, focusable=False))
            ui.canvas.panel(box, PAPER, 19, raised=False)
            taken = ui.prompt(action, (box.x + 8, box.centery), self.device)
            ui.canvas.text(label, inset(box, taken + 10, 0, 8), 30)

    def zoom(self, change: int, about: Point | None = None) -> None:
        """The point `about`, on the screen, stays where it is."""
        camera = self._screen.island.camera
        self._zoom = min(max(self._zoom + change, 0), len(ZOOMS) - 1)
        self.odds = False
        if about is not None:
            self._centre = camera.to_island(about) - (Vector2(about) - (960, 540)) / ZOOMS[self._zoom]

    def _pointer(self) -> Vector2:
        return self._screen.island.camera.to_screen(self._centre)

    def _tools(self) -> list[tuple[str, str, Action, Callable[[], object]]]:
        """None is on the button that chooses, since a prompt for someone else may be showing that one."""
        return [
            ("out", _("Zoom out"), "previous", partial(self.zoom, -1)),
            ("in", _("Zoom in"), "next", partial(self.zoom, 1)),
            ("owners", _("Owners"), "alt", self._next_owner),
            ("odds", _("Next roll"), "hand", self._switch_odds),
            ("done", _("Back"), "back", self._leave),
        ]

    def _next_owner(self) -> None:
        view = self._screen.playback.view
        (kind, number) = self.subject or ("", 0)
        seat = (number + 1) % len(view.seats) if kind == "seat" else view.turn
        self.subject = "seat", seat
        self.odds = self._steered = False

    def _switch_odds(self) -> None:
        self.subject, self.odds = None, not self.odds

    def _point(self, pointer: Pointer, at: Vector2, ui: Ui) -> bool:
        camera = self._screen.island.camera
        if pointer.wheel:
            self.zoom(pointer.wheel, at)
        elif pointer.dragging and self._dragged_from is not None:
            self._centre = camera.kept_inside(self._centre + (self._dragged_from - at) / camera.zoom)
        self._dragged_from = at
        if ui.controls.at(at) and at.y > STAGE.top:
            return False
        if not self.odds:
            self.subject = None if pointer.dragging else subject_at(self._screen, at)
        return True

    def _step(self, way: Vector2) -> None:
        """To the nearest thing that lies that way."""
        screen, view = self._screen, self._screen.playback.view
        places: dict[Subject, Vector2] = {("square", n): at for n, at in enumerate(screen.island.layout.track.centres)}
        places |= {("seat", seat): Vector2(box.center) for seat, box in enumerate(screen.panels.boxes)}
        places["porthole", 0] = Vector2(PORTHOLE.center)
        here = self.subject or ("square", view.square[view.turn])
        start = self._centre if self._steered else places[here]
        self._steered = False
        gaps = {subject: place - start for subject, place in places.items() if subject != self.subject}
        costs = {
            subject: gap.dot(way) + 2.2 * abs(gap.cross(way)) for subject, gap in gaps.items() if gap.dot(way) > 12
        }
        self.subject = min(costs, key=costs.__getitem__, default=here)
        self.odds = False
        if self.subject[0] == "square":
            self._centre = screen.island.layout.focus(self.subject[1])
