"""Rules 28, 30 and 31: trades, and deeds in place of a debt."""

from game.engine.events import OfferAnswered, Offered
from game.engine.moves import Accept, Bundle, Offer, Refuse, Settle
from game.engine.refusals import Refusal
from game.engine.rules.debt import can_raise, raisable_on
from game.engine.rules.money import check_cash, check_owner, move_deed, pay
from game.engine.rules.mortgage import ask_about_interest, interest_on
from game.engine.state import State
from game.engine.steps import BANK, Debt, Proposal


def check_offer(state: State, offer: Offer) -> Refusal | None:
    if refusal := check_terms(state, offer):
        return refusal
    debt = state.stack[-1]
    if isinstance(debt, Debt):
        means = can_raise(state, offer.seat) + offer.get.cash - offer.give.cash - interest_on(state, offer.get.deeds)
        means += sum(raisable_on(state, square) for square in offer.get.deeds)
        means -= sum(raisable_on(state, square) for square in offer.give.deeds)
        if means < debt.amount:
            return Refusal("debt_not_covered", means, debt.amount)
    return None


def check_terms(state: State, offer: Offer) -> Refusal | None:
    """Rule 28, whatever the game is waiting for."""
    seat = offer.seat
    other = offer.to
    give = offer.give
    get = offer.get
    deeds = give.deeds + get.deeds
    if other not in state.seats:
        return Refusal("no_such_seat")
    if other == seat:
        return Refusal("trade_with_self")
    if give.cash < 0 or get.cash < 0:
        return Refusal("bad_amount")
    if not deeds:
        return Refusal("trade_needs_deed")
    if len(set(deeds)) < len(deeds):
        return Refusal("deed_twice")
    for square in give.deeds:
        if refusal := check_owner(state, seat, square):
            return refusal
    for square in get.deeds:
        if check_owner(state, other, square):
            return Refusal("not_theirs")
    for square in deeds:
        if not state.is_tradable(square):
            return Refusal("group_built")
    if state.cash[other] < get.cash:
        return Refusal("their_cash", state.cash[other], get.cash)
    if refusal := check_cash(state, seat, give.cash):
        return refusal
    left = state.cash[seat] - give.cash + get.cash
    due = interest_on(state, get.deeds)
    if left < due:
        return Refusal("interest", left, due)
    left = state.cash[other] - get.cash + give.cash
    due = interest_on(state, give.deeds)
    return Refusal("their_interest", left, due) if left < due else None


def propose(state: State, offer: Offer, settles: bool = False) -> None:
    state.stack.append(Proposal(offer, settles))
    state.events.append(Offered(offer, settles))


def _settlement(state: State, move: Settle) -> Offer:
    debt = state.stack[-1]
    assert isinstance(debt, Debt)
    return Offer(move.seat, debt.creditor, move.give, Bundle())


def check_settle(state: State, move: Settle) -> Refusal | None:
    offer = _settlement(state, move)
    return Refusal("owed_to_bank") if offer.to == BANK else check_terms(state, offer)


def propose_settlement(state: State, move: Settle) -> None:
    propose(state, _settlement(state, move), settles=True)


def answer(state: State, move: Accept | Refuse) -> None:
    proposal = state.stack.pop()
    assert isinstance(proposal, Proposal)
    state.events.append(OfferAnswered(proposal.offer, proposal.settles, isinstance(move, Accept)))
    if isinstance(move, Accept):
        if proposal.settles:
            state.stack.pop()
        exchange(state, proposal.offer)
        ask_about_interest(state, proposal.offer.give.deeds + proposal.offer.get.deeds)


def exchange(state: State, offer: Offer) -> None:
    for giver, taker, bundle in (offer.seat, offer.to, offer.give), (offer.to, offer.seat, offer.get):
        pay(state, giver, taker, bundle.cash, "trade")
        for square in bundle.deeds:
            move_deed(state, square, taker)
