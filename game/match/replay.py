"""A finished game, played again from its moves."""

from dataclasses import replace

from game.engine import Game, Move, parse_move
from game.match.match import Match
from game.storage.records import Record


class Replay(Match):
    """A match in which the record makes every seat's moves."""

    def __init__(self, record: Record) -> None:
        players = [replace(player, computer=player.computer or "normal") for player in record.summary.players]
        island = record.layout.island(record.start.board)
        super().__init__(island, Game(record.start.copy()), players, record.seed, show_score=True)
        self.script = [parse_move(text) for text in record.moves]
        self.paused = False
        self._step_to = 0

    @property
    def played(self) -> int:
        return len(self.history.moves)

    @property
    def stuck(self) -> bool:
        """Whether the record cannot go on, because a rule has been corrected since it was played."""
        coming = self.script[self.played : self.played + 1]
        return not self.game.is_over and not (coming and self.game.is_legal(coming[0]))

    def step(self) -> None:
        """Pause, and let one more move be played."""
        self.paused, self._step_to = True, self.played + 1

    def next_move(self) -> Move | None:
        if self.game.is_over or self.stuck or (self.paused and self.played >= self._step_to):
            return None
        return self.script[self.played]
