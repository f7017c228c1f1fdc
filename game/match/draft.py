"""Building, selling and mortgaging on paper, before any of it is played."""

from collections.abc import Iterable

from game.engine import Game, Move, Refusal, State, moves
from game.engine.board import Building
from game.engine.rules.building import HOUSES_IN_HOTEL
from game.engine.rules.preview import Managing, preview


class Draft:
    def __init__(self, game: Game, planned: Iterable[Move] = ()) -> None:
        self.moves: list[Managing] = []
        self._positions = [game.state]
        self._marks: list[int] = []
        for move in planned:
            if isinstance(move, Managing) and not self.check(move):
                self.add(move)

    @property
    def state(self) -> State:
        """The position as it would be."""
        return self._positions[-1]

    def check(self, move: Managing) -> Refusal | None:
        return Game(self.state).check(move)

    def add(self, *batch: Managing) -> None:
        """Add legal moves, which one `undo` takes back together."""
        self._marks.append(len(self.moves))
        for move in batch:
            self.moves.append(move)
            self._positions.append(preview(self.state, move))

    def undo(self) -> None:
        mark = self._marks.pop()
        del self.moves[mark:], self._positions[mark + 1 :]

    def level_up(self, seat: int, sites: tuple[int, ...]) -> list[moves.Build] | Refusal:
        """One more house, or a hotel, on each of the lowest sites of a group; or why that cannot be done."""
        state = self.state
        lowest = min(state.level[site] for site in sites)
        kind: Building = "hotel" if lowest == HOUSES_IN_HOTEL else "house"
        batch = [moves.Build(seat, site, kind) for site in sites if state.level[site] == lowest]
        for move in batch:
            if refusal := Game(state).check(move):
                return refusal
            state = preview(state, move)
        return batch
