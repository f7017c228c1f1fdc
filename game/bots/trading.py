"""Judging a trade: each side's gain, the price at which both say yes, and the reason for a no."""

from typing import Final, Literal, NamedTuple

from game.bots.worth import Appraiser, Portfolio, last_that_holds
from game.engine import State
from game.engine.board import MORTGAGED
from game.engine.moves import Bundle, Offer
from game.engine.rules.building import resale_value
from game.engine.rules.mortgage import interest_on, lift_price
from game.engine.steps import Debt, Proposal

Objection = Literal["too_cheap", "completes_group", "needs_deed", "needs_cash", "mortgaged", "ends_game", "loses_place"]
Deeds = tuple[int, ...]

KEPT_AFTER_TRADE: Final = 50
LEADER_DREAD: Final = 1.25
PATIENT_ROUNDS: Final = 20
"""After these, it minds a partner's gain less and less, so that no table stays deadlocked."""
MARKUP: Final = 1.25
GROUP_MARKUP: Final = 1.75
PARKS_BEFORE_SCARCE: Final = 2


class _Side(NamedTuple):
    """One of the two in a deal, once the deeds have changed hands and before any cash has."""

    portfolio: Portfolio
    cash: int
    worth_before: float
    envy: float
    """How much its gain counts against the other side's."""


def _side(appraiser: Appraiser, seat: int, gained: Deeds, lost: Deeds, parks_gone: int = 0) -> _Side:
    return _Side(
        appraiser.portfolio(seat, gained, lost, parks_gone),
        appraiser.state.cash[seat] - interest_on(appraiser.state, gained),
        appraiser.present_worth(seat),
        _rivalry(appraiser, seat),
    )


class Deal:
    """An exchange of deeds as one appraiser sees it. Cash goes to the partner, or comes back if negative."""

    def __init__(self, appraiser: Appraiser, proposer: int, partner: int, give: Deeds, get: Deeds) -> None:
        state = appraiser.state
        self.appraiser = appraiser
        self.proposer, self.partner = proposer, partner
        self.give, self.get = give, get
        # The proposer is usually on turn, and so is first to the parks.
        parks_gone = PARKS_BEFORE_SCARCE if completes_group(state, proposer, get, give) else 0
        self._proposers = _side(appraiser, proposer, get, give)
        self._partners = _side(appraiser, partner, give, get, parks_gone)
        kept = state.board.coinage.of(KEPT_AFTER_TRADE)
        self.most = self._proposers.cash - min(kept, state.cash[proposer])
        self.least = min(kept, state.cash[partner]) - self._partners.cash

    def merit(self, seat: int, cash: int) -> float:
        """By how much the deal clears what this side asks of a trade: a gain, and no greater boost for the other."""
        if seat == self.proposer:
            own, other, received = self._proposers, self._partners, -cash
        else:
            own, other, received = self._partners, self._proposers, cash
        own_gain = self.appraiser.worth(own.portfolio, own.cash + received) - own.worth_before
        others_gain = self.appraiser.worth(other.portfolio, other.cash - received) - other.worth_before
        return own_gain - other.envy * max(others_gain, 0) - self.appraiser.style.margin

    def asking_price(self) -> int | None:
        """The least cash for which the partner agrees, if the proposer has that much."""
        if self.least > self.most or self.merit(self.partner, self.most) < 0:
            return None
        step = self.appraiser.state.board.coinage.round_figure
        return -last_that_holds(-self.most, -self.least, lambda back: self.merit(self.partner, -back) >= 0, step)

    def offer(self, cash: int) -> Offer:
        give = Bundle(tuple(sorted(self.give)), max(cash, 0))
        get = Bundle(tuple(sorted(self.get)), max(-cash, 0))
        return Offer(self.proposer, self.partner, give, get)


def _rivalry(appraiser: Appraiser, rival: int) -> float:
    outlook = appraiser.outlook
    rivalry = appraiser.style.rivalry * min(PATIENT_ROUNDS / outlook.state.round, 1)
    return rivalry * LEADER_DREAD if outlook.leads(rival) else rivalry


def completes_group(state: State, seat: int, gained: Deeds, lost: Deeds = ()) -> bool:
    board, owner = state.board, state.owner
    for deed in gained:
        if board.squares[deed].kind == "site":
            for site in board.family[deed]:
                if site not in gained and (owner[site] != seat or site in lost):
                    break
            else:
                return True
    return False


def list_price(state: State, deeds: Deeds) -> int:
    """What is printed on these deeds and on any attraction there, less the cost of lifting their mortgages."""
    total = 0
    for deed in deeds:
        total += state.board.squares[deed].price - (lift_price(state, deed) if state.level[deed] == MORTGAGED else 0)
        total += 2 * resale_value(state.board.squares[deed], state.level[deed], state.upgrades[deed])
    return total


def going_rate(state: State, buyer: int, give: Deeds, get: Deeds) -> int:
    """The cash that makes an exchange a good one for a seller who goes by list prices, in a round figure."""
    markup = GROUP_MARKUP if completes_group(state, buyer, get, give) else MARKUP
    return state.board.coinage.rounded_up(int(markup * list_price(state, get) - list_price(state, give)) + 1)


def objection_to(appraiser: Appraiser, proposal: Proposal) -> Objection | None:
    """Why the seat that is asked says no; None if it says yes."""
    state, outlook, offer = appraiser.state, appraiser.outlook, proposal.offer
    seat, cash = offer.to, offer.give.cash - offer.get.cash
    debt = state.stack[-2]
    doomed = isinstance(debt, Debt) and outlook.means[debt.debtor] < debt.amount
    if isinstance(debt, Debt):
        if doomed and outlook.winner_if_ruined(debt.debtor, debt.creditor) == seat:
            return "ends_game"
        if proposal.settles:
            return _objection_to_settling(appraiser, offer, debt, doomed)
    deal = Deal(appraiser, offer.seat, seat, offer.give.deeds, offer.get.deeds)
    if cash < deal.least:
        return "needs_cash"
    # A bankruptcy now would lose it the game, so a rescue need only break even.
    if deal.merit(seat, cash) >= (-appraiser.style.margin if doomed else 0):
        return None
    if completes_group(state, offer.seat, offer.get.deeds, offer.give.deeds):
        return "completes_group"
    if any(state.level[deed] == MORTGAGED for deed in offer.give.deeds):
        return "mortgaged"
    if any(state.owned_in_family(deed) > 1 for deed in offer.get.deeds):
        return "needs_deed"
    return "needs_cash" if -2 * cash > state.cash[seat] else "too_cheap"


def settlement_gain(appraiser: Appraiser, offer: Offer, instead_of: int) -> float:
    """How much better off the creditor is with the offer than with that much cash."""
    state, seat = appraiser.state, offer.to
    cash = state.cash[seat] + offer.give.cash - interest_on(state, offer.give.deeds)
    settled = appraiser.worth(appraiser.portfolio(seat, offer.give.deeds), cash)
    return settled - appraiser.worth(appraiser.portfolio(seat), state.cash[seat] + instead_of)


def _objection_to_settling(appraiser: Appraiser, offer: Offer, debt: Debt, doomed: bool) -> Objection | None:
    owed = appraiser.outlook.means[debt.debtor] if doomed else debt.amount + int(appraiser.style.margin)
    if settlement_gain(appraiser, offer, owed) >= 0:
        return None
    return "mortgaged" if interest_on(appraiser.state, offer.give.deeds) else "too_cheap"
