"""`expert`: it weighs trades by its chance of winning, builds for the roll about to be made, and reads an auction."""

from typing import Final

from game.bots import bidding
from game.bots.bargaining import Bargainer
from game.bots.spending import spend
from game.bots.strategist import Strategist
from game.bots.styles import HARD, NORMAL
from game.bots.trading import Objection
from game.bots.worth import Appraiser
from game.engine import Game, Move, moves, steps
from game.engine.luck import WAYS_TO_MOVE
from game.engine.rules.auction import bid_range

BARGAIN: Final = 0.95
"""It sends a deed to auction when no rival should bid this share of its price."""


class Expert(Strategist):
    def decide(self, game: Game) -> Move:
        state, step = game.state, game.step
        if isinstance(step, steps.Auction) and step.building is None:
            return self._bid(self._appraiser(game), step)
        if isinstance(step, steps.ForSale) and state.rules.auctions == "live":
            appraiser = self._appraiser(game)
            limits = self._rivals_limits(appraiser, step.square, state.others(self.seat))
            if max(limits) < BARGAIN * state.board.squares[step.square].price:
                return moves.Decline(self.seat)
        return super().decide(game)

    def before_anothers_roll(self, game: Game) -> Move | None:
        """Building just as a rival comes into range keeps the cash free until it can do most."""
        state, seat = game.state, self.seat
        if state.rolls or state.round == 1:
            return None
        here, size = state.square[state.turn], state.board.size
        in_range = [square for pips in WAYS_TO_MOVE if state.owner[square := (here + pips) % size] == seat]
        if state.rules.lone_attractions or any(map(state.has_whole_family, in_range)):
            return spend(self._appraiser(game), seat) if in_range else None
        return None

    def objection(self, game: Game, proposal: steps.Proposal) -> Objection | None:
        objection = super().objection(game, proposal)
        if isinstance(game.state.stack[-2], steps.Debt):
            return objection
        is_good = Bargainer(self._appraiser(game), self.seat, self.memory).is_good(proposal.offer)
        return None if is_good else objection or "too_cheap"

    def _proposal(self, game: Game, appraiser: Appraiser) -> moves.Offer | None:
        return Bargainer(appraiser, self.seat, self.memory).proposal(self._partners(game))

    def _counter(self, game: Game, refused: moves.Offer) -> moves.Offer | None:
        return Bargainer(self._appraiser(game), self.seat, self.memory).proposal([refused.seat])

    def _bid(self, appraiser: Appraiser, auction: steps.Auction) -> Move:
        """Straight to where the rivals should stop, and no further; or, if they will outbid it, up to its own limit."""
        state, seat = appraiser.state, self.seat
        allowed = bid_range(state, auction, seat)
        limit = min(bidding.deed_limit(appraiser, seat, auction.square), allowed.stop - 1)
        theirs = max(
            self._rivals_limits(appraiser, auction.square, [s for s in auction.bidders if s != seat]), default=0
        )
        if auction.high_bid < min(theirs, limit) or (not auction.high_bid and limit > 0):
            return moves.Bid(seat, max(min(theirs, limit), 1))
        return bidding.raise_towards(state, auction, seat, limit)

    def _rivals_limits(self, appraiser: Appraiser, deed: int, rivals: list[int]) -> list[int]:
        views = {False: Appraiser(appraiser.outlook, NORMAL), True: Appraiser(appraiser.outlook, HARD)}
        return [bidding.deed_limit(views[rival in self.memory.tough], rival, deed) for rival in rivals]
