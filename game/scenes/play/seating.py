"""Which device speaks for which seat of a match."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from game.bots import Level
from game.i18n import _, language, speaking
from game.input.actions import KEYBOARD_MOUSE, Device, is_phone
from game.match import Match
from game.match.decisions import is_pressing
from game.present.player_names import BadName, name_meant
from game.remote.phone import LABEL, Phone
from game.scenes.scene import Services
from game.storage.family import Person
from game.storage.records import Player

_HANDED_OVER: Final = "nobody"


class Seating:
    def __init__(self, app: Services, match: Match, devices: Sequence[Device | None]) -> None:
        self.app, self.match = app, match
        self.devices = list(devices)
        """None for a computer, and for a person who has no device yet."""
        self.partners: list[Device | None] = [None] * len(self.devices)
        """Of each team's second person. It is kept while a computer minds the seat."""

    def devices_of(self, seat: int) -> list[Device]:
        partner = None if self.match.players[seat].computer else self.partners[seat]
        return [device for device in (self.devices[seat], partner) if device is not None]

    @property
    def all_devices(self) -> list[Device]:
        return [device for seat in range(len(self.devices)) for device in self.devices_of(seat)]

    @property
    def seats_without_device(self) -> list[int]:
        """A phone that has gone quiet counts only while the game needs its answer."""
        return [seat for seat in self.match.people if self.is_unmanned(seat) and self._is_needed(seat)]

    def is_unmanned(self, seat: int) -> bool:
        return all(map(self._is_gone, self.devices_of(seat)))

    def missing_members(self, seat: int) -> list[int]:
        """Those of a team who have no device, as places in `Player.members`."""
        player = self.match.players[seat]
        if player.computer or player.partner is None:
            return []
        return [member for member, each in enumerate((self.devices[seat], self.partners[seat])) if self._is_gone(each)]

    def phones_of(self, seat: int) -> list[Phone]:
        return [phone for phone in map(self.app.phones.of, self.devices_of(seat)) if phone]

    def owner_of(self, seat: int) -> Device | None:
        """The device that works the seat's buttons on the TV."""
        return self.app.ui.holder_among(self.devices_of(seat))

    def language_of(self, seat: int) -> str | None:
        """A team is asked in its first person's language, unless only the second plays at the TV."""
        player = self.match.players[seat]
        if player.partner and is_phone(self.devices[seat]) and self.owner_of(seat) is not None:
            return player.partner.language
        return player.language

    def seats_of(self, device: Device) -> list[int]:
        return [seat for seat in range(len(self.devices)) if device in self.devices_of(seat)]

    def seat_lent_by(self, phone: Phone) -> int | None:
        """The seat that this phone may have back, from a computer or from another device."""
        label = LABEL + phone.id
        for seat, lenders in enumerate(self.match.lenders):
            if self.devices[seat] != phone.device and label in (*lenders, self.match.seating[seat]):
                return seat
            if self.partners[seat] == phone.device and self.match.players[seat].computer:
                return seat
        return None

    def first_owner(self, seat: int) -> Device | None:
        """The phone that has lent the seat. One that sleeps gives way to a person who has borrowed it."""
        labels = *self.match.lenders[seat], self.match.seating[seat]
        phones = [phone for phone in map(self.app.phones.with_label, labels) if phone]
        awake = [phone.device for phone in phones if phone.line]
        choices = *awake, self.devices[seat], *(phone.device for phone in phones)
        return next((device for device in choices if device is not None), None)

    def seat_person(self, seat: int, device: Device) -> None:
        """A phone that had the seat has only lent it."""
        before, lenders = self.match.seating[seat], self.match.lenders[seat]
        if device == self.partners[seat] and self.match.players[seat].computer:  # either brings the whole team back
            self.devices[seat] = self.last_device(seat)
            self.match.seat(seat, None)
            return
        borrower = self.app.phones.of(self.devices[seat])
        self.devices[seat] = device
        self.note_seating()
        now = self.match.seating[seat]
        if now in lenders:
            del lenders[lenders.index(now) :]
            if borrower:
                with speaking(borrower.language):
                    borrower.tell(_("{name} is back.", name=self.match.players[seat].name), "cool")
        elif before.startswith(LABEL) and before != now:
            lenders.append(before)
        self.match.seat(seat, None)

    def seat_partner(self, seat: int, device: Device) -> None:
        self.partners[seat] = device
        self.note_seating()

    def seat_member(self, seat: int, member: int, device: Device) -> None:
        """`member` is a place in `Player.members`."""
        if member == 0:
            self.seat_person(seat, device)
        else:
            self.seat_partner(seat, device)
            self.match.save()

    def welcome_back(self, pad: Device) -> bool:
        """A pad that is plugged in again is a new device. It goes to a team that has played on without one."""
        lost = [
            (seat, member)
            for seat in self.match.people
            for member in self.missing_members(seat)
            if not self._labels(seat)[member].startswith(LABEL)
        ]
        if pad == KEYBOARD_MOUSE or not lost:
            return False
        seat, member = lost[0]
        self.seat_member(seat, member, pad)
        self.app.audio.play("join")
        self.app.announce(_("{name} is back.", name=self.match.players[seat].members[member].name))
        return True

    def last_device(self, seat: int) -> Device | None:
        """The one that the seat's first person had before a computer took over, if that is still here."""
        label = self.match.seating[seat]
        if phone := self.app.phones.with_label(label):
            return phone.device
        here = KEYBOARD_MOUSE, *self.app.devices.pads
        return next((device for device in here if self.app.devices.label(device) == label), None)

    def hand_over(self, seat: int) -> None:
        """For good, and to another person. The game then waits for any device to take the seat."""
        self.devices[seat] = None
        self.match.seating[seat] = _HANDED_OVER
        self.match.save()

    def is_handed_over(self, seat: int) -> bool:
        return self.match.seating[seat] == _HANDED_OVER

    def wants_a_name(self, seat: int) -> bool:
        """Whether whoever takes the seat plays as themselves."""
        return self.match.players[seat].is_rival or self.is_handed_over(seat)

    def people_for(self, seat: int) -> list[Person]:
        """Those of the family who have no other seat."""
        playing = self._names_beside(seat)
        return [person for person in self.app.book.family.people if person.name not in playing]

    def seat_latecomer(self, seat: int, device: Device, typed: str) -> str | None:
        """With the piece that the seat has. Returns why the name will not do, if it will not."""
        match, book = self.match, self.app.book
        others = self._names_beside(seat)
        try:
            name = name_meant(typed, [*book.family.names, *others])
        except BadName as bad:
            return str(bad)
        if name in others:
            return _("Someone already has that name.")
        piece = match.players[seat].piece
        known = book.family.person(name)
        person = book.remember(known.as_player if known else Player(name, piece, language=language()))
        book.save()
        match.players[seat] = replace(person, piece=piece, head_start=match.players[seat].head_start)
        self.app.phones.note_owner(device, person)
        self.seat_person(seat, device)
        return None

    def seat_computer(self, seat: int, level: Level = "normal") -> None:
        self.devices[seat] = None
        self.match.seat(seat, level)

    def players_by_device(self) -> dict[Device | None, Player]:
        players = self.match.players
        partners = zip(self.partners, players, strict=True)
        found = {device: player.members[-1] for device, player in partners if player.partner}
        return found | dict(zip(self.devices, players, strict=True))

    def note_seating(self) -> None:
        for labels, devices in (self.match.seating, self.devices), (self.match.partner_seating, self.partners):
            for seat, device in enumerate(devices):
                if device is not None and (label := self.app.phones.label(device)):
                    labels[seat] = label
                elif device is not None and self.app.devices.is_connected(device):
                    labels[seat] = self.app.devices.label(device)

    def all_can_bid_at_once(self) -> bool:
        devices = [device for seat in self.match.people for device in set(self.devices_of(seat)) or [None]]
        return len(set(devices)) == len(devices) > 0

    def rumble(self, seat: int, strength: float) -> None:
        if seat >= 0 and self.app.settings.rumble:
            for device in self.devices_of(seat):
                self.app.devices.rumble(device, strength, 220)

    def _labels(self, seat: int) -> tuple[str, str]:
        return self.match.seating[seat], self.match.partner_seating[seat]

    def _names_beside(self, seat: int) -> list[str]:
        others = [player for other, player in enumerate(self.match.players) if other != seat]
        return [each.name for player in others for each in player.members or [player]]

    def _is_gone(self, device: Device | None) -> bool:
        if phone := self.app.phones.of(device):
            return phone.is_gone
        return device is None or not self.app.devices.is_connected(device)

    def _is_needed(self, seat: int) -> bool:
        if not self.phones_of(seat):
            return True
        pressing = next(filter(is_pressing, self.match.decisions(seat)), None)
        return not self.match.showing and pressing is not None and pressing["deadline"] is None
