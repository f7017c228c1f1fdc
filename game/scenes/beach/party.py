"""Those who have come to the beach, in a match or for its games alone."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from game.beach import fairness
from game.beach.activity import MOST_HELP, Activity
from game.beach.games import KEYS, rules_of
from game.input.actions import Device, is_phone
from game.scenes.beach.stations import Station, are_all_apart, stations_for
from game.scenes.scene import Services
from game.storage.family import Person
from game.storage.records import Player


@dataclass
class Party:
    """`players`, `devices`, `partners` and `minded` may be a match's own, and change under it.

    Of a team, one *member* plays each game: 0 is the first person, and 1 the partner.
    """

    app: Services
    players: Sequence[Player]
    devices: Sequence[Device | None]
    seat: Callable[[int, int, Device], object]
    """Gives a member of a seat another device."""
    results: list[Sequence[int]] = field(default_factory=list)
    minded: set[int] = field(default_factory=set)
    """The people who let a computer play for them."""
    is_gentle: bool = False
    sets_records: bool = True
    partners: Sequence[Device | None] = ()
    """For each seat, the device of a team's second person."""
    _help_of_guests: dict[tuple[int, int], int] = field(default_factory=dict)
    """For those who are not in the family's book, by seat and member."""

    def __post_init__(self) -> None:
        self.pass_turns()

    def pass_turns(self) -> None:
        """Once a result has been shown, so that in each team the other plays next."""
        self._games_before = len(self.results)
        self._has_played: dict[int, int] = {}

    def note_played(self, seat: int) -> None:
        """The score stays that member's, whoever comes or goes."""
        self._has_played[seat] = self.member(seat)

    def is_team(self, seat: int) -> bool:
        return len(self.devices_of(seat)) > 1

    def devices_of(self, seat: int) -> list[Device | None]:
        """One for each member."""
        player = self.players[seat]
        return (
            [self.devices[seat], self.partners[seat]]
            if player.partner and not player.computer
            else [self.devices[seat]]
        )

    def seat_of(self, device: Device) -> int | None:
        """Of several, one for which it plays this game."""
        seats = [seat for seat in range(len(self.players)) if device in self.devices_of(seat)]
        return max(seats, key=lambda seat: self.device_of(seat) == device, default=None)

    def member(self, seat: int) -> int:
        """Who plays: the one whose turn it is, or the other if only they are there."""
        if not self.is_team(seat):
            return 0
        due, devices = self._games_before % 2, self.devices_of(seat)
        stands_in = not self._is_there(devices[due]) and self._is_there(devices[1 - due])
        return self._has_played.get(seat, 1 - due if stands_in else due)

    def device_of(self, seat: int) -> Device | None:
        return self.devices_of(seat)[self.member(seat)]

    def playing(self, seat: int) -> Player:
        """Under their own name, with the seat's piece and hat."""
        player = self.players[seat]
        return replace(player.members[self.member(seat)], hat=player.hat) if self.is_team(seat) else player

    @property
    def line_up(self) -> list[Player]:
        return [self.playing(seat) for seat in range(len(self.players))]

    @property
    def lost_pads(self) -> list[tuple[int, int]]:
        """The seats and members who have none now."""
        return [
            (seat, member)
            for seat in self.people
            for member, device in enumerate(self.devices_of(seat))
            if not self._is_there(device) and not is_phone(device)
        ]

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if not player.computer]

    def person(self, seat: int) -> Person | None:
        player = self.playing(seat)
        return self.app.book.family.behind(player) if player.person else None

    def is_there(self, seat: int) -> bool:
        return self._is_there(self.device_of(seat))

    def _is_there(self, device: Device | None) -> bool:
        if is_phone(device):
            phone = self.app.phones.of(device)
            return phone is not None and phone.line is not None
        return device is not None and self.app.devices.is_connected(device)

    def stations(self, rules: type[Activity]) -> dict[int, Station]:
        """Of the people who play for themselves."""
        own = {seat: self.device_of(seat) for seat in self.people if seat not in self.minded}
        devices = {seat: device for seat, device in own.items() if device is not None}
        return stations_for(devices, rules.uses_stick, self.app.devices.has_keyboard)

    def all_can_play_at_once(self, key: str) -> bool:
        return are_all_apart(self.stations(rules_of(key)))

    def can_play(self, key: str) -> bool:
        rules = rules_of(key)
        return self.all_can_play_at_once(key) or not (rules.has_contact or rules.has_secrets)

    def call_next_game(self, seed: object, not_these: Sequence[str] = ()) -> str:
        """If the table has struck out all that it could play, any of those will do."""
        settings = self.app.settings
        playable = [key for key in KEYS if self.can_play(key) and (rules_of(key).is_gentle or not self.is_gentle)]
        suitable = [key for key in playable if key not in settings.beach_struck] or playable
        at_once = [key for key in suitable if self.all_can_play_at_once(key)]
        wanted = [key for key in suitable if key not in not_these] or suitable
        key = fairness.next_game(wanted, at_once, settings.beach_seen, random.Random(f"beach {seed}"))
        settings.beach_seen = fairness.seen_after(key, suitable, settings.beach_seen)
        self.app.save_settings()
        return key

    def given_help(self, seat: int) -> int:
        person = self.person(seat)
        return person.beach_help if person else self._help_of_guests.get((seat, self.member(seat)), 0)

    def give_next_help(self, seat: int) -> None:
        """And after the most, none."""
        help = (self.given_help(seat) + 1) % (MOST_HELP + 1)
        if person := self.person(seat):
            self.app.book.give_beach_help(person, help)
            self.app.book.save()
        else:
            self._help_of_guests[seat, self.member(seat)] = help

    def help_of(self, seat: int) -> int:
        if self.players[seat].computer or seat in self.minded:
            return 0
        own_games = self.results[self.member(seat) :: 2] if self.is_team(seat) else self.results
        earned = fairness.earned_help(own_games, seat) if self.app.settings.beach_help else 0
        return max(self.given_help(seat), earned)

    def switch_minding(self, seat: int) -> None:
        self.minded.symmetric_difference_update({seat})

    def book(self, key: str, scores: Sequence[int], played_alone: Sequence[int]) -> list[int]:
        """Notes a result. Returns those who have beaten an earlier best of their own."""
        self.results.append(scores)
        people = {seat: person for seat in played_alone if (person := self.person(seat))}
        if not (self.sets_records and people):
            return []
        improved = []
        for seat, person in people.items():
            if scores[seat] > person.beach_bests.get(key, scores[seat]):
                improved.append(seat)
            self.app.book.note_beach_score(person, key, scores[seat])
        self.app.book.save()
        return improved
