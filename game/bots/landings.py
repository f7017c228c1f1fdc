"""Where a piece's next roll will take it, if its player steers clear of the dearer bill."""

from collections import Counter
from functools import cache
from typing import Final, NamedTuple

from game.bots.odds import STEP_CHANCES
from game.engine import State
from game.engine.luck import NEWS, ROLLS, pips_of
from game.engine.rules.rent import landing_cost
from game.engine.rules.routes import Route, dice_for_a_ticket, routes_from
from game.engine.rules.treasure import treasure_on

WORTH_A_TICKET: Final = 100
"""The least that a player is expected to spend a ticket to save."""

Rolls = tuple[tuple[int, float], ...]
"""Pairs of pips and a chance."""
DOUBLES: Final[Rolls] = tuple(
    (first + second, 1 / len(ROLLS)) for first, second in ROLLS if first == second and first != NEWS
)


class Landing(NamedTuple):
    chance: float
    pips: int
    route: Route


def next_landings(state: State, seat: int, origin: int | None = None, rolls: Rolls = STEP_CHANCES) -> list[Landing]:
    """From where the piece stands, or from `origin`. One square can come up several times."""
    origin = state.square[seat] if origin is None else origin

    @cache
    def bill(square: int) -> int:
        return landing_cost(state, seat, square)

    coinage = state.board.coinage
    ticket = coinage.of(WORTH_A_TICKET)

    def burden(route: Route) -> int:
        found = treasure_on(state, route.path) * coinage.cash_per_token
        return bill(route.square) + (ticket if route.ticket else 0) - found

    landings = []
    for pips, chance in rolls:
        whole_roll = routes_from(state, origin, pips)
        usual = whole_roll[0] if len(whole_roll) == 1 else min(whole_roll, key=burden)
        if not state.tickets[seat] or burden(usual) <= ticket:
            landings.append(Landing(chance, pips, usual))
            continue
        for dice, share in _dice_that_make(pips):
            routes = routes_from(state, origin, pips, dice_for_a_ticket(state, seat, *dice))
            landings.append(Landing(chance * share, pips, min(routes, key=burden)))
    return landings


@cache
def _dice_that_make(pips: int) -> tuple[tuple[tuple[int, int], float], ...]:
    """Each roll of so many pips, with its share of them. Where the order of the dice changes nothing, two are one."""
    rolls = Counter(dice if dice[0] == NEWS else (max(dice), min(dice)) for dice in ROLLS if pips_of(*dice) == pips)
    return tuple((dice, count / rolls.total()) for dice, count in rolls.items())
