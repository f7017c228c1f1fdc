"""Rules 30 to 32: what a player can raise, and bankruptcy."""

from game.engine.board import BARE, HOTEL, HOUSES_IN_HOTEL, MORTGAGED
from game.engine.events import WentBankrupt
from game.engine.moves import Bankrupt, Mortgage, Sell
from game.engine.refusals import Refusal
from game.engine.rules.building import resale_value, sell_down_to
from game.engine.rules.money import move_deed, pay, set_level
from game.engine.rules.mortgage import ask_about_interest
from game.engine.state import State
from game.engine.steps import BANK, Debt, EndGame


def raisable_on(state: State, square: int) -> int:
    """What selling a deed's buildings and then mortgaging it would bring."""
    level, printed = state.level[square], state.board.squares[square]
    if level > BARE:
        return printed.mortgage + resale_value(printed, level, state.upgrades[square])
    return 0 if level == MORTGAGED else printed.mortgage


def can_raise(state: State, seat: int) -> int:
    """Rule 31."""
    means, owner = state.cash[seat], state.owner
    for square in state.board.deeds:
        if owner[square] == seat:
            means += raisable_on(state, square)
    return means


def simplest_answer(state: State, debt: Debt) -> Mortgage | Sell | Bankrupt:
    """Mortgage in board order, and then sell from the tallest site. Give up only if all that would fall short."""
    seat = debt.debtor
    if can_raise(state, seat) < debt.amount:
        return Bankrupt(seat)
    deeds = state.deeds_of(seat)
    for deed in deeds:
        if state.level[deed] == BARE and not state.is_built_up(deed):
            return Mortgage(seat, deed)
    tallest = max(deeds, key=lambda deed: state.level[deed])
    lacks_houses = state.level[tallest] == HOTEL and state.stock["house"] < HOUSES_IN_HOTEL
    return Sell(seat, tallest, whole=lacks_houses)


def check_bankrupt(state: State, move: Bankrupt) -> Refusal | None:
    debt = state.stack[-1]
    assert isinstance(debt, Debt)
    means = can_raise(state, move.seat)
    return Refusal("can_raise_debt", means, debt.amount) if means >= debt.amount else None


def go_bankrupt(state: State, move: Bankrupt) -> None:
    debt = state.stack[-1]
    assert isinstance(debt, Debt)
    state.stack[:] = [EndGame()]
    state.noted_rents = ()
    state.bankrupt = move.seat
    state.events.append(WentBankrupt(move.seat, debt.creditor))
    deeds = state.deeds_of(move.seat)
    for square in deeds:
        if state.level[square] > BARE:
            sell_down_to(state, square, BARE)
    pay(state, move.seat, debt.creditor, state.cash[move.seat], "bankruptcy")
    for square in deeds:
        move_deed(state, square, debt.creditor)
        if debt.creditor == BANK and state.level[square] == MORTGAGED:
            set_level(state, square, BARE)
    ask_about_interest(state, deeds)
