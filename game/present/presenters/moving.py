"""Dice, pieces on the move, and jail."""

from bisect import bisect
from itertools import accumulate, pairwise
from typing import Final

from pygame import Vector2

from game.engine import events
from game.present.island.direction import Direction, Travel
from game.present.island.geometry.track import STAGE
from game.present.island.props.dice import draw_dice
from game.present.presenters.money import DRAMATIC
from game.present.presenters.presenter import Presenter
from game.ui.tween import clamp, ease
from game.ui.widgets import Ui

HOP_SECONDS: Final = 0.12
COMPUTERS_HOP_SECONDS: Final = 0.07
LONGEST_WALK: Final = 2.0
SAIL_SECONDS: Final = 0.8
COMPUTERS_SAIL_SECONDS: Final = 0.35
_LINGER: Final = 0.7
"""How long the camera stays on where a piece has landed, while the game goes on."""


class ShowRolled(Presenter[events.Rolled]):
    """The dice lie there while the piece sets off."""

    seconds, sound = 1.9, "dice"

    def prepare(self) -> None:
        self.stage.dice = self.event
        self.arrival, self.hold = (0.36, 0.42) if self.stage.is_person(self.event.seat) else (0.2, 0.22)

    def draw(self, ui: Ui) -> None:
        if self.stage.dice is self.event:
            island = self.stage.island
            fading = 1 if ui.still else clamp((1 - self.progress) * 10)
            spot = island.camera.to_screen(island.layout.dice)
            fading *= clamp((spot.y - STAGE.top) / 60)  # so that a close-up does not carry them over the plates
            draw_dice(ui.canvas, self.event, spot, 2 if ui.still else self.flight(ui), island.camera.zoom, fading)


class ShowMoved(Presenter[events.Moved]):
    """The camera follows a person, and a computer only towards a person's large rent or if no person plays."""

    def prepare(self) -> None:
        stage, seat, square = self.stage, self.event.seat, self.event.square
        hop = HOP_SECONDS if stage.is_person(seat) else COMPUTERS_HOP_SECONDS
        hop = min(hop, LONGEST_WALK / max(len(self.event.path), 1))
        sail = SAIL_SECONDS if stage.is_watched(seat) else COMPUTERS_SAIL_SECONDS
        self._legs = list(pairwise((self.event.origin, *self.event.path)))
        self._ends = list(accumulate(sail if self._is_by_ferry(leg) else hop for leg in self._legs))
        """When each leg is over, in seconds."""
        walk = max(self._ends, default=0) + 0.05
        self.seconds = walk + _LINGER
        self.arrival = self.hold = walk / self.seconds
        dear = stage.view.landing_cost(seat, square) * stage.view.coinage.coin >= DRAMATIC
        self._followed = stage.is_watched(seat) or (dear and stage.is_person(stage.view.owner[square]))
        self._hops = 0

    def _is_by_ferry(self, leg: tuple[int, int]) -> bool:
        start, end = leg
        return self.stage.island.island.crossings.get((end, start) if self.event.backward else leg) == "ferry"

    def _where(self) -> tuple[int, float]:
        """How many legs are done, and how much of the next."""
        seconds = self.progress / self.arrival * max(self._ends, default=0)
        done = bisect(self._ends, seconds)
        if done == len(self._ends):
            return done, 0
        began = self._ends[done - 1] if done else 0
        return done, (seconds - began) / (self._ends[done] - began)

    def cue(self) -> None:
        if any(map(self._is_by_ferry, self._legs)):
            self.stage.audio.play("ferry")

    def update(self, dt: float) -> None:
        if (hops := self._where()[0]) != self._hops:
            self._hops = hops
            self.stage.audio.play("hop")

    def direct(self, direction: Direction) -> None:
        move, island = self.event, self.stage.island
        layout = island.layout
        shot = island.shot_of(move.square)
        walked = self.progress / self.arrival
        if not self.arrived and move.path:
            done, hop = min(self._where(), (len(self._legs) - 1, 0.9999))
            leg = self._legs[done]
            here, there = map(layout.feet, leg)
            is_afloat = self._is_by_ferry(leg)
            feet = here.lerp(there, ease(hop) if is_afloat else hop)
            direction.travels[move.seat] = Travel(feet, hop, layout.piece_size * 0.42, there.x < here.x - 8, is_afloat)
            direction.sailing = leg if is_afloat else None
            ahead = feet + (there - here).clamp_magnitude(layout.track.width * 1.5) * 1.5 * (1 - clamp(walked))
            shot = shot._replace(subject=ahead.lerp(shot.subject, clamp(walked) ** 3))
        direction.figures.add(move.square)
        if self._followed:
            direction.shot = shot
            direction.bound_for = move.square


class ShowJailed(Presenter[events.Jailed]):
    """The piece is flung across the island, and the bars come down."""

    sound = "jail"

    def prepare(self) -> None:
        if self.stage.is_person(self.event.seat):
            self.seconds, self.arrival, self.hold = 2.0, 0.42, 0.85
        else:
            self.seconds, self.arrival, self.hold = 1.4, 0.45, 0.55

    def cue(self) -> None:
        super().cue()
        self.stage.say("jailed", self.event.seat)

    def direct(self, direction: Direction) -> None:
        stage, seat = self.stage, self.event.seat
        layout, jail = stage.island.layout, stage.view.board.jail
        if self.arrived:
            direction.poses[seat] = "jailed", self.elapsed - self.arrival * self.seconds
        else:
            flight = clamp(self.progress / self.arrival)
            start = layout.feet(stage.view.square[seat])
            feet: Vector2 = start.lerp(layout.feet(jail), ease(flight))
            direction.travels[seat] = Travel(feet, flight, 170, layout.feet(jail).x < start.x)
        if stage.is_watched(seat):
            direction.shot = stage.island.shot_of(jail) if self.progress > self.arrival * 0.7 else None


class ShowFreed(Presenter[events.Freed]):
    seconds, sound = 1.0, "free"

    def prepare(self) -> None:
        self.hold = 0.6 if self.stage.is_person(self.event.seat) else 0.25

    def cue(self) -> None:
        super().cue()
        if self.event.why == "pardon":
            self.stage.say("pardoned", self.event.seat)

    def direct(self, direction: Direction) -> None:
        direction.poses[self.event.seat] = "cheer", self.elapsed


class ShowKeptInJail(Presenter[events.StayedInJail | events.PardonRefused]):
    seconds, hold, sound = 0.9, 0.6, "refuse"

    def direct(self, direction: Direction) -> None:
        jailed = self.stage.view.jail[self.event.seat] is not None
        direction.poses[self.event.seat] = "jailed" if jailed else "sulk", self.elapsed * 0.6
