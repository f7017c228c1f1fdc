"""Phones that have fallen asleep while the game needs them: the TV calls for them, and holds the clock."""

from typing import Final

from game.i18n import _
from game.match.decisions import is_pressing
from game.remote.phone import TIME_TO_WAKE
from game.scenes.play.seating import Seating
from game.wording.names import listed

_A_RELOAD: Final = 1.5
"""A page that is back this soon was never asleep."""
_CALL_EVERY: Final = 3.0


def wake_text(names: list[str]) -> str:
    return _("Wake your phone, {name}", name=listed(names))


class Sleepers:
    def __init__(self, seating: Seating) -> None:
        self._seating = seating
        self._waited: dict[int, float] = {}
        """For each seat, since its phone was last here. So one that has gone for good holds the game up only once."""
        self._since_call = _CALL_EVERY
        self.awaited: list[int] = []

    def update(self, dt: float) -> None:
        match = self._seating.match
        asleep = [seat for seat in match.people if self._is_asleep(seat)]
        self._waited = {seat: self._waited.get(seat, 0) for seat in asleep}
        self.awaited = [seat for seat in asleep if self._is_asked(seat) and self._waited[seat] < TIME_TO_WAKE]
        for seat in self.awaited:
            self._waited[seat] += dt
        if match.clock.is_held and not self.awaited and not any(map(self._is_asked, asleep)):
            match.clock.wind_up()  # whoever has woken has yet to read the page
        match.clock.is_held = bool(self.awaited)
        self._call_for_them(dt)

    def _is_asleep(self, seat: int) -> bool:
        """A team is awake while either of its people is."""
        seating, phones = self._seating, self._seating.phones_of(seat)
        is_awake = seating.owner_of(seat) is not None or any(phone.line for phone in phones)
        return seating.app.phones.is_on and bool(phones) and not is_awake

    def _is_asked(self, seat: int) -> bool:
        return any(map(is_pressing, self._seating.match.decisions(seat)))

    def _call_for_them(self, dt: float) -> None:
        self._since_call += dt
        players = self._seating.match.players
        late = [players[seat].title for seat in self.awaited if self._waited[seat] > _A_RELOAD]
        if late and self._since_call >= _CALL_EVERY:
            self._since_call = 0
            app = self._seating.app
            if app.scenes.top.subtitle_box:  # where it hides nothing
                app.announcer.headline("things/phone", wake_text(late))
            else:
                app.announce(wake_text(late))
