"""Keeps a press from doing what its owner did not mean.

Presses of one button in quick succession are a *run*. A run that began before the question on screen was aimed at
something else, so it commits nobody to anything. Nor does a run pass from one control on to another that commits, or
that is another person's. A pause, another button or a move of the mouse ends the run, so someone who has looked is not
held up.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final, NamedTuple

from game.input.actions import Device
from game.ui.controls import Control
from game.ui.theme import Point
from game.ui.tween import clamp

REACTION_SECONDS: Final = 0.25
"""Nobody has seen a new question sooner than this."""
SHORTEST_PAUSE: Final = 0.7
LONGEST_PAUSE: Final = 1.2
CHORUS_SECONDS: Final = 1.0
"""When a press opens or closes a sheet, others who reached for the same button are this far behind at most."""
TEAMMATE_SECONDS: Final = 0.8
"""When one of a team has answered, the other's press within this time was meant for the same question."""
_STILL_MOUSE: Final = 40


@dataclass
class _Run:
    button: str
    place: Point
    began: float
    latest: float
    pause: float = SHORTEST_PAUSE
    """What ends it. It follows the beat, so that a slow, steady presser is caught too."""
    worked: Control | None = None


class _Chorus(NamedTuple):
    """A press that opened or closed a sheet, and until when other devices' presses of that action are dropped."""

    device: Device
    action: str
    until: float


class PressGuard:
    def __init__(self) -> None:
        self._now = 0.0
        self._asked = -math.inf
        self._runs: dict[Device, _Run] = {}
        self._chorus: _Chorus | None = None
        self._overtaken: dict[Device, float] = {}
        """Until when each is held back."""

    @property
    def too_soon(self) -> bool:
        return self._now < self._asked + REACTION_SECONDS

    @property
    def at_rest(self) -> bool:
        """Whether any press would be taken now."""
        return not (self.too_soon or self._chorus or self._runs or self._overtaken)

    def update(self, dt: float) -> None:
        self._now += dt
        self._runs = {device: run for device, run in self._runs.items() if self._now - run.latest < run.pause}
        self._overtaken = {device: until for device, until in self._overtaken.items() if self._now < until}
        if self._chorus and self._now > self._chorus.until:
            self._chorus = None

    def ask(self) -> None:
        """A new question is on screen."""
        self._asked = self._now

    def hear(self, device: Device, button: str, place: Point = (0, 0)) -> None:
        run = self._runs.get(device)
        if run and run.button == button and math.dist(run.place, place) < _STILL_MOUSE:
            beat = self._now - run.latest
            run.pause = clamp(1.3 * beat, SHORTEST_PAUSE, LONGEST_PAUSE)
            run.latest = self._now
        else:
            self._runs[device] = _Run(button, place, self._now, self._now)

    def allows(self, device: Device, control: Control) -> bool:
        """Whether the press just heard may work the control. If so, it is taken to have done that."""
        run = self._runs.get(device)
        if self.too_soon and (control.focusable or control.commits):
            return False
        if run is None:
            return True
        last = run.worked or control
        if control.commits and (self._is_leftover(run) or last.id != control.id):
            return False
        if None not in (last.seat, control.seat) and last.seat != control.seat:
            return False
        run.worked = control
        return True

    def sheet_moved(self, device: Device, action: str) -> None:
        self._chorus = _Chorus(device, action, self._now + CHORUS_SECONDS)

    def is_chorus(self, device: Device, action: str) -> bool:
        return self._chorus is not None and self._chorus.device != device and self._chorus.action == action

    def overtake(self, teammates: Iterable[Device]) -> None:
        self._overtaken |= dict.fromkeys(teammates, self._now + TEAMMATE_SECONDS)

    def is_overtaken(self, device: Device) -> bool:
        return device in self._overtaken

    def _is_leftover(self, run: _Run) -> bool:
        return run.began < self._asked + REACTION_SECONDS
