"""A finished game, played again from its moves."""

from collections import deque
from dataclasses import replace

from game.engine import Game, Move, parse_move
from game.match.table import Table
from game.storage.records import Record


class Replay(Table):
    def __init__(self, record: Record) -> None:
        players = [replace(player, computer=player.computer or "normal") for player in record.summary.players]
        island = record.layout.island(record.start.board)
        super().__init__(island, Game(record.start.copy()), players, record.seed, show_score=True)
        self.length = len(record.moves)
        self.to_come = deque(parse_move(text) for text in record.moves)
        self.paused = False
        self._steps_granted = 0

    @property
    def stuck(self) -> bool:
        """Whether the record cannot go on, because a rule has been corrected since it was played."""
        return not self.game.is_over and not (self.to_come and self.game.is_legal(self.to_come[0]))

    def step(self) -> None:
        """Pause, and let one more move be played."""
        self.paused, self._steps_granted = True, 1

    def next_move(self) -> Move | None:
        if self.game.is_over or self.stuck or (self.paused and not self._steps_granted):
            return None
        self._steps_granted = 0
        return self.to_come.popleft()
