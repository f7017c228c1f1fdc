"""Who sits where in the lobby, as the TV and the phones both change it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, count
from typing import Any, Final

from game.bots.styles import Level
from game.engine.printed import MAX_PLAYERS, MIN_PLAYERS
from game.input.actions import Device
from game.present.palette import PIECES
from game.storage.family import Person
from game.storage.ids import new_id
from game.storage.records import Piece, Player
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
        return next((chair for chair in self if chair.device == device), None)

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
        return [chair.player.name for chair in self if chair.named]

    def called(self, name: str) -> Chair | None:
        return next((chair for chair in self if chair.named and chair.player.name == name), None)

    def rename(self, chair: Chair, name: str, remembered: Person | None) -> None:
        chair.named = True
        if remembered and not chair.player.computer:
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

    def name_after_pieces(self) -> None:
        """With a number, if someone has taken that name."""
        taken = {name.casefold() for name in self.given_names}
        for chair in self:
            if not chair.named:
                usual = names.named_after(chair.player.piece, chair.player.computer).name
                choices = chain([usual], (f"{usual} {number}" for number in count(2)))
                name = next(name for name in choices if name.casefold() not in taken)
                chair.player = replace(chair.player, name=name)
