"""What a computer player remembers. All of it comes from events, so replaying a game brings it back."""

from collections.abc import Collection
from typing import Final

from game.bots.trading import going_rate
from game.engine import State
from game.engine.events import OfferAnswered
from game.engine.moves import Offer

ROUNDS_BEFORE_ASKING_AGAIN: Final = 5
BETTER_BY: Final = 50
REFUSALS_THAT_ARE_ENOUGH: Final = 2
ROUNDS_OF_PEACE: Final = 6


class Memory:
    def __init__(self, seat: int, makes_offers: bool = True) -> None:
        self.seat, self.makes_offers = seat, makes_offers
        self.people: Collection[int] = ()
        self._refusals: dict[int, int] = {}
        """By seat, how many of this seat's offers it has refused in a row."""
        self.answered: OfferAnswered | None = None
        """The last answer to an offer that this seat made or got, since the last roll."""
        self.may_counter = False
        """Whether that was this seat refusing an offer which was not itself a counter-offer."""
        self.goes_by_list_price: dict[int, bool] = {}
        """By seat: true once it has refused less than the going rate, and false for good once it has refused that."""
        self.tough: set[int] = set()
        """The seats that have refused an offer of this seat's."""
        self._last_offer_round: dict[int, int] = {}
        self._refused_round: dict[tuple[int, ...], int] = {}
        self._worth_asking_again: dict[tuple[int, frozenset[int], frozenset[int]], int] = {}

    def note(self, state: State, answer: OfferAnswered) -> None:
        offer = answer.offer
        cash = offer.give.cash - offer.get.cash
        was_a_feeler = offer.to not in self.goes_by_list_price
        if not (answer.accepted or answer.settles) and self.goes_by_list_price.get(offer.to) is not False:
            self.goes_by_list_price[offer.to] = cash < going_rate(state, offer.seat, offer.give.deeds, offer.get.deeds)
        if self.seat not in (offer.seat, offer.to):
            return
        before = self.answered
        is_counter = before is not None and not before.accepted and before.offer.to == offer.seat
        self.may_counter = offer.to == self.seat and not (answer.accepted or answer.settles or is_counter)
        self.answered = answer
        if answer.accepted or offer.to == self.seat:  # they are talking again
            self._refusals.pop(offer.seat if offer.to == self.seat else offer.to, None)
        else:
            self._refusals[offer.to] = self._refusals.get(offer.to, 0) + 1
        if offer.seat == self.seat:
            self._last_offer_round[offer.to] = state.round
            if not answer.accepted:
                self.tough.add(offer.to)
                if not was_a_feeler:
                    self._refused_round[offer.get.deeds] = state.round
                self._worth_asking_again[_subject(offer)] = cash + state.board.coinage.of(BETTER_BY)

    def may_approach(self, state: State, partner: int) -> bool:
        """Once a round; but a person who has said no twice running is left in peace for a while."""
        if partner in self.people and self._refusals.get(partner, 0) >= REFUSALS_THAT_ARE_ENOUGH:
            return state.round > self._last_offer_round[partner] + ROUNDS_OF_PEACE
        return self.makes_offers and self._last_offer_round.get(partner) != state.round

    def may_ask_for(self, state: State, deeds: tuple[int, ...]) -> bool:
        """A no stands for some rounds, whatever might be offered, unless it was that seat's first."""
        return (
            deeds not in self._refused_round or state.round >= self._refused_round[deeds] + ROUNDS_BEFORE_ASKING_AGAIN
        )

    def is_new(self, offer: Offer) -> bool:
        """The same deeds are offered again only with clearly more cash."""
        least = self._worth_asking_again.get(_subject(offer))
        return least is None or offer.give.cash - offer.get.cash >= least


def _subject(offer: Offer) -> tuple[int, frozenset[int], frozenset[int]]:
    return offer.to, frozenset(offer.give.deeds), frozenset(offer.get.deeds)
