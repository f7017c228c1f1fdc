"""The expert's trades: many are priced at what the other side should take, and the best go by the chance of winning."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Final, NamedTuple

from game.background import give_way
from game.bots.dice_search import chance_ahead
from game.bots.memory import Memory
from game.bots.odds import NO_LUCK
from game.bots.offers import Negotiator
from game.bots.prospects import judge, log_odds
from game.bots.styles import HARD, NORMAL
from game.bots.trading import Deal, Deeds
from game.bots.worth import Appraiser
from game.engine import State
from game.engine.moves import Offer
from game.engine.rules.mortgage import interest_on
from game.engine.rules.trade import check_terms, exchange

# Bounds on the work, as counts, so that a seed gives the same game on any machine.
MOST_PRICED: Final = 60
MOST_ADDED: Final = 5
MOST_JUDGED: Final = 6
MOST_DEEDS: Final = 5
"""In one offer, so that a person can take it in."""


class Priced(NamedTuple):
    merit: float
    offer: Offer


def _best_first(offers: Iterable[Priced]) -> list[Priced]:
    return sorted(offers, key=lambda priced: -priced.merit)


def trade_chances(state: State, seat: int, offer: Offer) -> tuple[float, float]:
    """The seat's chance of winning after everyone's next roll, without the trade and with it."""
    movers = state.seats_from(state.turn)
    return chance_ahead(state, seat, movers), chance_ahead(_after(state, offer), seat, movers)


def _after(state: State, offer: Offer) -> State:
    after = state.copy(NO_LUCK)
    exchange(after, offer)
    after.cash[offer.seat] -= interest_on(after, offer.get.deeds)
    after.cash[offer.to] -= interest_on(after, offer.give.deeds)
    return after


class Bargainer:
    def __init__(self, appraiser: Appraiser, seat: int, memory: Memory) -> None:
        self.own = appraiser
        self.seat = seat
        self.memory = memory
        self.state = appraiser.state
        self._as_normal = Appraiser(appraiser.outlook, NORMAL)
        self._as_hard = Appraiser(appraiser.outlook, HARD.suited_to(self.state.rules))
        self._now: float | None = None

    def proposal(self, partners: list[int]) -> Offer | None:
        offers = _best_first(priced for partner in partners for priced in self._offers(partner))
        possible = (priced for priced in offers if self._may_make(priced.offer))
        glances = {priced: self._at_a_glance(priced) for priced in islice(possible, MOST_JUDGED)}
        if not glances:
            return None
        best = max(glances, key=lambda priced: glances[priced])
        least = self.own.style.least_gain
        if glances[best] <= least / 2:
            return None
        now, then = trade_chances(self.state, self.seat, best.offer)
        return best.offer if self._gain(now, then, best.merit) > least else None

    def _may_make(self, offer: Offer) -> bool:
        return self.memory.is_new(offer) and check_terms(self.state, offer) is None

    def _offers(self, partner: int) -> list[Priced]:
        """Simple exchanges, and then the best of them with others added for as long as that makes it better."""
        exchanges = islice(dict.fromkeys(self._exchanges(partner)), MOST_PRICED)
        prices = [self._priced(partner, give, get) for give, get in exchanges]
        offers = _best_first(priced for priced in prices if priced)
        for extra in offers[1 : MOST_ADDED + 1]:
            best = offers[0]
            give = tuple(sorted({*best.offer.give.deeds, *extra.offer.give.deeds}))
            get = tuple(sorted({*best.offer.get.deeds, *extra.offer.get.deeds}))
            if len(give + get) > MOST_DEEDS:
                continue
            larger = self._priced(partner, give, get)
            if larger and larger.merit > best.merit:
                offers.insert(0, larger)
        return offers

    def _priced(self, partner: int, give: Deeds, get: Deeds) -> Priced | None:
        give_way()
        theirs = self._as_hard if partner in self.memory.tough else self._as_normal
        price = Deal(theirs, self.seat, partner, give, get).asking_price()
        if price is None:
            return None
        deal = Deal(self.own, self.seat, partner, give, get)
        return Priced(deal.merit(self.seat, price), deal.offer(price))

    def is_good(self, offer: Offer) -> bool:
        deal = Deal(self.own, offer.seat, self.seat, offer.give.deeds, offer.get.deeds)
        merit = deal.merit(self.seat, offer.give.cash - offer.get.cash)
        return self._gain(*trade_chances(self.state, self.seat, offer), merit) > self.own.style.least_to_accept

    def _at_a_glance(self, priced: Priced) -> float:
        """By the network alone, to pick the one offer that is worth a search."""
        give_way()
        if self._now is None:
            self._now = judge(self.state)[self.seat]
        return self._gain(self._now, judge(_after(self.state, priced.offer))[self.seat], priced.merit)

    def _gain(self, now: float, then: float, merit: float) -> float:
        """In the logarithm of its odds of winning. The sum in tokens and rent steadies the network's opinion."""
        return log_odds(then) - log_odds(now) + self.own.style.steadiness * (merit + self.own.style.margin) / 1000

    def _exchanges(self, partner: int) -> Iterator[tuple[Deeds, Deeds]]:
        negotiator = Negotiator(self.own, self.seat, self.memory)
        for wish in negotiator.wishes(self.seat, partner):
            if self.memory.may_ask_for(self.state, wish):
                yield from ((give, wish) for give in negotiator.payments(partner, wish))
        if self.memory.may_ask_for(self.state, ()):
            yield from ((wish, ()) for wish in negotiator.wishes(partner, self.seat))
        free = [deed for deed in self.state.board.deeds if self.state.is_tradable(deed)]
        yield from (((), (deed,)) for deed in free if self.state.owner[deed] == partner)
        yield from (((deed,), ()) for deed in free if self.state.owner[deed] == self.seat)
