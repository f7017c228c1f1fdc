"""The expert's trades: many are priced at what the other side should take, and the best go by the chance of winning."""

from collections.abc import Iterator
from itertools import islice
from typing import Final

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

Priced = tuple[float, Offer]


def _by_merit(entry: Priced) -> float:
    return -entry[0]


def trade_chances(state: State, seat: int, offer: Offer) -> tuple[float, float]:
    """The seat's chance of winning after everyone's next roll, without the trade and with it."""
    movers = state.turn, *state.others(state.turn)
    return chance_ahead(state, seat, movers), chance_ahead(_after(state, offer), seat, movers)


def _after(state: State, offer: Offer) -> State:
    after = state.copy(NO_LUCK)
    exchange(after, offer)
    after.cash[offer.seat] -= interest_on(after, offer.get.deeds)
    after.cash[offer.to] -= interest_on(after, offer.give.deeds)
    return after


class Bargainer:
    def __init__(self, appraiser: Appraiser, seat: int, memory: Memory) -> None:
        self.own, self.seat, self.memory, self.state = appraiser, seat, memory, appraiser.state
        self._views = Appraiser(appraiser.outlook, NORMAL), Appraiser(appraiser.outlook, HARD)
        self._now: float | None = None

    def proposal(self, partners: list[int]) -> Offer | None:
        priced = sorted((entry for partner in partners for entry in self._offers(partner)), key=_by_merit)
        possible = (entry for entry in priced if self.memory.is_new(entry[1]) and not check_terms(self.state, entry[1]))
        judged = [(self._at_a_glance(offer, merit), merit, offer) for merit, offer in islice(possible, MOST_JUDGED)]
        gain, merit, best = max(judged, key=lambda entry: entry[0], default=(0, 0, None))
        least = self.own.style.least_gain
        if best is None or gain <= least / 2:
            return None
        return best if self._gain(*trade_chances(self.state, self.seat, best), merit) > least else None

    def _offers(self, partner: int) -> list[Priced]:
        """Simple exchanges, and then the best of them with others added for as long as that makes it better."""
        exchanges = islice(dict.fromkeys(self._exchanges(partner)), MOST_PRICED)
        offers = sorted(filter(None, (self._priced(partner, *each) for each in exchanges)), key=_by_merit)
        for _, extra in offers[1 : MOST_ADDED + 1]:
            merit, best = offers[0]
            give, get = (
                tuple(sorted({*a.deeds, *b.deeds})) for a, b in ((best.give, extra.give), (best.get, extra.get))
            )
            if len(give + get) <= MOST_DEEDS and (larger := self._priced(partner, give, get)) and larger[0] > merit:
                offers.insert(0, larger)
        return offers

    def _priced(self, partner: int, give: Deeds, get: Deeds) -> Priced | None:
        give_way()
        price = Deal(self._views[partner in self.memory.tough], self.seat, partner, give, get).asking_price()
        if price is None:
            return None
        deal = Deal(self.own, self.seat, partner, give, get)
        return deal.merit(self.seat, price), deal.offer(price)

    def is_good(self, offer: Offer) -> bool:
        deal = Deal(self.own, offer.seat, self.seat, offer.give.deeds, offer.get.deeds)
        merit = deal.merit(self.seat, offer.give.cash - offer.get.cash)
        return self._gain(*trade_chances(self.state, self.seat, offer), merit) > self.own.style.least_to_accept

    def _at_a_glance(self, offer: Offer, merit: float) -> float:
        """By the network alone, to pick the one offer that is worth a search."""
        give_way()
        if self._now is None:
            self._now = judge(self.state)[self.seat]
        return self._gain(self._now, judge(_after(self.state, offer))[self.seat], merit)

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
        free = [deed for deed in self.state.board.deeds if not self.state.is_built_up(deed)]
        yield from (((), (deed,)) for deed in free if self.state.owner[deed] == partner)
        yield from (((deed,), ()) for deed in free if self.state.owner[deed] == self.seat)
