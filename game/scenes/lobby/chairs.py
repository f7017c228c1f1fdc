"""Who sits where in the lobby, as the TV and the phones both change it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, count
from typing import Any, Final

from game.bots.styles import Level
from game.engine.printed import MAX_PLAYERS, MIN_PLAYERS
from game.input.actions import Device
from game.present.palette import PIECES
from game.storage.family import Family, Person
from game.storage.ids import new_id
from game.storage.records import Partner, Piece, Player
from game.wording import names

HEAD_STARTS: Final = (0, 250, 500, 1000, 1500)
FULL_TABLE: Final = 3
"""One player alone gets computers up to this many seats."""


@dataclass(eq=False)
class Chair:
    player: Player
    device: Device | None
    named: bool = False
    """If not, the name follows the piece."""
    id: str = field(default_factory=new_id)
    """What a phone's buttons call it, since its name and its piece can change."""
    partner: "Chair | None" = None
    """The second person of a team. They keep their own piece, for when the team splits."""

    @property
    def members(self) -> list["Chair"]:
        return [self, self.partner] if self.partner else [self]

    @property
    def devices(self) -> list[Device]:
        return [member.device for member in self.members if member.device is not None]

    @property
    def seated(self) -> Player:
        """The player as the match gets it, with the partner."""
        if self.partner is None:
            return self.player
        second = self.partner.player
        return replace(self.player, partner=Partner(second.name, second.person, second.language))

    def next_level(self) -> None:
        self.player = replace(self.player, computer=names.NEXT_LEVEL[self.player.computer])

    def cycle(self, key: str, values: Sequence[Any]) -> None:
        value = getattr(self.player, key)
        place = values.index(value) + 1 if value in values else 0
        following = values[place % len(values)]
        self.player = replace(self.player, **{key: following})


class Chairs(list[Chair]):
    computers_level: Level = "normal"
    """Of those that join from now on."""

    def change_usual_level(self, level: Level) -> None:
        """Computers that are at the old one follow."""
        for chair in self:
            if chair.player.computer == self.computers_level:
                chair.player = replace(chair.player, computer=level)
        self.computers_level = level

    @property
    def missing(self) -> int:
        return FULL_TABLE - len(self) if len(self) < MIN_PLAYERS else 0

    def of(self, device: Device) -> Chair | None:
        """The chair at the table, also for the second of a team."""
        return next((chair for chair in self if device in chair.devices), None)

    @property
    def everyone(self) -> list[Chair]:
        return [member for chair in self for member in chair.members]

    @property
    def are_all_peoples(self) -> bool:
        return len(self) == MAX_PLAYERS and all(chair.device is not None for chair in self)

    def open_to(self, joiner: Chair | None = None) -> list[Chair]:
        """The people who could be teamed up with."""
        return [chair for chair in self if chair is not joiner and chair.device is not None and not chair.partner]

    def team_up(self, joiner: Chair, host: Chair) -> None:
        """The joiner gives up their own chair, if they have one."""
        if joiner in self:
            self.remove(joiner)
        host.partner = joiner
        self.name_after_pieces()

    def add_partner(self, host: Chair, device: Device) -> Chair:
        pieces = [member.player.piece for member in self.everyone]
        newcomer = Chair(names.named_after(min(PIECES, key=pieces.count), None), device)
        self.team_up(newcomer, host)
        return newcomer

    def split(self, chair: Chair) -> None:
        """The partner gets a chair, unless people have them all."""
        partner = chair.partner
        if partner is None or (own := self.join(partner.device)) is None:
            return
        chair.partner = None
        wanted, partner.player = partner.player.piece, replace(partner.player, piece=own.player.piece)
        self[-1] = partner
        if all(other.player.piece != wanted for other in self):
            partner.player = replace(partner.player, piece=wanted)
        self.name_after_pieces()

    def leave(self, member: Chair) -> None:
        """A teammate who stays keeps the chair and its piece."""
        for place, chair in enumerate(self):
            if chair.partner is member:
                chair.partner = None
            elif chair is member and chair.partner:
                self[place], chair.partner = chair.partner, None
                self[place].player = replace(self[place].player, piece=chair.player.piece)
        if member in self:
            self.remove(member)
        self.name_after_pieces()

    def unused_piece(self) -> Piece:
        return next(piece for piece in PIECES if all(chair.player.piece != piece for chair in self))

    def join(self, device: Device | None) -> Chair | None:
        """None for a device is a computer. At a full table a computer makes room, if there is one."""
        if len(self) == MAX_PLAYERS:
            computers = [chair for chair in self if chair.device is None]
            if not computers or device is None:
                return None
            self.remove(computers[-1])
        self.append(
            Chair(names.named_after(self.unused_piece(), self.computers_level if device is None else None), device)
        )
        self.name_after_pieces()
        return self[-1]

    @property
    def given_names(self) -> list[str]:
        """A name that only comes with a piece gives way to a person who wants it."""
        return [chair.player.name for chair in self.everyone if chair.named]

    def called(self, name: str) -> Chair | None:
        return next((chair for chair in self.everyone if chair.named and chair.player.name == name), None)

    def rename(self, chair: Chair, name: str, remembered: Person | None) -> None:
        chair.named = True
        if remembered and chair not in self:  # a partner's piece is not on the board
            chair.player = remembered.as_player
        elif remembered and not chair.player.computer:
            chair.player = replace(remembered.as_player, piece=chair.player.piece)
            self.pick_piece(chair, remembered.piece)
        else:
            chair.player = replace(chair.player, name=name, hat=None, person=None)
        self.name_after_pieces()

    def keeper_of(self, piece: Piece, but: Chair | None = None) -> Chair | None:
        """Whoever has the piece and will not give it up. A chair with no name yet gives it up."""
        return next((chair for chair in self if chair is not but and chair.named and chair.player.piece == piece), None)

    def pick_piece(self, chair: Chair, piece: Piece) -> None:
        if self.keeper_of(piece, but=chair):
            return
        for other in self:
            if other is not chair and other.player.piece == piece:
                other.player = replace(other.player, piece=chair.player.piece)
        chair.player = replace(chair.player, piece=piece)
        self.name_after_pieces()

    def put_on_hats(self, family: Family) -> None:
        """Someone who is known by their piece's name never picks it, and would else sit down bareheaded."""
        for chair in self:
            person = None if chair.named or chair.player.computer else family.person(chair.player.name)
            if person and chair.player.hat is None:
                chair.player = replace(chair.player, hat=person.hat)

    def name_after_pieces(self) -> None:
        """With a number, if someone has taken that name."""
        taken = {name.casefold() for name in self.given_names}
        for chair in [*self, *(chair.partner for chair in self if chair.partner)]:
            if not chair.named:
                usual = names.named_after(chair.player.piece, chair.player.computer).name
                choices = chain([usual], (f"{usual} {number}" for number in count(2)))
                name = next(name for name in choices if name.casefold() not in taken)
                chair.player = replace(chair.player, name=name)
                taken.add(name.casefold())
