"""`normal` and `hard`: every decision is a comparison of worths, by the weights of a style."""

from game.bots import bidding, chances
from game.bots.closing import risks_its_place
from game.bots.memory import Memory
from game.bots.offers import Negotiator
from game.bots.outlook import Outlook
from game.bots.raising import plan_to_raise
from game.bots.routing import best_route
from game.bots.spending import reserve, ways_to_spend
from game.bots.styles import Style
from game.bots.trading import Objection, objection_to
from game.bots.worth import Appraiser
from game.engine import Game, Move, moves, steps
from game.engine.rules.mortgage import lift_price


class Strategist:
    def __init__(self, seat: int, memory: Memory, style: Style) -> None:
        self.seat, self.memory, self.style = seat, memory, style

    def decide(self, game: Game) -> Move | None:
        """None where it has no opinion."""
        seat, step = self.seat, game.step
        if isinstance(step, steps.AwaitRoll):
            return self._before_rolling(game)
        appraiser = self._appraiser(game)
        match step:
            case steps.Routing():
                return best_route(appraiser, seat, step)
            case steps.ForSale():
                return bidding.buy_or_decline(appraiser, seat, step.square)
            case steps.Auction():
                return bidding.bid(appraiser, seat, step)
            case steps.SealedAuction():
                return bidding.sealed_bid(appraiser, seat, step)
            case steps.Picking():
                return bidding.pick(appraiser, seat)
            case steps.Claims():
                return bidding.claim(appraiser, seat, step)
            case steps.Choosing():
                return moves.Choose(seat, chances.best_option(appraiser, seat, step))
            case steps.Plea():
                return moves.Pardon(seat) if chances.pardons(appraiser, seat) else moves.Refuse(seat)
            case steps.Debt():
                return self._face_debt(game, appraiser, step)
            case steps.Interest():
                return self._lift_or_keep(game, appraiser, step.deeds[0])
            case steps.Closing():
                return self.wind_up(game)
            case _:
                return None

    def objection(self, game: Game, proposal: steps.Proposal) -> Objection | None:
        if objection := self._objection_by_worth(game, proposal):
            return objection
        return "loses_place" if risks_its_place(game.state, self.seat, proposal.offer, proposal.settles) else None

    def _objection_by_worth(self, game: Game, proposal: steps.Proposal) -> Objection | None:
        return objection_to(self._appraiser(game), proposal)

    def follow_up(self, game: Game) -> Move | None:
        """Straight after a trade was answered: a counter-offer, or building before a rival can."""
        answer = self.memory.answered
        if answer is None or not game.may(self.seat, moves.Offer):
            return None
        if answer.accepted and self.style.looks_ahead:
            return self._spend(self._appraiser(game))
        if self.memory.may_counter and self.memory.may_approach(game.state, answer.offer.seat):
            counter = self._counter(game, answer.offer)
            return None if counter is None or risks_its_place(game.state, self.seat, counter) else counter
        return None

    def wind_up(self, game: Game) -> Move | None:
        """At the closing, turn cash into whatever counts for more."""
        return self._spend(self._appraiser(game))

    def _spend(self, appraiser: Appraiser) -> Move | None:
        return next(ways_to_spend(appraiser, self.seat), None)

    def _appraiser(self, game: Game) -> Appraiser:
        return Appraiser(Outlook(game.state), self.style.suited_to(game.state.rules))

    def _before_rolling(self, game: Game) -> Move:
        state = game.state
        seat = self.seat
        appraiser = self._appraiser(game)
        if move := self._spend(appraiser):
            return move
        if not state.rolls and (offer := self._proposal(game, appraiser)):
            return offer
        if state.jail[seat] is not None:
            for way_out, pays in (moves.Ask(seat), False), (moves.Fine(seat), True):
                if game.is_legal(way_out) and chances.wants_out(appraiser, seat, pays):
                    return way_out
        return moves.Roll(seat)

    def _proposal(self, game: Game, appraiser: Appraiser) -> moves.Offer | None:
        return Negotiator(appraiser, self.seat, self.memory).proposal(self._partners(game))

    def _counter(self, game: Game, refused: moves.Offer) -> moves.Offer | None:
        return Negotiator(self._appraiser(game), self.seat, self.memory).counter(refused)

    def _partners(self, game: Game) -> list[int]:
        state = game.state
        others = state.others(self.seat)
        if not (self.style.looks_ahead or self.style.haggles):
            # By turn, not by round, or some seats would more often be first to ask, and the asker pays.
            others = [others[state.turn_number % len(others)]]
        return [other for other in others if self.memory.may_approach(state, other)]

    def _face_debt(self, game: Game, appraiser: Appraiser, debt: steps.Debt) -> Move:
        outlook, seat = appraiser.outlook, self.seat
        if outlook.means[seat] >= debt.amount:
            return plan_to_raise(game, seat, debt.amount)[0]
        # Only a creditor whom the bankruptcy would not crown has a reason to settle.
        if outlook.winner_if_ruined(seat, debt.creditor) == debt.creditor:
            return moves.Bankrupt(seat)
        return Negotiator(appraiser, seat, self.memory).settlement(debt) or moves.Bankrupt(seat)

    def _lift_or_keep(self, game: Game, appraiser: Appraiser, deed: int) -> Move:
        state, seat = game.state, self.seat
        price = lift_price(state, deed)
        wanted = appraiser.mortgage_loss(deed) > price * appraiser.cash_worth(seat)
        in_debt = any(isinstance(step, steps.Debt) and step.debtor == seat for step in state.stack)
        affordable = not in_debt and state.cash[seat] - price >= reserve(appraiser, seat)
        lift = moves.Lift(seat, deed)
        return lift if wanted and affordable and game.is_legal(lift) else moves.Keep(seat, deed)
