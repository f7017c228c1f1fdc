"""The computer players of a match, and how long each pauses so that people can follow."""

from collections.abc import Sequence
from typing import Final

from game.bots import Bot
from game.bots.turns import next_move
from game.engine import Game, Move, steps
from game.match.history import Entry
from game.storage.records import Player

_PAUSES: Final[dict[type[steps.Step], float]] = {
    steps.ForSale: 0.15, steps.Auction: 0.5, steps.Claims: 0.6, steps.Choosing: 0.2, steps.Plea: 0.8,
    steps.SealedAuction: 0.3, steps.Picking: 0.5,
}  # fmt: skip
_AMONG_THEMSELVES: Final = 0.12


class Computers:
    """Every seat has one that follows the game, ready for when it is asked to take over."""

    def __init__(self, players: Sequence[Player], seed: int, junior: bool = False) -> None:
        self._players, self._seed, self._junior = players, seed, junior
        self.bots: list[Bot] = []
        self.start_again([])

    def start_again(self, entries: Sequence[Entry]) -> None:
        """Remember just these moves."""
        self.bots = [
            Bot(player.computer or "normal", seat, self._seed, offers=not self._junior, mortgages=not self._junior)
            for seat, player in enumerate(self._players)
        ]
        for entry in entries:
            self.observe(entry)

    def observe(self, entry: Entry) -> None:
        game = Game(entry.after)
        for bot in self.bots:
            bot.observe(game, entry.events)

    def pause(self, step: steps.Step) -> float:
        if isinstance(step, steps.Auction) and all(self._players[seat].computer for seat in step.bidders):
            return _AMONG_THEMSELVES
        return _PAUSES.get(type(step), 0.0)

    def move(self, game: Game) -> Move | None:
        return next_move(game, [bot if self._players[bot.seat].computer else None for bot in self.bots])
