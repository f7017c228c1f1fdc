"""What can be pressed on the current screen, by whom, and where each device's focus is."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from pygame import FRect

from game.input.actions import DIRECTIONS, Action, Device
from game.ui.theme import Point

_SHARED: Final[Device] = -2


@dataclass(slots=True)
class Control:
    id: str
    label: str
    rect: FRect
    act: Callable[[], object]
    owner: Device | None = None
    """The only device that may press it; None for any."""
    hotkey: Action | None = None
    refusal: str | None = None
    """Why it is greyed out."""
    default: bool = False
    focusable: bool = True
    seat: int | None = None
    """Whom it acts for. Where one device has the same hotkey twice, the one for the focus's seat is meant."""
    commits: bool = False
    """Whether it costs something or gives something up, so that a stray press must not work it."""
    scattered: bool = False
    """Whether it stands by what it points at, and in no row. Left and right then go round all such controls."""
    target: FRect | None = None
    """What it points at. That is as good to point at and click on."""


class Controls:
    """A scene lists its controls anew as it draws each frame. Devices that own none of them share one focus."""

    def __init__(self) -> None:
        self.all: list[Control] = []
        self.lit: set[str] = set()
        """The ids of the controls that show focus."""
        self._focus: dict[Device, str] = {}

    def forget_focus(self) -> None:
        self._focus.clear()

    def light(self, latest: Device) -> None:
        devices = {control.owner for control in self.all if control.owner is not None} | {latest}
        self.lit = {control.id for device in devices if (control := self.focused(device))}

    def usable(self, device: Device) -> list[Control]:
        return [control for control in self.all if control.owner in (None, device)]

    def focused(self, device: Device) -> Control | None:
        options = [control for control in self.usable(device) if control.focusable]
        wanted = self._focus.get(self._holder(device))

        def preference(control: Control) -> tuple[bool, bool, bool]:
            return control.id == wanted, control.default, control.refusal is None

        return max(options, key=preference, default=None)

    def focus(self, device: Device, control_id: str) -> None:
        self._focus[self._holder(device)] = control_id

    def pass_focus(self, giver: Device, taker: Device) -> None:
        """So that a teammate's press works the button that is lit."""
        if giver in self._focus:
            self._focus[taker] = self._focus[giver]
        else:
            self._focus.pop(taker, None)

    def at(self, point: Point) -> Control | None:
        under = [control for control in reversed(self.all) if control.rect.collidepoint(point)]
        under += [control for control in self.all if control.target and control.target.collidepoint(point)]
        return next(iter(under), None)

    def for_action(self, device: Device, action: Action) -> Control | None:
        focus = self.focused(device)
        if action == "confirm" and focus:
            return focus
        options = [control for control in self.usable(device) if control.hotkey == action]
        for control in options:
            if focus and control.seat == focus.seat:
                return control
        return options[0] if options else None

    def move(self, device: Device, direction: Action) -> bool:
        """Focus the nearest control that way, preferring one that is in line."""
        start = self.focused(device)
        if start is None:
            return False
        if start.scattered and (across := DIRECTIONS[direction][0]):
            scattered = [control for control in self.usable(device) if control.scattered and control.focusable]
            scattered.sort(key=lambda control: control.rect.center)
            self.focus(device, scattered[(scattered.index(start) + across) % len(scattered)].id)
            return True
        options = []
        for control in self.usable(device):
            distance = _distance(start.rect, control.rect, direction)
            if control.focusable and distance is not None:
                options.append((distance, control.id))
        if options:
            self.focus(device, min(options)[1])
        return bool(options)

    def _holder(self, device: Device) -> Device:
        return device if any(control.owner == device and control.focusable for control in self.all) else _SHARED


def _distance(here: FRect, there: FRect, direction: Action) -> float | None:
    """How far a move of the focus feels, or None if `there` does not lie in that direction."""
    dx, dy = DIRECTIONS[direction]
    ahead = (there.centerx - here.centerx) * dx + (there.centery - here.centery) * dy
    if dx:  # stay in the row if at all possible
        touching = (there.w + here.w) / 2
        is_in_another_row = there.top >= here.bottom or here.top >= there.bottom
        detour = abs(there.centery - here.centery)
        if is_in_another_row:
            detour += 10_000
    else:  # never jump a row, however far to the side the next one's controls are
        touching = (there.h + here.h) / 2
        gap_sideways = max(there.left - here.right, here.left - there.right, 0)
        detour = 0.15 * gap_sideways + 0.02 * abs(there.centerx - here.centerx)
    if ahead <= touching * 0.6:
        return None
    return ahead - touching + detour
