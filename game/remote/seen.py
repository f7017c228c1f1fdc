"""A game as one seat's phone is shown it: no further than the TV has come."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engine import State
from game.engine.board import BARE, HOTEL, MORTGAGED, building_at
from game.i18n import _, counted
from game.match import Match
from game.remote.page import Chip
from game.wording import names
from game.wording.narration import Narrator


@dataclass(frozen=True)
class Looks:
    """The colours and pictures of the TV."""

    squares: Sequence[Chip]
    players: Sequence[str]


@dataclass(frozen=True)
class Seen:
    match: Match
    seat: int
    state: State
    """As shown."""
    idle: bool
    looks: Looks

    @property
    def narrator(self) -> Narrator:
        return Narrator(self.state, [player.name for player in self.match.players])

    def piece(self, seat: int) -> Chip:
        return Chip(f"pieces/{self.match.players[seat].piece}", self.looks.players[seat])


def condition(state: State, deed: int) -> str:
    level = state.level[deed]
    if level in (BARE, MORTGAGED):
        return _("Mortgaged") if level == MORTGAGED else ""
    return (
        counted("{count} house", "{count} houses", level)
        if level < HOTEL
        else _(names.BUILDING_NAMES[building_at(level)])
    )
