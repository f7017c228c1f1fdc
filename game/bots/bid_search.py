"""What the expert pays the bank: up to where having the lot leaves it a better chance over the dice than losing it."""

from functools import cache
from math import inf
from typing import Final

from game.bots import bidding
from game.bots.dice_search import chance_ahead
from game.bots.memory import Memory
from game.bots.odds import NO_LUCK
from game.bots.raising import raise_cash
from game.bots.styles import HARD, NORMAL
from game.bots.worth import Appraiser, last_that_holds
from game.engine import State
from game.engine.board import BARE
from game.engine.moves import Bid, Pass
from game.engine.rules.auction import bid_range, site_of
from game.engine.rules.building import erect
from game.engine.rules.money import grant_deed
from game.engine.rules.roles import building_discount
from game.engine.steps import NOBODY, Auction, ForSale, SealedAuction

BARGAIN: Final = 0.95
"""It sends a deed to auction when no rival should bid this share of its price."""
MOST_PRICES: Final = 4
"""It bids no more than this many list prices, beyond which the network has seen too little to be trusted."""
RUNGS: Final = 32
"""It finds its limit to within this part of the most it could bid: a bound on the work, as a count."""

Selling = ForSale | Auction | SealedAuction


class Sale:
    """A deed or a scarce building that is for sale, as one seat sees it."""

    def __init__(self, appraiser: Appraiser, seat: int, memory: Memory, step: Selling) -> None:
        self.state, self.seat, self.step = appraiser.state, seat, step
        rivals = self.state.others(seat) if self.state.rules.auctions != "off" else []
        as_normal = Appraiser(appraiser.outlook, NORMAL)
        as_hard = Appraiser(appraiser.outlook, HARD.suited_to(self.state.rules))
        limits = {
            rival: bidding.auction_limit(as_hard if rival in memory.tough else as_normal, rival, step)
            for rival in rivals
            if not isinstance(step, Auction) or rival in step.bidders
        }
        if isinstance(step, Auction) and step.leader in limits:
            limits[step.leader] = max(limits[step.leader], step.high_bid)
        self.rival_limit = max([0, *limits.values()])
        """Where the others should stop, by what anyone can see."""
        self.rival = max(limits, key=lambda rival: limits[rival]) if self.rival_limit else NOBODY
        self._lowest = bid_range(self.state, step, seat).start if isinstance(step, Auction) else 1
        self._borrows = appraiser.style.borrowing < inf
        self._enough, self._most = self._winning_bid(), self._most_to_bid()
        self._chance = cache(self._chance_if_sold)

    def if_won(self, price: int) -> float:
        """The seat's chance of winning the game, if it gets the lot for this."""
        return self._chance(self.seat, price)

    def if_lost(self, price: int) -> float:
        """The same if the keenest rival gets it, for this or for its own limit."""
        return self._chance(self.rival, min(price, self.rival_limit))

    def is_worth(self, price: int) -> bool:
        return price <= self._most and self.if_won(price) > self.if_lost(price)

    def should_go_cheap(self) -> bool:
        price = self.state.board.squares[self.step.square].price
        return self.state.rules.auctions != "off" and self.rival_limit < BARGAIN * price

    def limit(self) -> int:
        """The most that it is worth. It tries the prices that `bid` does first, so that the two always agree."""
        low, high = 0, self._most
        for price in self._enough, self._lowest:
            if low < price <= high:
                if self.is_worth(price):
                    low = price
                else:
                    high = price - 1
        coinage = self.state.board.coinage
        rung = max(coinage.rounded_down(self._most // RUNGS), coinage.round_figure)
        return last_that_holds(low, high, self.is_worth, rung)

    def bid(self) -> Bid | Pass:
        """What should win an open auction, or else its limit."""
        if self.is_worth(self._enough):
            return Bid(self.seat, self._enough)
        return Bid(self.seat, self.limit()) if self.is_worth(self._lowest) else Pass(self.seat)

    def _winning_bid(self) -> int:
        """Where the rivals should stop; or a good step more, in a round figure, once they have gone past that."""
        step = self.step
        if not isinstance(step, Auction) or step.leader == NOBODY or self._lowest <= self.rival_limit:
            return max(self.rival_limit, self._lowest)
        return self.state.board.coinage.rounded_up(self._lowest + step.high_bid // bidding.RAISES_TO_LIMIT)

    def _most_to_bid(self) -> int:
        """It may mortgage for a deed, but never sells a building."""
        state, seat, step = self.state, self.seat, self.step
        if isinstance(step, Auction) and step.building:
            return state.cash[seat]
        means = state.cash[seat]
        if self._borrows and not state.rules.mercy:
            spare = [deed for deed in state.deeds_of(seat) if state.level[deed] == BARE and not state.is_built_up(deed)]
            means += sum([state.board.squares[deed].mortgage for deed in spare])
        return min(means, MOST_PRICES * state.board.squares[step.square].price)

    def _chance_if_sold(self, buyer: int, price: int) -> float:
        state = self.state
        after = state if buyer == NOBODY else self._sold(buyer, price)
        return chance_ahead(after, self.seat, [*state.others(state.turn), state.turn])

    def _sold(self, buyer: int, price: int) -> State:
        after, step = self.state.copy(NO_LUCK), self.step
        if isinstance(step, Auction) and step.building:
            erect(after, site_of(after, step, buyer), step.building, price - building_discount(after, buyer))
        else:
            raise_cash(after, buyer, price)
            after.cash[buyer] -= price
            grant_deed(after, buyer, step.square)
        return after
