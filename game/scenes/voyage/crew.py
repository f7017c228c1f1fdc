"""Who is sailing: one person or two, each with a device."""

from collections import Counter
from concurrent.futures import Future
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Final

from game.input.actions import Device, is_phone
from game.scenes.scene import Services
from game.storage.records import Partner, Player
from game.voyage.challenge import Challenge
from game.voyage.prizes import Progress, note_stars
from game.voyage.stars import STARS

MISSES_BEFORE_A_HINT: Final = 2


@dataclass
class Member:
    player: Player
    device: Device | None


@dataclass
class Crew:
    app: Services
    members: list[Member] = field(default_factory=list)
    _misses: Counter[str] = field(default_factory=Counter)

    @property
    def devices(self) -> list[Device | None]:
        return [member.device for member in self.members]

    @property
    def players(self) -> list[Player]:
        """Each in the hat that they now have on, which a star may just have brought."""
        people = [(member.player, self.app.book.family.behind(member.player)) for member in self.members]
        return [replace(player, hat=person.hat) if person else player for player, person in people]

    @property
    def sailor(self) -> Player:
        """Two sail as a team, in one seat."""
        first, *others = self.players
        partner = Partner(others[0].name, others[0].person, others[0].language) if others else None
        return replace(first, partner=partner)

    @property
    def progress(self) -> Progress:
        """The chart is the first person's."""
        person = self.app.book.family.behind(self.members[0].player)
        return dict(person.voyage) if person else {}

    def join(self, player: Player, device: Device) -> None:
        player = self.app.book.remember(player)
        self.app.book.save()
        self.app.phones.note_owner(device, player)
        self.members.append(Member(player, device))

    def hand_to(self, device: Device) -> None:
        """Whoever starts a challenge from the TV has picked up another pad, or come back with theirs."""
        if device in self.devices or is_phone(device):
            return
        at_the_tv = [member for member in self.members if not is_phone(member.device)]
        gone = [each for each in at_the_tv if each.device is None or not self.app.devices.is_connected(each.device)]
        if gone or len(self.members) == 1 == len(at_the_tv):
            (gone or at_the_tv)[0].device = device

    def note(self, challenge: Challenge, stars: int) -> Future[None]:
        """Gives the writing of the family's file."""
        if stars < STARS:
            self.note_miss(challenge)
        for member in self.members:
            self.app.book.change(partial(note_stars, member.player, challenge.id, stars))
        return self.app.book.save()

    def note_miss(self, challenge: Challenge) -> None:
        self._misses[challenge.id] += 1

    def hint_for(self, challenge: Challenge) -> str:
        """Untranslated, and empty until it is time for it."""
        return challenge.hint if self._misses[challenge.id] >= MISSES_BEFORE_A_HINT else ""
