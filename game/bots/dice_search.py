"""The expert's chance of winning, averaged over the coming rolls.

Each seat's roll is followed to the bill that it brings. One that ruins the seat ends the game. For each of the heaviest
others, the seat pays, selling and mortgaging if it must, and the network judges what is left. The lighter ones are paid
at their average. The rolls' effects are added up, so the work grows with their number and not with their combinations.
"""

from collections.abc import Iterable
from typing import Final, NamedTuple

from game.background import give_way
from game.bots.landings import DOUBLES, next_landings
from game.bots.odds import NO_LUCK, STEP_CHANCES, WHEEL_NUMBERS
from game.bots.outlook import Outlook
from game.bots.prospects import judge
from game.bots.raising import raise_cash
from game.engine import State
from game.engine.board import CASINO
from game.engine.roads import laps
from game.engine.rules.jail import TRIES_IN_JAIL
from game.engine.rules.money import change_tokens
from game.engine.rules.rent import landing_cost
from game.engine.rules.roles import salary
from game.engine.steps import BANK

MOST_FOLLOWED: Final = 6
"""A bound on the work for one position, as a count, so that a seed gives the same game on any machine."""
LIGHT: Final = 0.15
"""A bill that the payer has the cash for is light up to this share of its means."""


class Charge(NamedTuple):
    payer: int
    payee: int
    amount: int
    salary: int
    """What the payer gets on the way there."""


def chance_ahead(state: State, seat: int, movers: Iterable[int]) -> float:
    """The seat's chance of winning once each of these has rolled. It uses no luck to come."""
    outlook = Outlook(state)
    rolls = {mover: _bills(outlook, mover) for mover in movers if outlook.rounds_left and _rolls_again(state, mover)}
    chances = {bill: chance for bills in rolls.values() for bill, chance in bills.items()}
    ruinous = {
        bill: outlook.winner_if_ruined(bill.payer, bill.payee) == seat for bill in chances if _ruins(outlook, bill)
    }
    heavy = [bill for bill in chances if bill not in ruinous and _is_heavy(outlook, bill)]
    heavy.sort(key=lambda bill: -chances[bill] * bill.amount / max(outlook.means[bill.payer], 1))
    del heavy[MOST_FOLLOWED:]

    usual = state.copy(NO_LUCK)
    for bill, chance in chances.items():
        if bill not in ruinous and bill not in heavy:
            _hand_over(usual, bill, chance * bill.amount)
    otherwise = _judge(usual, seat)
    total, goes_on = 0.0, 1.0
    for bills in rolls.values():
        for bill, chance in bills.items():
            if bill in heavy:
                total += goes_on * chance * (_judge(_after_paying(usual, bill), seat) - otherwise)
        total += goes_on * sum([chance for bill, chance in bills.items() if ruinous.get(bill)])
        goes_on *= 1 - sum([chance for bill, chance in bills.items() if bill in ruinous])
    return min(max(total + goes_on * otherwise, 0.0), 1.0)  # as a sum of effects, it can stray a little


def _judge(state: State, seat: int) -> float:
    give_way()
    return judge(state, moved_on=True)[seat]


def _rolls_again(state: State, mover: int) -> bool:
    """Before the game ends."""
    seats = len(state.roles)
    if mover == state.turn and state.rolls and not state.rolls_again:
        return state.round != state.rules.round_limit
    has_been = (mover - state.first) % seats < (state.turn - state.first) % seats
    return not has_been or state.round != state.rules.round_limit


def _bills(outlook: Outlook, mover: int) -> dict[Charge, float]:
    """What the mover's next roll may make it pay, or a casino pay it, with the chance of each."""
    state = outlook.state
    failures = state.jail[mover]
    bills: dict[Charge, float] = {}
    is_sure_to_move = failures in (None, TRIES_IN_JAIL - 1)
    for chance, pips, route in next_landings(state, mover, rolls=STEP_CHANCES if is_sure_to_move else DOUBLES):
        square = route.square
        owner = state.owner[square]
        wheels = WHEEL_NUMBERS if state.level[square] == CASINO else WHEEL_NUMBERS[:1]
        for wheel in wheels:
            amount = landing_cost(state, mover, square, pips, wheel)
            if amount > 0:
                bill = Charge(mover, owner, amount, laps(route.path) * salary(state, mover))
            elif amount < 0:
                bill = Charge(owner, mover, -amount, 0)
            else:
                continue
            bills[bill] = bills.get(bill, 0) + chance / len(wheels)
    return bills


def _ruins(outlook: Outlook, bill: Charge) -> bool:
    return bill.amount > outlook.means[bill.payer] + bill.salary and not outlook.state.rules.mercy


def _is_heavy(outlook: Outlook, bill: Charge) -> bool:
    return bill.amount > min(outlook.state.cash[bill.payer] + bill.salary, LIGHT * outlook.means[bill.payer])


def _hand_over(state: State, bill: Charge, amount: float) -> None:
    state.cash[bill.payer] -= round(amount)
    if bill.payee != BANK:
        state.cash[bill.payee] += round(amount)


def _after_paying(state: State, bill: Charge) -> State:
    """The salary helps to pay, but is then left out, as it is from the rolls that this one is compared with."""
    after, amount = state.copy(NO_LUCK), bill.amount
    in_hand = after.cash[bill.payer] + bill.salary
    if amount > in_hand and state.rules.mercy:
        amount = max(in_hand, 0)
        change_tokens(after, bill.payer, -1, "mercy")
    elif amount > in_hand:
        raise_cash(after, bill.payer, amount - bill.salary)
    _hand_over(after, bill, amount)
    return after
