"""Rules 42 and 45: the squares on which a move by the dice may end, and the choice among them."""

from typing import NamedTuple

from game.engine.luck import NEWS
from game.engine.moves import Go
from game.engine.refusals import Refusal
from game.engine.roads import Path
from game.engine.rules.money import change_tickets
from game.engine.rules.shutting import conditions
from game.engine.rules.track import advance
from game.engine.state import State
from game.engine.steps import Routing


class Route(NamedTuple):
    path: Path
    ticket: bool = False
    """Whether it costs one."""

    @property
    def square(self) -> int:
        return self.path[-1]


def dice_for_a_ticket(state: State, seat: int, first: int, second: int) -> tuple[int, ...]:
    """The dice that this seat may move by alone, the higher first."""
    may_spend = state.rules.tickets and state.tickets[seat] and state.jail[seat] is None
    if not may_spend or first in (second, NEWS):
        return ()
    return max(first, second), min(first, second)


def routes_from(state: State, origin: int, pips: int, dice: tuple[int, ...] = ()) -> list[Route]:
    """One for each square on offer. The first is the whole roll along main roads."""
    track, now = state.board.track, conditions(state)
    prize = state.treasure.square if state.treasure else None
    routes = {square: Route(path) for square, path in track.reach(origin, pips, now, prize).items()}
    for die in dice:
        for square, path in track.reach(origin, die, now, prize).items():
            routes.setdefault(square, Route(path, ticket=True))
    return list(routes.values())


def routes_on_offer(state: State, routing: Routing) -> list[Route]:
    return routes_from(state, state.square[state.turn], state.pips, routing.dice)


def set_off(state: State, dice: tuple[int, ...] = ()) -> None:
    """Moves the piece on turn by its roll, or asks where to."""
    routing = Routing(dice)
    routes = routes_on_offer(state, routing)
    if len(routes) == 1:
        advance(state, routes[0].path)
    else:
        state.stack.append(routing)


def route_to(state: State, square: int) -> Route | None:
    """Among those that the game waits for a choice between."""
    routing = state.stack[-1]
    assert isinstance(routing, Routing)
    return next((route for route in routes_on_offer(state, routing) if route.square == square), None)


def check_go(state: State, move: Go) -> Refusal | None:
    return None if route_to(state, move.square) else Refusal("out_of_reach")


def go(state: State, move: Go) -> None:
    route = route_to(state, move.square)
    assert route is not None
    state.stack.pop()
    if route.ticket:
        change_tickets(state, move.seat, -1)
    advance(state, route.path)
