"""What deeds and cash are worth to a player, counting tokens, rent to come and what could be built."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from math import log1p
from typing import Final, NamedTuple

from game.bots.odds import NO_LUCK
from game.bots.outlook import Outlook
from game.bots.styles import Style, in_coins
from game.engine.board import ATTRACTION_LEVELS, BARE, HOTEL, MORTGAGED, PARK
from game.engine.house_rules import MOST_UPGRADES
from game.engine.luck import ROUNDS_A_RUMBLE
from game.engine.nature import MOST_ASH, Volcano
from game.engine.rules.building import is_personal, left_for
from game.engine.rules.debt import raisable_on
from game.engine.rules.mortgage import lift_price
from game.engine.rules.rent import transport_rent, utility_multiplier
from game.engine.rules.scoring import deed_tokens, site_tokens
from game.engine.rules.upgrades import rent_factor, upgrade_price, upgrade_tokens
from game.engine.rules.volcano import ash_on
from game.engine.steps import BANK

MEAN_PIPS: Final = 6.8
POCKET: Final = 400
"""The cash in hand at which the extra worth of one more K has halved."""
BEYOND_MEANS: Final = 0.25
"""The share of its gain that a building counts for when there is no cash in sight for it."""
BLOCKED: Final = 0.5
"""What is left of a stake in a group once a rival is in it too."""
PERILOUS_ROUNDS: Final = 10
BACKGROUND_MENACE: Final = 5000
"""From taxes, events and what rivals may yet build."""
GOOD_HOUSES: Final = 3
"""Rents rise fastest up to here."""


class Investment(NamedTuple):
    profit_per_k: float
    cost: int


class Portfolio(NamedTuple):
    """A set of deeds: its worth as it stands, and what could be built on it, best first."""

    standing: float
    investments: list[Investment]
    locked: int
    """The cost of the mortgages to lift before building."""
    raisable: int
    peril: float
    """The square of the means at which its holder has an even chance of ruin."""


class Appraiser:
    """Prices holdings that differ from the real ones, as after a trade or an auction."""

    def __init__(self, outlook: Outlook, style: Style) -> None:
        self.outlook = outlook
        self.state = outlook.state
        coin = self.state.board.coinage.coin
        self.style = style if style.coin == coin else in_coins(style, coin)
        self.token = outlook.token
        self.pocket = POCKET * outlook.k
        self.thrift = (style.thrift + style.land_rush * outlook.unowned_share) * min(outlook.rounds_left / 4, 1)
        self._time_to_build = min(outlook.rounds_left / 8, 1)
        """How much of what could be built is still in time to pay."""
        self._visits = outlook.rivals * outlook.rounds_left * style.rent
        self._has_parks = self.state.stock["park"] > 0 and not is_personal(self.state, "park")
        self._family_worths: dict[tuple[int, ...], float] = {}
        self._group_profits: dict[tuple[int, ...], float] = {}
        self._attractions_left: dict[int, tuple[int, ...]] = {}
        self._lone_profits: dict[tuple[int, int], float] = {}
        self._upgrades_by_site: dict[int, list[Investment]] = {}
        self._present_worths: dict[int, float] = {}

    @cached_property
    def next_round(self) -> "Appraiser":
        """For the same holdings under the tide, the skies and the lava that are foretold."""
        state = self.state.copy(NO_LUCK)
        state.round += 1
        state.sky = state.forecast
        state.volcano = Volcano(running=state.volcano.threatened, cooled=state.volcano.cooled)
        return Appraiser(Outlook(state), self.style)

    def holdings(self, seat: int) -> dict[tuple[int, ...], tuple[int, ...]]:
        """The seat's deeds by family."""
        return self.outlook.ledger.holdings[seat]

    def portfolio(
        self, seat: int, gained: Iterable[int] = (), lost: Iterable[int] = (), parks_gone: int = 0
    ) -> Portfolio:
        state = self.state
        held = self.holdings(seat).copy()
        raisable = self.outlook.means[seat] - state.cash[seat]
        peril = self._peril(seat)
        for deed in gained:
            raisable += raisable_on(state, deed)
            family = state.board.family[deed]
            held[family] = (*held.get(family, ()), deed)
        for deed in lost:
            raisable -= raisable_on(state, deed)
            family = state.board.family[deed]
            held[family] = tuple([other for other in held[family] if other != deed])
        standing = 0.0
        sites: list[int] = []
        lone: list[int] = []
        for family, deeds in held.items():
            if deeds:
                if deeds not in self._family_worths:
                    self._family_worths[deeds] = self._family_worth(family, deeds)
                standing += self._family_worths[deeds]
                if len(deeds) == len(family) and state.board.squares[deeds[0]].kind == "site":
                    sites += deeds
                elif state.rules.lone_attractions and self.may_build_alone(deeds):
                    lone.append(max(deeds))
        upgrades = self._upgrades(held.values()) if state.rules.upgrades else []
        if not sites and not lone:
            return Portfolio(standing, sorted(upgrades, reverse=True), 0, raisable, peril)
        locked = sum([lift_price(state, site) for site in sites if state.level[site] == MORTGAGED])
        levels = self.attractions_left(seat)
        parks = levels.count(PARK) if is_personal(state, "park") else state.stock["park"] - parks_gone
        investments = self._investments(sites, parks) + self._lone_investments(lone, levels) + upgrades
        return Portfolio(standing, sorted(investments, reverse=True), locked, raisable, peril)

    def attractions_left(self, seat: int) -> tuple[int, ...]:
        """The levels of the attractions that the bank has for this seat."""
        if seat not in self._attractions_left:
            left = [level for kind, level in ATTRACTION_LEVELS.items() if left_for(self.state, seat, kind)]
            self._attractions_left[seat] = tuple(left)
        return self._attractions_left[seat]

    def may_build_alone(self, deeds: tuple[int, ...]) -> bool:
        """Whether this part of a family has room for a lone attraction."""
        state = self.state
        return state.board.squares[deeds[0]].kind == "site" and all(state.level[deed] == BARE for deed in deeds)

    def worth(self, portfolio: Portfolio, cash: int) -> float:
        spare = cash / self.pocket
        total = portfolio.standing + cash + self.thrift * self.pocket * (log1p(spare) if cash > 0 else spare)
        total -= self._dread(portfolio.peril, cash + portfolio.raisable)
        if not portfolio.investments:
            return total
        budget = max(cash + self.style.credit * self._time_to_build - portfolio.locked, 0)
        for profit_per_k, cost in portfolio.investments:
            funded = cost if cost < budget else budget
            budget -= funded
            total += profit_per_k * (funded + BEYOND_MEANS * (cost - funded))
        return total

    def present_worth(self, seat: int) -> float:
        if seat not in self._present_worths:
            self._present_worths[seat] = self.worth(self.portfolio(seat), self.state.cash[seat])
        return self._present_worths[seat]

    def cash_worth(self, seat: int) -> float:
        """What one more K is worth to this seat."""
        return 1 + self.thrift / (1 + self.state.cash[seat] / self.pocket)

    def risk_of_spending(self, seat: int, cost: int) -> float:
        """What the nearness of ruin adds to each K of a building's cost, half of which could be had back."""
        peril, means = self._peril(seat), self.outlook.means[seat]
        return (self._dread(peril, means - cost // 2) - self._dread(peril, means)) / max(cost, 1)

    def _peril(self, seat: int) -> float:
        menace = self.outlook.menace
        return (sum(menace) - menace[seat] + BACKGROUND_MENACE * self.outlook.k**2) * min(
            self.outlook.rounds_left, PERILOUS_ROUNDS
        )

    def _dread(self, peril: float, means: int) -> float:
        if self.state.rules.mercy:
            return 0
        return (
            self.style.caution * peril / (peril + means * means + self.outlook.k**2)
            if means > 0
            else self.style.caution
        )

    def site_worth(self, site: int, level: int) -> float:
        """In a whole group."""
        odds = self.outlook.odds
        takings = (
            odds.mean_rents[site][level] * self.outlook.ledger.ash_factors[site] * odds.landings[site] * self._visits
        )
        if level > HOTEL:
            takings += self.outlook.tourism_ahead(site, level) * self.style.rent
        return self.token * site_tokens(self.state, site, level) + takings

    def mortgage_loss(self, deed: int) -> float:
        """The tokens and rent that a mortgage takes from this owned deed."""
        clear, pledged = self._deed_worths(deed, self.state.owned_in_family(deed), BARE)
        if self.state.board.squares[deed].lava:
            clear += self._ash_worth(deed)
        return clear - pledged

    def _deed_worths(self, deed: int, count: int, level: int) -> tuple[float, float]:
        """Unmortgaged and mortgaged, for an owner with `count` of its family."""
        state = self.state
        printed = state.board.squares[deed]
        amount: float
        if printed.kind == "transport":
            tokens, pledged, amount = 2, 1, transport_rent(state, count)
        elif printed.kind == "utility":
            tokens, pledged = min(count, 2), 0
            amount = MEAN_PIPS * utility_multiplier(state, count)
        elif level > HOTEL:
            tourism = self.outlook.tourism_ahead(deed, level) * self.style.rent * rent_factor(state.upgrades[deed])
            takings = self.outlook.rents[deed] * self.outlook.odds.landings[deed] * self._visits + tourism
            return self.token * deed_tokens(state, deed) + takings, self.token * printed.tokens_mortgaged
        else:
            tokens, pledged = printed.tokens[max(level, BARE)], printed.tokens_mortgaged
            amount = self.outlook.rents[deed] if level > BARE else printed.rents[BARE]
        return self.token * tokens + amount * self.outlook.odds.landings[deed] * self._visits, self.token * pledged

    def _ash_worth(self, deed: int) -> float:
        """The tokens that the volcano has added to a deed in the lava's path, and those that it is likely to add."""
        state = self.state
        to_come = self.outlook.rounds_left / (ROUNDS_A_RUMBLE + 1) / len(state.board.flows)
        layers = min(ash_on(state, deed) + to_come, MOST_ASH)
        counted_already = ash_on(state, deed) if state.level[deed] > HOTEL else 0
        return self.token * (layers - counted_already)

    def _family_worth(self, family: tuple[int, ...], deeds: tuple[int, ...]) -> float:
        state = self.state
        count, total = len(deeds), 0.0
        for deed in deeds:
            worth, pledged = self._deed_worths(deed, count, state.level[deed])
            if state.board.squares[deed].lava:
                worth += self._ash_worth(deed)
            if state.level[deed] == MORTGAGED:
                worth = max(pledged, worth - lift_price(state, deed) * (1 + self.thrift))
            total += worth
        if count < len(family) and state.board.squares[family[0]].kind == "site":
            total += self._stake(family, deeds)
        return total

    def _stake(self, group: tuple[int, ...], deeds: tuple[int, ...]) -> float:
        """What it is worth to hold this part of a group."""
        is_open = all(site in deeds or self.state.owner[site] == BANK for site in group)
        promise = self._profit_of_whole(group) * (1 if is_open else BLOCKED) * self._time_to_build
        return self.style.stake * promise * (len(deeds) / len(group)) ** 2

    def _profit_of_whole(self, group: tuple[int, ...]) -> float:
        """From building on every site, judged by the dearest."""
        if group not in self._group_profits:
            dearest = group[-1]
            level, houses = (PARK, 2) if self._has_parks else (GOOD_HOUSES, GOOD_HOUSES)
            profit = self.site_worth(dearest, level) - self.site_worth(dearest, BARE)
            profit -= houses * self.state.board.squares[dearest].house
            self._group_profits[group] = max(profit, 0) * len(group)
        return self._group_profits[group]

    def _investments(self, sites: list[int], parks: int) -> list[Investment]:
        state = self.state
        investments = []
        for site in sorted(sites, key=lambda site: -state.board.squares[site].price):
            level = max(state.level[site], BARE)
            house = state.board.squares[site].house
            if level == BARE and parks > 0:
                parks -= 1
                stages = [(BARE, PARK, 2 * house)]
            else:
                bounds = (level, GOOD_HOUSES), (max(level, GOOD_HOUSES), HOTEL)
                stages = [(low, high, (high - low) * house) for low, high in bounds if low < high]
            for low, high, cost in stages:
                profit = self.site_worth(site, high) - self.site_worth(site, low) - cost
                if profit > 0:
                    investments.append(Investment(profit / max(cost, 1), cost))
        return investments

    def _upgrades(self, holdings: Iterable[tuple[int, ...]]) -> list[Investment]:
        attractions = [deed for deeds in holdings for deed in deeds if self.state.level[deed] > HOTEL]
        for site in attractions:
            if site not in self._upgrades_by_site:
                self._upgrades_by_site[site] = list(self._upgrades_of(site))
        return [upgrade for site in attractions for upgrade in self._upgrades_by_site[site]]

    def _upgrades_of(self, site: int) -> Iterator[Investment]:
        printed, level = self.state.board.squares[site], self.state.level[site]
        takings = self.site_worth(site, level) - self.token * site_tokens(self.state, site, level)
        for done in range(self.state.upgrades[site], MOST_UPGRADES):
            cost = upgrade_price(printed, done)
            tokens = upgrade_tokens(self.state, printed, done + 1) - upgrade_tokens(self.state, printed, done)
            profit = self.token * tokens + takings * (rent_factor(done + 1) - rent_factor(done)) - cost
            if profit > 0:
                yield Investment(profit / cost, cost)

    def _lone_investments(self, sites: list[int], levels: tuple[int, ...]) -> list[Investment]:
        """From the dearest site down, the best attraction that is still to be had."""
        state, left, investments = self.state, list(levels), []
        for site in sorted(sites, reverse=True):
            profit, level = max([(self._lone_profit(site, level), level) for level in left], default=(0, BARE))
            if profit > 0:
                cost = 2 * state.board.squares[site].house
                investments.append(Investment(profit / max(cost, 1), cost))
                if state.rules.own_attractions:
                    left.remove(level)
        return investments

    def _lone_profit(self, site: int, level: int) -> float:
        if (site, level) not in self._lone_profits:
            cost = 2 * self.state.board.squares[site].house
            self._lone_profits[site, level] = self.site_worth(site, level) - self.site_worth(site, BARE) - cost
        return self._lone_profits[site, level]


def last_that_holds(low: int, high: int, holds: Callable[[int], bool], step: int) -> int:
    """The highest amount, to within a step, for which a condition holds that is true at `low` and fails only once."""
    if holds(high):
        return high
    while high - low > step:
        middle = max((low + high) // 2 // step * step, (low // step + 1) * step)
        if holds(middle):
            low = middle
        else:
            high = middle
    return low
