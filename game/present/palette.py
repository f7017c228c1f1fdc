"""The colours and emblems of players and groups. Nothing is told by colour alone, so each has a picture too."""

from collections.abc import Collection
from itertools import cycle
from typing import Final, NamedTuple, get_args

from game.render.pictures import has_art
from game.storage.islands import Island
from game.storage.records import Piece
from game.ui.theme import FOAM, ink_on, readable

PIECES: Final[tuple[Piece, ...]] = get_args(Piece)
PIECE_COLOURS: Final[dict[Piece, str]] = {
    "crab": "#F0503C", "parrot": "#2E86F0", "turtle": "#12B888", "pineapple": "#FFC21F", "octopus": "#A55BE0",
    "toucan": "#FF8A1F",
}  # fmt: skip
_GROUP_COLOURS: Final = {
    "brown": "#5A3A28", "sky": "#BFEBFA", "pink": "#FFCBE4", "orange": "#FFD5B8", "red": "#701532", "yellow": "#FFF6B8",
    "green": "#0F4638", "blue": "#1A2468",
}  # fmt: skip
"""Players have the vivid colours, so groups are either pale or deep."""


def piece_colour(piece: Piece) -> str:
    return readable(PIECE_COLOURS[piece])


class _GroupLook(NamedTuple):
    """Each part is the name of one of the standard groups."""

    colour: str
    emblem: str


def _looks_of(groups: Collection[str]) -> dict[str, _GroupLook]:
    """A group with a name of its own gets a look that no standard group of this island has."""
    names = list(_GROUP_COLOURS)
    spare = [_GroupLook(name, name) for name in names if name not in groups]
    # Beyond eight groups the colours come round again, each with another emblem.
    for shift in range(1, len(names)):
        spare += map(_GroupLook, names, names[shift:] + names[:shift])
    next_spare = cycle(spare)
    return {group: _GroupLook(group, group) if group in names else next(next_spare) for group in groups}


class SquareStyles:
    """The colour and the icon of each square of an island."""

    def __init__(self, island: Island) -> None:
        board = island.board
        looks = _looks_of(board.groups)
        self.colours: list[str] = []
        self.icons: list[str] = []
        self.tints: list[str | None] = []
        self.architecture = {
            site: island.styles.get(site) or looks[board.squares[site].group].emblem for site in board.sites
        }
        """The style that each site builds in."""
        for number, square in enumerate(board.squares):
            if square.kind == "site":
                look = looks[square.group]
                colour = readable(island.colours.get(square.group) or _GROUP_COLOURS[look.colour])
                self.colours.append(colour)
                self.icons.append(f"emblems/{look.emblem}")
                self.tints.append(ink_on(colour))
            else:
                own = f"squares/{island.icons.get(number)}"
                self.colours.append(FOAM)
                self.icons.append(own if has_art(own) else f"squares/{square.kind}")
                self.tints.append(None)
