"""When the tense music plays. It is judged once a round, so that the music does not keep changing."""

from typing import Final

from game.engine.luck import WAYS_TO_MOVE
from game.match import GameView

CLOSING_ROUNDS: Final = 2
CLOSE_RACE: Final = 0.1
"""The gap between the first two, as a share of the leader's score."""
REAL_DANGER: Final = 1 / 6
"""The chance that a player's next roll ruins them."""
CALM_ROUNDS: Final = 5
"""After a round of danger. A danger that lasts is no longer news."""


class Tension:
    def __init__(self, view: GameView) -> None:
        self.is_high = False
        self._calm_until = 0
        self.judge(view, view.round)

    def judge(self, view: GameView, round: int) -> None:
        is_dangerous = round > self._calm_until and any(
            _chance_of_ruin(view, seat) >= REAL_DANGER for seat in view.seats
        )
        if is_dangerous:
            self._calm_until = round + CALM_ROUNDS
        self.is_high = is_dangerous or _is_close_finish(view, round)


def _is_close_finish(view: GameView, round: int) -> bool:
    limit = view.rules.round_limit
    if limit is None or limit - round >= CLOSING_ROUNDS:
        return False
    best, second = sorted(view.scores(), reverse=True)[:2]
    return best - second <= best * CLOSE_RACE


def _chance_of_ruin(view: GameView, seat: int) -> float:
    """A roll that leaves a safe road to take ruins nobody."""
    if view.rules.mercy or view.jail[seat] is not None:
        return 0
    means = view.can_raise(seat)
    ways_to_ruin = 0
    for pips, ways in WAYS_TO_MOVE.items():
        routes = view.routes_from(view.square[seat], pips)
        if all(view.landing_cost(seat, route.square, pips, wheel=6) > means for route in routes):
            ways_to_ruin += ways
    return ways_to_ruin / 36
