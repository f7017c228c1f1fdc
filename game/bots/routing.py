"""Choosing among the squares on offer: what each brings, against what a ticket may bring later."""

from typing import Final

from game.bots.bidding import gain_from_buying
from game.bots.chances import arrest_worth, bill_worth, landing_worth
from game.bots.landings import next_landings
from game.bots.nature import nature_worth
from game.bots.odds import WHEEL_NUMBERS
from game.bots.worth import Appraiser
from game.engine.board import CASINO, DEED_KINDS
from game.engine.house_rules import MOST_TICKETS
from game.engine.moves import Go
from game.engine.roads import laps
from game.engine.rules.rent import landing_cost
from game.engine.rules.roles import salary
from game.engine.rules.routes import Route, routes_on_offer
from game.engine.rules.shutting import shut_by
from game.engine.steps import BANK, Routing

STORY: Final = 60
"""About what Chance or Lucky Dip brings."""
ROUNDS_A_TICKET: Final = 3
"""About how long a ticket waits for a good use."""


def best_route(appraiser: Appraiser, seat: int, routing: Routing) -> Go:
    worths = route_worths(appraiser, seat, routing)
    return Go(seat, max(worths, key=lambda route: worths[route]).square)


def route_worths(appraiser: Appraiser, seat: int, routing: Routing) -> dict[Route, float]:
    worths = {}
    for route in routes_on_offer(appraiser.state, routing):
        worth = _square_worth(appraiser, seat, route.square) + _progress_worth(appraiser, seat, route)
        worth += nature_worth(appraiser, seat, route.path)
        if route.ticket:
            worth -= ticket_worth(appraiser, seat, route)
        if appraiser.style.looks_ahead and appraiser.outlook.rounds_left > 1:
            worth += _next_roll_worth(appraiser, seat, route.square)
        worths[route] = worth
    return worths


def _square_worth(appraiser: Appraiser, seat: int, square: int) -> float:
    state = appraiser.state
    kind, owner = state.board.squares[square].kind, state.owner[square]
    if shut_by(state, square):
        return 0
    if kind in DEED_KINDS and owner == BANK:
        can_pay = state.cash[seat] >= state.board.squares[square].price
        return max(gain_from_buying(appraiser, seat, square), 0) if can_pay else 0
    if kind in ("chance", "luck"):
        return STORY * appraiser.outlook.k
    if kind == "go_to_jail":
        return arrest_worth(appraiser, seat, square)
    if state.level[square] == CASINO:
        bills = [landing_cost(state, seat, square, wheel=wheel) for wheel in WHEEL_NUMBERS]
        return sum(bill_worth(appraiser, seat, seat, owner, bill) for bill in bills) / len(bills)
    return landing_worth(appraiser, seat, seat, square, state.pips)


def _progress_worth(appraiser: Appraiser, seat: int, route: Route) -> float:
    """The salaries on the way, and the part of the next one that it comes nearer to, if that comes in time."""
    state, outlook = appraiser.state, appraiser.outlook
    salaries: float = laps(route.path)
    if outlook.rounds_left > 1:
        salaries = outlook.odds.steps_gained(state.square[seat], route.path) / outlook.odds.lap
    return salaries * salary(state, seat) * appraiser.cash_worth(seat)


def ticket_worth(appraiser: Appraiser, seat: int, route: Route) -> float:
    """The last one in hand is kept for a large bill or a good deed. One of many, or one near the end, is cheap."""
    state, outlook = appraiser.state, appraiser.outlook
    held = state.tickets[seat]
    if held == MOST_TICKETS and laps(route.path):  # START would give it straight back
        return 0
    in_time = min(max(outlook.rounds_left - 0.5, 0) / (ROUNDS_A_TICKET * held), 1)
    stake = appraiser.style.ticket + appraiser.style.ticket_dread * outlook.worst_rent(seat)
    return stake * in_time / held


def _next_roll_worth(appraiser: Appraiser, seat: int, origin: int) -> float:
    if appraiser.state.board.is_changeable and not appraiser.state.rolls_again:
        appraiser = appraiser.next_round
    return sum(
        chance * landing_worth(appraiser, seat, seat, route.square, pips)
        for chance, pips, route in next_landings(appraiser.state, seat, origin)
    )
