"""The one place where cash, tokens, tickets and deeds change hands."""

from game.engine.events import (
    DeedMoved,
    Forgiven,
    LevelChanged,
    Paid,
    PaymentReason,
    PotChanged,
    TicketsChanged,
    TokenReason,
    TokensChanged,
)
from game.engine.house_rules import MOST_TICKETS
from game.engine.refusals import Refusal
from game.engine.state import State
from game.engine.steps import BANK, NOWHERE, Debt

_FEEDS_THE_POT = ("tax", "fine", "event")


def pay(state: State, payer: int, payee: int, amount: int, why: PaymentReason, square: int = NOWHERE) -> None:
    """Move cash that the payer is known to have."""
    if amount == 0:
        return
    if payer != BANK:
        state.cash[payer] -= amount
    state.events.append(Paid(payer, payee, amount, why, square))
    if payee != BANK:
        state.cash[payee] += amount
    elif state.rules.parking == "pot" and why in _FEEDS_THE_POT:
        _change_pot(state, amount)


def take_pot(state: State, seat: int, square: int) -> None:
    pay(state, BANK, seat, state.pot, "pot", square)
    _change_pot(state, -state.pot)


def _change_pot(state: State, change: int) -> None:
    state.pot += change
    state.events.append(PotChanged(change, state.pot))


def charge(state: State, debtor: int, creditor: int, amount: int, why: PaymentReason, square: int = NOWHERE) -> None:
    """Rule 30: paid at once if the cash is there; otherwise the game waits for it."""
    if state.cash[debtor] >= amount:
        pay(state, debtor, creditor, amount, why, square)
    else:
        state.stack.append(Debt(debtor, creditor, amount, why, square))


def forgive(state: State, debt: Debt) -> None:
    """Mercy, for a debt that is larger than the debtor's cash."""
    cash = state.cash[debt.debtor]
    pay(state, debt.debtor, debt.creditor, cash, debt.why, debt.square)
    state.events.append(Forgiven(debt.debtor, debt.creditor, debt.amount - cash, debt.amount, debt.why))
    change_tokens(state, debt.debtor, -1, "mercy")


def sell_deed(state: State, seat: int, square: int, why: PaymentReason = "deed") -> None:
    """From the bank, at its price."""
    pay(state, seat, BANK, state.board.squares[square].price, why, square)
    grant_deed(state, seat, square)


def grant_deed(state: State, seat: int, square: int) -> None:
    """Rule 15: a deed from the bank brings a token."""
    move_deed(state, square, seat)
    change_tokens(state, seat, 1, "deed")


def check_cash(state: State, seat: int, price: int) -> Refusal | None:
    return Refusal("cash", state.cash[seat], price) if state.cash[seat] < price else None


def change_tokens(state: State, seat: int, change: int, why: TokenReason) -> None:
    """Rule 34: nobody has fewer than no tokens."""
    if change < 0:
        change = max(change, -state.tokens[seat])
    if change:
        state.tokens[seat] += change
        state.events.append(TokensChanged(seat, change, why))


def change_tickets(state: State, seat: int, change: int) -> None:
    """Rule 46: nobody holds more than three."""
    change = min(change, MOST_TICKETS - state.tickets[seat])
    if change:
        state.tickets[seat] += change
        state.events.append(TicketsChanged(seat, change))


def move_deed(state: State, square: int, taker: int) -> None:
    state.events.append(DeedMoved(square, state.owner[square], taker))
    state.change_owner(square, taker)


def set_level(state: State, square: int, level: int) -> None:
    state.events.append(LevelChanged(square, state.level[square], level))
    state.change_level(square, level)


def check_owner(state: State, seat: int, square: int) -> Refusal | None:
    if not 0 <= square < state.board.size:
        return Refusal("no_such_square")
    return Refusal("not_yours") if state.owner[square] != seat else None
