"""Where the pieces go: how often each square is landed on while it is open, and how often each side road is taken."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from game.engine import AnyEvent, Board, Game, Move
from game.engine.events import Moved
from game.engine.moves import Go, Roll
from game.engine.roads import Conditions, Path
from game.engine.rules.routes import routes_on_offer
from game.engine.rules.shutting import conditions
from game.engine.steps import Routing

RoadEnds = tuple[int, int]


@dataclass(slots=True)
class Traffic:
    rolls: Counter[Conditions] = field(default_factory=Counter)
    landings: Counter[tuple[Conditions, int]] = field(default_factory=Counter)
    offered: Counter[RoadEnds] = field(default_factory=Counter)
    """The choices that had both a way along the road and a way that kept off it."""
    taken: Counter[RoadEnds] = field(default_factory=Counter)

    def merge(self, other: "Traffic") -> None:
        self.rolls += other.rolls
        self.landings += other.landings
        self.offered += other.offered
        self.taken += other.taken

    def play(self, game: Game, move: Move) -> list[AnyEvent]:
        """Plays the move, and counts it."""
        now = conditions(game.state)
        if isinstance(move, Roll):
            self.rolls[now] += 1
        elif isinstance(move, Go):
            self._count_choice(game, move)
        events = game.play(move)
        self.landings.update((now, event.square) for event in events if isinstance(event, Moved))
        return events

    def _count_choice(self, game: Game, move: Go) -> None:
        state, step = game.state, game.step
        assert isinstance(step, Routing)
        origin = state.square[move.seat]
        roads = {route.square: _side_roads(state.board, origin, route.path) for route in routes_on_offer(state, step)}
        avoidable = set.union(*roads.values()) - set.intersection(*roads.values())
        self.offered.update(avoidable)
        self.taken.update(avoidable & roads[move.square])

    def report(self, board: Board) -> dict[str, Any]:
        rates = [self._landings_a_roll(board, square) for square in range(board.size)]
        average = sum(rates) / len(rates)
        rarest = rates.index(min(rates))
        return {
            "rarest_square": {"number": rarest, "against_average": rates[rarest] / average if average else None},
            "side_roads": [
                {"from": start, "to": end, "taken": self.taken[start, end] / count}
                for (start, end), count in sorted(self.offered.items())
            ],
        }

    def _landings_a_roll(self, board: Board, square: int) -> float:
        """While open roads lead there."""
        is_open = [now for now in self.rolls if square in board.track.reachable(now)]
        return sum(self.landings[now, square] for now in is_open) / max(sum(self.rolls[now] for now in is_open), 1)


def _side_roads(board: Board, origin: int, path: Path) -> set[RoadEnds]:
    return {(start, end) for start, end in pairwise((origin, *path)) if end != board.track.ahead(start)}
