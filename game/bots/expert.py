"""`expert`: it trades, bids, builds and keeps cash by its chance of winning."""

from math import inf

from game.bots import bidding
from game.bots.bargaining import Bargainer
from game.bots.bid_search import Sale, Selling
from game.bots.build_search import best_plan, spending_plans
from game.bots.landings import next_landings
from game.bots.projects import Surveyor
from game.bots.spending import loan_for
from game.bots.strategist import Strategist
from game.bots.trading import Objection
from game.bots.worth import Appraiser
from game.engine import Game, Move, moves, steps


class Expert(Strategist):
    def decide(self, game: Game) -> Move | None:
        step = game.step
        if not isinstance(step, Selling):
            return super().decide(game)
        appraiser = self._appraiser(game)
        sale = Sale(appraiser, self.seat, self.memory, step)
        if isinstance(step, steps.ForSale):
            return self._buy_or_decline(appraiser, sale)
        if isinstance(step, steps.Auction):
            return sale.bid()
        enough = sale.rival_limit + game.state.board.coinage.round_figure
        return bidding.seal(game.state, step, self.seat, min(sale.limit(), enough))

    def before_anothers_roll(self, game: Game) -> Move | None:
        """Building just as a rival comes into range keeps the cash free until it can do most."""
        state, seat = game.state, self.seat
        if state.rolls or state.round == 1:
            return None
        within_reach = [landing.route.square for landing in next_landings(state, state.turn)]
        own = [square for square in within_reach if state.owner[square] == seat]
        may_build = any(state.rules.lone_attractions or state.has_whole_family(square) for square in own)
        return self._spend(self._appraiser(game)) if may_build else None

    def _objection_by_worth(self, game: Game, proposal: steps.Proposal) -> Objection | None:
        objection = super()._objection_by_worth(game, proposal)
        if isinstance(game.state.stack[-2], steps.Debt):
            return objection
        is_good = Bargainer(self._appraiser(game), self.seat, self.memory).is_good(proposal.offer)
        if is_good:
            return None
        return objection or "too_cheap"

    def _spend(self, appraiser: Appraiser) -> Move | None:
        if not appraiser.outlook.rounds_left:  # no dice are left, and the count can be worked out
            return super()._spend(appraiser)
        plans = spending_plans(appraiser.state, self.seat, appraiser.style)
        if not plans:
            return None
        best = best_plan(plans, appraiser.style)
        return best.steps[0] if best.steps else None

    def _proposal(self, game: Game, appraiser: Appraiser) -> moves.Offer | None:
        return Bargainer(appraiser, self.seat, self.memory).proposal(self._partners(game))

    def _counter(self, game: Game, refused: moves.Offer) -> moves.Offer | None:
        return Bargainer(self._appraiser(game), self.seat, self.memory).proposal([refused.seat])

    def _buy_or_decline(self, appraiser: Appraiser, sale: Sale) -> Move:
        state, seat = sale.state, self.seat
        price = state.board.squares[sale.step.square].price
        if sale.should_go_cheap() or not sale.is_worth(price):
            return moves.Decline(seat)
        if state.cash[seat] >= price:
            return moves.Buy(seat)
        return loan_for(Surveyor(appraiser, seat), inf, price - state.cash[seat]) or moves.Decline(seat)
