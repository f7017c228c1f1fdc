"""Who sits where in the lobby, as the TV and the phones both change it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Final

from game.engine.printed import MAX_PLAYERS, MIN_PLAYERS
from game.input.actions import Device
from game.present.palette import PIECES
from game.storage.family import Person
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

    def take_piece(self, piece: Piece) -> None:
        name = self.player.name if self.named else names.named_after(piece, self.player.computer).name
        self.player = replace(self.player, name=name, piece=piece)

    def next_level(self) -> None:
        self.player = replace(self.player, computer=names.NEXT_LEVEL[self.player.computer])

    def cycle(self, key: str, values: Sequence[Any]) -> None:
        value = getattr(self.player, key)
        place = values.index(value) + 1 if value in values else 0
        following = values[place % len(values)]
        self.player = replace(self.player, **{key: following})


class Chairs(list[Chair]):
    @property
    def missing(self) -> int:
        return FULL_TABLE - len(self) if len(self) < MIN_PLAYERS else 0

    def of(self, device: Device) -> Chair | None:
        return next((chair for chair in self if chair.device == device), None)

    def join(self, device: Device | None) -> Chair | None:
        """None for a device is a computer. At a full table a computer makes room, if there is one."""
        if len(self) == MAX_PLAYERS:
            computers = [chair for chair in self if chair.device is None]
            if not computers or device is None:
                return None
            self.remove(computers[-1])
        piece = next(piece for piece in PIECES if all(chair.player.piece != piece for chair in self))
        self.append(Chair(names.named_after(piece, "normal" if device is None else None), device))
        return self[-1]

    def is_taken(self, name: str, but: Chair | None = None) -> bool:
        return any(chair is not but and chair.player.name == name for chair in self)

    def rename(self, chair: Chair, name: str, remembered: Person | None) -> None:
        chair.named = True
        if remembered and not chair.player.computer:
            chair.player = replace(remembered.as_player, piece=chair.player.piece)
            self.pick_piece(chair, remembered.piece)
        else:
            chair.player = replace(chair.player, name=name, hat=None)

    def keeper_of(self, piece: Piece, but: Chair) -> Chair | None:
        """Whoever has the piece and will not give it up. A chair with no name yet gives it up."""
        return next((chair for chair in self if chair is not but and chair.named and chair.player.piece == piece), None)

    def pick_piece(self, chair: Chair, piece: Piece) -> None:
        if self.keeper_of(piece, but=chair):
            return
        for other in self:
            if other is not chair and other.player.piece == piece:
                other.take_piece(chair.player.piece)
        chair.take_piece(piece)
