"""One beach game from the host's call to its scores: the show, the practice, the countdown and the play."""

import math
from collections.abc import Callable, Sequence
from typing import Final, Literal

from game.beach.activity import Conditions
from game.beach.games import rules_of
from game.beach.turns import Heat, Turns
from game.engine.cards import Weather
from game.present.beach.sets import picture_of
from game.remote.phone import TIME_TO_WAKE
from game.scenes.beach.party import Party
from game.scenes.beach.run import Run
from game.scenes.beach.stations import Station
from game.scenes.beach.sticks import Sticks

Phase = Literal["show", "practice", "countdown", "play", "finish", "over"]
SHOW_SECONDS: Final = 5.0
HOLD_SECONDS: Final = 0.8
"""Holding the button for this long says that a player is ready."""
COUNTS: Final = 3
COUNT_SECONDS: Final = 0.7
FINISH_SECONDS: Final = 1.8
_SLOW_MOTION: Final = 0.25
_SHOW_STARTS_AT: Final = 2.0
"""The computers' game is this far along when the show opens."""


class Bout:
    def __init__(
        self, party: Party, key: str, seed: int, weather: Weather, done: Callable[[Sequence[int], list[int]], object]
    ) -> None:
        """`done` gets the scores, and the people who made theirs with no computer's hand, the moment they are known."""
        self.party = party
        self.key = key
        self.rules = rules_of(key)
        self.picture = picture_of(key)
        self.sticks = Sticks(party.app)
        self._done = done
        self._turns = Turns(self.rules, Conditions(seed, (0,) * len(party.players), weather))
        self._played_alone: list[int] = []
        self.phase: Phase = "show"
        self.age = 0.0
        """Of the phase."""
        self.ready: set[int] = set()
        self.held_for: dict[int, float] = {}
        self._practised_with: object = None
        self.run = self._run(self._turns.practice(self._turns.yet_to_play), {})
        self.run.is_silent = True
        self.run.update(_SHOW_STARTS_AT)

    @property
    def count(self) -> int:
        """What the countdown shows."""
        return COUNTS - math.floor(self.age / COUNT_SECONDS)

    @property
    def is_by_turns(self) -> bool:
        return bool(self.run.heat.absent) or len(self._turns.yet_to_play) < len(self.party.players)

    def has_had_turn(self, player: int) -> bool:
        return player not in self._turns.yet_to_play

    def update(self, dt: float) -> None:
        count_before = self.count
        self.age += dt
        match self.phase:
            case "show":
                self.run.update(dt)
                if self.age > SHOW_SECONDS:
                    self.begin_practice()
            case "practice":
                self._practise(dt)
            case "countdown" if self.count <= 0:
                self._enter("play", "whistle")
                self.run.forget_presses()
            case "countdown" if self.count != count_before:
                self.party.app.audio.play("ready")
            case "play":
                self.run.update(dt)
                if self.run.activity.result is not None:
                    self._finish_heat()
            case "finish":
                self.run.activity.coast(dt * _SLOW_MOTION)
                if self.age > FINISH_SECONDS:
                    self._go_on()

    def begin_practice(self) -> None:
        self.ready.clear()
        self._enter("practice")
        self._restart_practice()
        self._practise(0)

    def make_ready(self, player: int) -> None:
        if self.phase == "practice" and player in self.run.stations and player not in self.ready:
            self.ready.add(player)
            self.party.app.audio.play("join")

    def begin_play(self) -> None:
        if self.phase != "practice":
            return
        self.sticks.pointer = None  # a mouse that was only used to click must not steer
        self._turns.learn_from(self.run.heat)
        live, stations = self._next_players()
        self.run = self._run(self._turns.heat(live), stations)
        self._enter("countdown", "ready")

    def count_in_again(self) -> None:
        """After a pause, so that all have their hands back on the controls."""
        if self.phase in ("countdown", "play"):
            self._enter("countdown", "ready")

    def _enter(self, phase: Phase, sound: str = "") -> None:
        self.phase = phase
        self.age = 0.0
        if sound:
            self.party.app.audio.play(sound)

    def _run(self, heat: Heat, stations: dict[int, Station]) -> Run:
        return Run(self.party, self.sticks, heat, self.picture, stations)

    def _next_players(self) -> tuple[list[int], dict[int, Station]]:
        """One person for each station, and every computer. A game of contact has no second turn."""
        waiting = self._turns.yet_to_play
        everyones = self.party.stations(self.rules)
        stations: dict[int, Station] = {}
        for player in waiting:
            if player in everyones and everyones[player] not in stations.values():
                stations[player] = everyones[player]
        live = [each for each in waiting if each in stations or each not in everyones or self.rules.has_contact]
        return live, stations

    def _everyones_help(self) -> list[int]:
        return [self.party.help_of(player) for player in range(len(self.party.players))]

    def _arrangement(self) -> object:
        return self._next_players(), self._everyones_help(), self.party.line_up

    def _restart_practice(self) -> None:
        self._turns.set_help(self._everyones_help())
        self._practised_with = self._arrangement()
        live, stations = self._next_players()
        self.run = self._run(self._turns.practice(live), stations)
        self.held_for = {}

    def _practise(self, dt: float) -> None:
        if self.run.activity.result is not None or self._arrangement() != self._practised_with:
            self._turns.learn_from(self.run.heat)
            self._restart_practice()
        self.run.update(dt)
        for player in self.run.stations:
            is_holding = self.run.is_played_by_hand(player) and self.run.controls_of(player).held
            self.held_for[player] = self.held_for.get(player, 0) + dt if is_holding else 0
            if self.held_for[player] >= HOLD_SECONDS:
                self.make_ready(player)
        if not any(map(self._is_waited_for, self.run.stations)):
            self.begin_play()

    def _is_waited_for(self, player: int) -> bool:
        """A device that is missing gets some time to come back, and then a computer stands in."""
        return player not in self.ready and (self.party.is_there(player) or self.age < TIME_TO_WAKE)

    def _finish_heat(self) -> None:
        self._turns.finish(self.run.heat)
        self._played_alone += [player for player in self.run.stations if player not in self.run.stood_in_for]
        for player in self.run.stations:
            self.party.note_played(player)
        self._enter("finish", "whistle")
        if not self._turns.yet_to_play:
            self._done(self._turns.scores, self._played_alone)

    def _go_on(self) -> None:
        if self._turns.yet_to_play:
            self.begin_practice()
        else:
            self._enter("over")
