"""Where the next roll may lead: each square's chance, and what landing there would cost."""

from game.engine import State
from game.engine.board import CASINO, DEED_KINDS
from game.engine.luck import WAYS_TO_MOVE
from game.engine.rules.rent import rent
from game.engine.steps import BANK


def within_reach(state: State, seat: int) -> dict[int, tuple[float, int]]:
    """For a piece that is free to move. A casino counts at its worst."""
    reach = {}
    for steps, ways in WAYS_TO_MOVE.items():
        square = (state.square[seat] + steps) % state.board.size
        printed, cost = state.board.squares[square], 0
        if printed.kind == "tax":
            cost = printed.price
        elif printed.kind in DEED_KINDS and state.owner[square] not in (BANK, seat):
            cost = rent(state, square, steps, wheel=6 if state.level[square] == CASINO else 4)
        reach[square] = ways / 36, cost
    return reach
