"""`easy`: rules of thumb. It goes by list prices, likes houses, and never looks at what lies ahead."""

from functools import partial
from typing import Final

from game.bots.bidding import raise_towards, seal
from game.bots.memory import Memory
from game.bots.tastes import FAVOURITES, Taste
from game.bots.trading import Objection, completes_group, list_price
from game.engine import Game, Move, State, cards, moves, steps
from game.engine.board import (
    ATTRACTION_LEVELS,
    BARE,
    HOTEL,
    HOUSES_IN_HOTEL,
    MORTGAGED,
    Building,
    building_at,
)
from game.engine.rules.building import building_price, check_build, left_for
from game.engine.rules.mortgage import interest_on, lift_price
from game.engine.rules.rent import landing_cost
from game.engine.rules.roles import tokens_for
from game.engine.rules.routes import Route, routes_on_offer
from game.engine.rules.shortage import sites_for
from game.engine.rules.shutting import is_for_sale
from game.engine.rules.treasure import treasure_on
from game.engine.rules.volcano import is_threatened

POCKET_MONEY: Final = 100
COMFORTABLE: Final = 400
PAYDAY_SQUARES: Final = 8
"""It thinks of spending only this close after START, with its salary fresh."""
RICH: Final = 1200
_ATTRACTIONS: Final = tuple(ATTRACTION_LEVELS)


