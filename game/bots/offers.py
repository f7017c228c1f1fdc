"""Finding an offer to make. The other side is taken to go by list prices, or else to judge it as `normal` would."""

from collections.abc import Iterator
from itertools import islice
from typing import Final

from game.bots.memory import Memory
from game.bots.styles import NORMAL
from game.bots.trading import Deal, Deeds, completes_group, going_rate, settlement_gain
from game.bots.worth import Appraiser, last_that_holds
from game.engine.moves import Bundle, Offer, Settle
from game.engine.rules.trade import check_terms
from game.engine.steps import BANK, Debt

MOST_WISHES: Final = 3
MOST_SWEETENERS: Final = 3
MOST_ROOM: Final = 200
HAGGLERS_EDGE: Final = 200
"""What more an offer must bring for one who makes so many."""
MOST_WORK: Final = 400
"""Deals weighed in one search, times the deeds on the board, since each takes longer on a large one."""


class Negotiator:
    def __init__(self, appraiser: Appraiser, seat: int, memory: Memory) -> None:
        self.own = appraiser
        self.seat = seat
        self.memory = memory
        self.state = appraiser.state
        self.theirs = appraiser if appraiser.style is NORMAL else Appraiser(appraiser.outlook, NORMAL)
        self._is_answering = False

    def proposal(self, partners: list[int]) -> Offer | None:
        """The best trade that brings this seat closer to a whole group, or failing that a bargain."""
        wishes = [
            (partner, wish)
            for partner in partners
            for wish in self.wishes(self.seat, partner)
            if self.memory.may_ask_for(self.state, wish)
        ]
        wishes.sort(key=lambda entry: not completes_group(self.state, self.seat, entry[1]))
        best = self._best((partner, give, wish) for partner, wish in wishes for give in self.payments(partner, wish))
        if best is None and (self.own.style.looks_ahead or self.own.style.haggles):
            return self._best(self._bargains(partners))
        return best

    def counter(self, refused: Offer) -> Offer | None:
        """The same deeds at another price, or with something that this seat wants thrown in."""
        self._is_answering = True
        partner, give, get = refused.seat, refused.get.deeds, refused.give.deeds
        families = {self.state.board.family[deed] for deed in give + get}
        extras = [wish for wish in self.wishes(self.seat, partner) if self.state.board.family[wish[0]] not in families]
        owner = self.state.owner
        if any(owner[deed] != self.seat for deed in give) or any(owner[deed] != partner for deed in get):
            return None
        return self._best((partner, give, get + extra) for extra in [(), *extras])

    def settlement(self, debt: Debt) -> Settle | None:
        """The fewest deeds for which the creditor might let a debtor off who cannot pay."""
        state, seat = self.state, self.seat
        if debt.creditor == BANK or not self.memory.may_approach(state, debt.creditor):
            return None
        spare = self._spare_deeds(debt.creditor, ())
        for count in range(1, len(spare) + 1):
            offer = Offer(seat, debt.creditor, Bundle(tuple(sorted(spare[:count])), state.cash[seat]), Bundle())
            if settlement_gain(self.theirs, offer, self.own.outlook.means[seat]) >= 0:
                is_possible = self.memory.is_new(offer) and check_terms(state, offer) is None
                return Settle(seat, offer.give) if is_possible else None
        return None

    def wishes(self, seat: int, holder: int) -> list[Deeds]:
        """The holder's part of each family that the seat is in too, those that complete it first."""
        mine = self.own.holdings(seat)
        theirs = self.own.holdings(holder)
        shared = [family for family in mine if family in theirs and self.state.is_tradable(theirs[family][0])]
        shared.sort(key=lambda family: (len(family) - len(mine[family]) - len(theirs[family]), -family[-1]))
        return [theirs[family] for family in shared[:MOST_WISHES]]

    def _bargains(self, partners: list[int]) -> Iterator[tuple[int, Deeds, Deeds]]:
        """Selling to whoever has cash and wants a deed, and buying from whoever is short of it."""
        state = self.state
        for partner in partners:
            if state.cash[partner] > state.cash[self.seat]:
                if self.memory.may_ask_for(state, ()):
                    yield from ((partner, wish, ()) for wish in self.wishes(partner, self.seat))
            else:
                lone = [deeds for deeds in self.own.holdings(partner).values() if len(deeds) == 1]
                for deeds in lone[-MOST_WISHES:]:
                    if self.memory.may_ask_for(state, deeds) and state.is_tradable(deeds[0]):
                        yield partner, (), deeds

    def payments(self, partner: int, wish: Deeds) -> Iterator[Deeds]:
        """Cash alone, a swap, or, for a whole group, a swap with more deeds on top."""
        family = self.state.board.family
        swaps = [deeds for deeds in self.wishes(partner, self.seat) if family[deeds[0]] != family[wish[0]]]
        yield ()
        yield from swaps
        if completes_group(self.state, self.seat, wish):
            base = swaps[0] if swaps else ()
            spare = self._spare_deeds(partner, wish + base)[:MOST_SWEETENERS]
            yield from (base + tuple(spare[: count + 1]) for count in range(len(spare)))

    def _spare_deeds(self, partner: int, apart_from: Deeds) -> list[int]:
        """Deeds to part with: lone ones before pairs, dear ones first, and last any that hands over a group."""
        state = self.state
        families = {state.board.family[deed] for deed in apart_from}
        spare = [
            deed
            for family, deeds in self.own.holdings(self.seat).items()
            if family not in families and len(deeds) < len(family) and not state.is_built_up(deeds[0])
            for deed in deeds
        ]
        return sorted(
            spare,
            key=lambda deed: (
                completes_group(state, partner, (deed,)),
                state.owned_in_family(deed),
                -state.board.squares[deed].price,
            ),
        )

    def _best(self, exchanges: Iterator[tuple[int, Deeds, Deeds]]) -> Offer | None:
        priced = []
        least = HAGGLERS_EDGE * self.own.outlook.k if self.own.style.haggles else 0
        for partner, give, get in islice(exchanges, MOST_WORK // max(len(self.state.board.deeds), 20)):
            deal = Deal(self.own, self.seat, partner, give, get)
            price = self._price(deal)
            if price is None:
                continue
            merit = deal.merit(self.seat, price)
            if merit >= least:
                priced.append((merit, deal, price))
        for _, deal, price in sorted(priced, key=lambda entry: -entry[0]):
            offer = deal.offer(self._sweetened(deal, price))
            if self.memory.is_new(offer) and check_terms(self.state, offer) is None:
                return offer
        return None

    def _price(self, deal: Deal) -> int | None:
        """The least that the partner should take, by list prices or by tokens; the lower until it shows which."""
        by_list = self.memory.goes_by_list_price.get(deal.partner)
        prices = []
        if by_list is not False and not self._is_answering:
            rate = max(going_rate(self.state, self.seat, deal.give, deal.get), deal.least)
            prices.append(rate if rate <= deal.most else None)
        if not by_list or self._is_answering:
            same_view = self.own is self.theirs
            theirs = deal if same_view else Deal(self.theirs, self.seat, deal.partner, deal.give, deal.get)
            prices.append(theirs.asking_price())
        return min((price for price in prices if price is not None), default=None)

    def _sweetened(self, deal: Deal, price: int) -> int:
        coinage = self.state.board.coinage
        limit = last_that_holds(price, deal.most, lambda cash: deal.merit(self.seat, cash) >= 0, coinage.round_figure)
        return price + coinage.rounded_down(int(min(limit - price, coinage.of(MOST_ROOM)) * self.own.style.generosity))
