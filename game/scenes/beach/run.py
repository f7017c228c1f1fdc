"""One heat as it runs on the TV: who is at the controls, the pace of its steps, and its sound and rumble."""

from collections.abc import Mapping
from typing import Any, Final

from game.beach.activity import Happening
from game.beach.computer import Computer
from game.beach.contest import computer_for
from game.beach.controls import STEP, Controls
from game.beach.turns import Heat
from game.input.actions import is_phone
from game.present.beach.picture import Cast, Picture
from game.scenes.beach.party import Party
from game.scenes.beach.stations import Station
from game.scenes.beach.sticks import Sticks

_RUMBLE_MILLISECONDS: Final = 140
_MOST_TAPS_WAITING: Final = 2


class _Feed:
    """One player's controls, from whoever has them now. Taps are counted on, and given out one a step."""

    def __init__(self) -> None:
        self.latest = Controls()
        self._source: object = None
        self._source_presses = 0
        self._waiting = 0

    def forget(self) -> None:
        """What was pressed since the last step does not count."""
        self._source = None
        self._waiting = 0

    def take(self, source: object, controls: Controls) -> Controls:
        if source == self._source:
            self._waiting = min(self._waiting + max(controls.presses - self._source_presses, 0), _MOST_TAPS_WAITING)
        self._source = source
        self._source_presses = controls.presses
        tap = min(self._waiting, 1)
        self._waiting -= tap
        self.latest = controls._replace(presses=self.latest.presses + tap)
        return self.latest


class Run:
    def __init__(
        self,
        party: Party,
        sticks: Sticks,
        heat: Heat,
        picture: type[Picture[Any]],
        stations: Mapping[int, Station],
    ) -> None:
        """A live player with no station is played by a computer."""
        self._party = party
        self._sticks = sticks
        self.heat = heat
        self.activity = heat.activity
        self.stations = stations
        self.picture = picture(heat.activity, Cast(party.line_up, heat.ghosts, heat.absent, party.app.ui.still))
        self.is_silent = False
        self.stood_in_for: set[int] = set()
        """Those for whom a computer or a teammate has played any of it."""
        self._members = {player: party.member(player) for player in stations}
        self._feeds = {player: _Feed() for player in heat.recorded}
        self._computers: dict[int, Computer] = {}
        self._owed = 0.0
        self._frozen_for = 0.0
        self._happenings_felt = 0

    def controls_of(self, player: int) -> Controls:
        return self._feeds[player].latest

    def is_played_by_hand(self, player: int) -> bool:
        party = self._party
        is_own = player in self.stations and player in party.people and player not in party.minded
        return is_own and party.is_there(player)

    def forget_presses(self) -> None:
        for feed in self._feeds.values():
            feed.forget()

    def update(self, dt: float) -> None:
        if self._frozen_for > 0:
            self._frozen_for -= dt
            return
        self._owed += dt
        # Half a step either way, so that frames of 16 and 17 milliseconds each get one.
        while self._owed > STEP / 2 and self.activity.result is None:
            self._owed -= STEP
            self.heat.step({player: self._read(player) for player in self._feeds})
        self._feel_happenings()

    def _read(self, player: int) -> Controls:
        feed = self._feeds[player]
        if self.is_played_by_hand(player):
            self._computers.pop(player, None)
            station = self.stations[player]
            if self._party.device_of(player) != station.device:  # another pad or a teammate has taken over
                station = self._party.stations(type(self.activity))[player]
            if self._party.member(player) != self._members[player]:
                self.stood_in_for.add(player)
            return feed.take(station, self._sticks.read(station, self.activity.place_of(player)))
        if player not in self._computers:
            self._computers[player] = computer_for(
                self.activity, player, self._party.players[player].computer or "normal"
            )
        self.stood_in_for.add(player)
        return feed.take(self._computers[player], self._computers[player].controls())

    def _feel_happenings(self) -> None:
        fresh = self.activity.happenings[self._happenings_felt :]
        self._happenings_felt = len(self.activity.happenings)
        if self.is_silent:
            return
        felt = [each for each in fresh if each.player is None or each.player in self._feeds]
        effects = self.picture.effects
        for sound in dict.fromkeys(effects[each.kind].sound.format(each.value) for each in felt):
            if sound:
                self._party.app.audio.play(sound)
        for happening in felt:
            self._frozen_for = max(self._frozen_for, effects[happening.kind].pause)
            self._rumble(happening, effects[happening.kind].rumble)

    def _rumble(self, happening: Happening, strength: float) -> None:
        app, player = self._party.app, happening.player
        if not (strength and app.settings.rumble and player is not None and self.is_played_by_hand(player)):
            return
        device = self._party.device_of(player)
        if device is not None and not is_phone(device):
            app.devices.rumble(device, strength, _RUMBLE_MILLISECONDS)
        elif (phone := app.phones.of(device)) and phone.line:
            phone.line.send({"type": "buzz", "milliseconds": round(strength * _RUMBLE_MILLISECONDS)})