class Beginner:
    def __init__(self, seat: int, memory: Memory, seed: int, taste: Taste | None = None) -> None:
        self.seat = seat
        self.memory = memory
        self._favourite = FAVOURITES.get(taste)
        self._whim = seed + seat
        self._haggles = taste == "haggler"

    def decide(self, game: Game) -> Move | None:
        """None where it has no opinion, as on how to raise a debt."""
        state, seat, step = game.state, self.seat, game.step
        match step:
            case steps.AwaitRoll():
                return self._before_rolling(game) or moves.Roll(seat)
            case steps.Routing():
                return moves.Go(seat, max(routes_on_offer(state, step), key=partial(self._appeal, state)).square)
            case steps.ForSale():
                price = state.board.squares[step.square].price
                can_afford = state.cash[seat] >= price + state.board.coinage.of(POCKET_MONEY)
                return moves.Buy(seat) if can_afford else moves.Decline(seat)
            case steps.Auction():
                return raise_towards(state, step, seat, self._limit(state, step.square, step.building))
            case steps.SealedAuction():
                return seal(state, step, seat, self._limit(state, step.square))
            case steps.Choosing():
                return moves.Choose(seat, _most_promising(step.choice, state.board.coinage.cash_per_token))
            case steps.Picking():
                return self._pick(state)
            case steps.Plea():
                return moves.Pardon(seat) if state.jail[state.turn] is None else moves.Refuse(seat)
            case steps.Claims():
                sites = (
                    sites_for(state, seat, step.building) if state.cash[seat] >= state.board.coinage.of(RICH) else []
                )
                return moves.Claim(seat, sites[-1]) if sites else moves.Pass(seat)
            case steps.Closing():
                return self.wind_up(game)
            case _:
                return None

    def _appeal(self, state: State, route: Route) -> float:
        """Treasure and a deed to buy are good, and lava and a bill are bad. It spends a ticket on the first chance."""
        coinage, square = state.board.coinage, route.square
        pocket_money = coinage.of(POCKET_MONEY)
        if is_for_sale(state, square) and state.cash[self.seat] >= state.board.squares[square].price + pocket_money:
            appeal = pocket_money
        else:
            appeal = -landing_cost(state, self.seat, square, state.pips)
        appeal += treasure_on(state, route.path) * coinage.cash_per_token
        if is_threatened(state, square):
            appeal -= coinage.cash_per_token
        return appeal - (pocket_money / 2 if route.ticket else 0)

    def _before_rolling(self, game: Game) -> Move | None:
        state, seat = game.state, self.seat
        feels_rich = state.cash[seat] >= state.board.coinage.of(COMFORTABLE) and not state.rolls
        if state.jail[seat] is not None:
            # Where jail stops its rents, it leaves even when it is not well off.
            wants_out = feels_rich or not state.rules.rent_in_jail
            return self._way_out_of_jail(game) if wants_out else None
        if feels_rich and state.square[seat] < PAYDAY_SQUARES:
            return self._manage(state)
        return None

    def _way_out_of_jail(self, game: Game) -> Move | None:
        for move in moves.Ask(self.seat), moves.Fine(self.seat):
            if game.is_legal(move):
                return move
        return None

    def objection(self, game: Game, proposal: steps.Proposal) -> Objection | None:
        state, offer = game.state, proposal.offer
        gets, gives = (list_price(state, side.deeds) for side in (offer.give, offer.get))
        cash = offer.give.cash - offer.get.cash  # only deeds are marked up, so cash on both sides cancels out
        debt = state.stack[-2]
        if proposal.settles and isinstance(debt, steps.Debt):
            return None if gets + cash >= debt.amount else "too_cheap"
        if cash < 0 and state.cash[self.seat] + cash < state.board.coinage.of(POCKET_MONEY):
            return "needs_cash"
        for deed in offer.give.deeds:  # those that make a group count twice, and the rest once
            if _is_in_new_group(state, self.seat, deed, offer):
                gets += list_price(state, (deed,))
        if any(state.has_whole_family(deed) for deed in offer.get.deeds):
            return "needs_deed"
        if completes_group(state, offer.seat, offer.get.deeds, offer.give.deeds):
            return None if gets + cash >= 1.5 * gives else "completes_group"
        return None if gets + cash > gives else "too_cheap"

    def follow_up(self, game: Game) -> Move | None:
        """A beginner does not haggle."""
        return None

    def wind_up(self, game: Game) -> Move | None:
        state, seat = game.state, self.seat
        tokens = tokens_for(state, seat, state.cash[seat])
        return moves.BuyTokens(seat, tokens) if tokens else None

    def _limit(self, state: State, square: int, building: Building | None = None) -> int:
        """The list price for a colour that it collects, and otherwise only a bargain, when it is well off."""
        printed, spare = state.board.squares[square], state.cash[self.seat] - state.board.coinage.of(POCKET_MONEY)
        if building:
            return min(2 * printed.house, spare)
        for deed in state.board.family[square]:
            if state.owner[deed] == self.seat:
                return min(printed.price, spare)
        return printed.price // 2 if spare >= state.board.coinage.of(COMFORTABLE) else 0

    def _pick(self, state: State) -> Move:
        """The dearest deed that it can afford, of a colour that it collects if there is one."""
        squares, spare = state.board.squares, state.cash[self.seat] - state.board.coinage.of(POCKET_MONEY)
        deeds = [
            (any(state.owner[other] == self.seat for other in state.board.family[deed]), squares[deed].price, deed)
            for deed in state.deeds_of(steps.BANK)
            if squares[deed].price <= spare
        ]
        return moves.Pick(self.seat, max(deeds)[2]) if deeds else moves.Decline(self.seat)

    def _manage(self, state: State) -> Move | None:
        seat = self.seat
        spare = state.cash[seat] - 2 * state.board.coinage.of(POCKET_MONEY)
        for deed in state.deeds_of(seat):
            if state.level[deed] == MORTGAGED and lift_price(state, deed) <= spare:
                return moves.Lift(seat, deed)
        lacking = {
            group: [site for site in group if state.owner[site] != seat] for group in state.board.groups.values()
        }
        for group, sites in lacking.items():
            if not sites and (move := self._build_on(state, group, spare)):
                return move
        if state.rules.lone_attractions and (move := self._build_alone(state, spare)):
            return move
        for group, sites in lacking.items():
            lacks_only_one = len(sites) == 1 and len(group) > 1
            if lacks_only_one and (offer := self._offer(state, sites[0], spare)):
                return offer
        if move := self._upgrade(state, spare):
            return move
        surplus = spare - state.board.coinage.of(RICH)
        if surplus >= 0 and (tokens := tokens_for(state, seat, surplus + state.board.coinage.token_price)):
            return moves.BuyTokens(seat, tokens)
        return None

    def _build_on(self, state: State, group: tuple[int, ...], spare: int) -> Move | None:
        """Houses, with now and then an attraction that takes its fancy."""
        site = min(group, key=lambda site: state.level[site])
        level, house = state.level[site], state.board.squares[site].house
        if not BARE <= level < HOTEL or house > spare:
            return None
        kind: Building = "hotel" if level == HOUSES_IN_HOTEL else "house"
        whim = (self._whim + site) % (3 * len(_ATTRACTIONS))
        if level == BARE and whim < len(_ATTRACTIONS) and left_for(state, self.seat, _ATTRACTIONS[whim]):
            kind = self._favourite or _ATTRACTIONS[whim]
        move = moves.Build(self.seat, site, kind)
        return None if check_build(state, move) else move

    def _build_alone(self, state: State, spare: int) -> Move | None:
        """An attraction that takes its fancy, on its dearest site in a group that it has only part of."""
        kinds = [kind for kind in _ATTRACTIONS if left_for(state, self.seat, kind)]
        if not kinds:
            return None
        for site in reversed(state.deeds_of(self.seat)):
            if not state.has_whole_family(site) and 2 * state.board.squares[site].house <= spare:
                fancy = kinds[(self._whim + site) % len(kinds)]
                move = moves.Build(self.seat, site, self._favourite if self._favourite in kinds else fancy)
                if check_build(state, move) is None:
                    return move
        return None

    def _upgrade(self, state: State, spare: int) -> Move | None:
        """The first attraction that it has the cash to make grander."""
        for site in state.deeds_of(self.seat):
            if state.level[site] > HOTEL:
                move = moves.Build(self.seat, site, building_at(state.level[site]))
                if check_build(state, move) is None and building_price(state, self.seat, site, move.kind) <= spare:
                    return move
        return None

    def _offer(self, state: State, site: int, spare: int) -> Move | None:
        """Twice the list price for the last site of a group, and more as the game wears on."""
        holder = state.owner[site]
        price = 2 * state.board.squares[site].price + state.round // 10 * state.board.coinage.of(50)
        if holder != steps.BANK and price <= spare and self.memory.may_approach(state, holder):
            offer = _bid_for(self.seat, holder, site, price)
            cheeky = _bid_for(self.seat, holder, site, price * 3 // 5)
            if self._haggles and self.memory.is_new(cheeky):
                offer = cheeky
            affordable = state.cash[self.seat] >= price + interest_on(state, (site,))
            if self.memory.is_new(offer) and affordable and state.is_tradable(site):
                return offer
        return None


def _is_in_new_group(state: State, seat: int, deed: int, offer: moves.Offer) -> bool:
    gained = tuple(other for other in offer.give.deeds if other in state.board.family[deed])
    return completes_group(state, seat, gained, offer.get.deeds)


def _bid_for(seat: int, holder: int, site: int, price: int) -> moves.Offer:
    return moves.Offer(seat, holder, moves.Bundle(cash=price), moves.Bundle((site,)))


def _most_promising(choice: cards.Choice, token: int) -> int:
    promises = [_promise(option, token) for option in choice.options]
    return promises.index(max(promises))


def _promise(effects: cards.Effects, token: int) -> float:
    """The cash and tokens that an option names, hoping for the best of any gamble."""
    total = 0.0
    for effect in effects:
        if isinstance(effect, cards.Cash | cards.Each):
            total += effect.amount
        elif isinstance(effect, cards.Tokens):
            total += effect.amount * token / 2
        elif isinstance(effect, cards.Gamble):
            total += max(_promise(outcome, token) for outcome in effect.outcomes)
    return total
