"""Where the next roll may lead: each square's chance, and what landing there would cost."""

from game.engine.luck import WAYS_TO_MOVE
from game.match import GameView


def within_reach(view: GameView, seat: int) -> dict[int, tuple[float, int]]:
    """For a piece that is free to move. A casino counts at its worst."""
    reach: dict[int, tuple[float, int]] = {}
    for pips, ways in WAYS_TO_MOVE.items():
        for route in view.routes_from(view.square[seat], pips):
            by_other_rolls = reach.get(route.square, (0.0, 0))[0]
            reach[route.square] = by_other_rolls + ways / 36, view.landing_cost(seat, route.square, pips, wheel=6)
    return reach


def figures_ahead(view: GameView, seat: int) -> set[int]:
    """The squares whose price or rent the next roll may make the seat pay."""
    return {square for square in within_reach(view, seat) if view.owner[square] != seat}
