"""The least harmful way to raise cash, for computer players and as the proposal on the debt screen.

Each group, and each deed outside a built one, has a few ways of giving up cash. Picking one way from each so that they
cover the amount with the least harm is a knapsack, solved by keeping only the picks that no other beats on both counts.
"""

from typing import Final, NamedTuple

from game.bots.odds import NO_LUCK, rent_level
from game.bots.outlook import Outlook
from game.bots.styles import NORMAL
from game.bots.worth import Appraiser
from game.engine import Game, Move, State
from game.engine.board import BARE, HOTEL, HOUSES_IN_HOTEL, MORTGAGED
from game.engine.moves import Mortgage, Sell
from game.engine.rules.building import check_sell, resale_value, sell
from game.engine.rules.mortgage import check_mortgage, interest, mortgage
from game.engine.rules.scoring import site_tokens
from game.engine.rules.upgrades import rent_factor, upgrade_tokens

LASTS: Final = 0.6
"""The share of a mortgage's loss that is borne, since it may be lifted again."""
MOST_COMBINATIONS: Final = 4000
"""A bound on the work. Beyond it, picks that raise nearly the same are merged."""


class Sacrifice(NamedTuple):
    """One way of giving something up for cash."""

    cash: int
    harm: float
    moves: tuple[Sell | Mortgage, ...]

    def then(self, other: "Sacrifice") -> "Sacrifice":
        return Sacrifice(self.cash + other.cash, self.harm + other.harm, self.moves + other.moves)


_NOTHING: Final = Sacrifice(0, 0, ())


def plan_to_raise(game: Game, seat: int, amount: int) -> list[Move]:
    """Sales and mortgages that bring the seat's cash up to `amount`, or as near as it can get."""
    return raise_cash(game.state.copy(NO_LUCK), seat, amount)


def raise_cash(state: State, seat: int, amount: int) -> list[Move]:
    """Makes those moves in a copy of a position, whatever it waits for."""
    plan: list[Move] = []
    # A second pass is needed only when hotels in two groups counted on the same houses from the bank.
    while state.cash[seat] < amount:
        moves = _cheapest(_menus(state, seat), amount - state.cash[seat])
        if not moves:
            break
        for move in moves:
            if state.cash[seat] >= amount or not _try(state, move):
                break
            plan.append(move)
    return plan


def _try(state: State, move: Sell | Mortgage) -> bool:
    if isinstance(move, Sell):
        if check_sell(state, move):
            return False
        sell(state, move)
    else:
        if check_mortgage(state, move):
            return False
        mortgage(state, move)
    return True


def _cheapest(menus: list[list[Sacrifice]], shortfall: int) -> list[Sell | Mortgage]:
    shortfall = min(shortfall, sum(menu[-1].cash for menu in menus))
    width = max(MOST_COMBINATIONS // max(sum(map(len, menus)), 1), 2)
    grain = shortfall // width + 1
    # Each pick is its cash, its harm and a sacrifice from each menu so far. The most cash comes first.
    picks: list[tuple[int, float, tuple[Sacrifice, ...]]] = [(0, 0, ())]
    for menu in menus:
        combined = [
            (-min(cash + way.cash, shortfall), harm + way.harm, index, place)
            for index, (cash, harm, _) in enumerate(picks)
            for place, way in enumerate(menu)
        ]
        earlier, picks = picks, []
        for negated, harm, index, place in sorted(combined):
            if not picks or harm < picks[-1][1]:
                if len(picks) > 1 and len(combined) > width and picks[-1][0] // grain == -negated // grain:
                    picks.pop()
                picks.append((-negated, harm, (*earlier[index][2], menu[place])))
    chosen = list(picks[0][2])
    for index, menu in enumerate(menus):  # merging can leave a step to spare
        needed = shortfall - sum(way.cash for way in chosen) + chosen[index].cash
        chosen[index] = min((way for way in menu if way.cash >= needed), key=lambda way: way.harm)
    return [move for way in chosen for move in way.moves]


def _menus(state: State, seat: int) -> list[list[Sacrifice]]:
    """Each is sorted by cash, from doing nothing to giving up everything."""
    appraiser = Appraiser(Outlook(state), NORMAL)
    menus = []
    for deeds in appraiser.holdings(seat).values():
        if state.is_built_up(deeds[0]):
            menus.append(_group_menu(appraiser, seat, deeds))
        else:
            menus += [[_NOTHING, _pledge(appraiser, seat, deed)] for deed in deeds if state.level[deed] == BARE]
    return menus


def _group_menu(appraiser: Appraiser, seat: int, group: tuple[int, ...]) -> list[Sacrifice]:
    levels = appraiser.state.level
    attractions = [_sale(appraiser, Sell(seat, site), levels[site], BARE) for site in group if levels[site] > HOTEL]
    hotels = [_sale(appraiser, Sell(seat, site, True), HOTEL, BARE) for site in group if levels[site] == HOTEL]
    houses = _house_sales(appraiser, seat, group)
    ways = [first.then(second) for first in _mixes(attractions) for second in houses] + _mixes(hotels)
    all_hotels = len(hotels) == len(group)
    cleared = _mixes(hotels)[-1] if all_hotels else _mixes(attractions)[-1].then(houses[-1])
    pledges = [_pledge(appraiser, seat, site) for site in group if levels[site] != MORTGAGED]
    ways += [cleared.then(way) for way in _mixes(pledges)]
    downgrades = _downgrades(appraiser, seat, group)
    ways = downgrades[:-1] + [downgrades[-1].then(way) for way in ways]
    menu: list[Sacrifice] = []
    for way in sorted(ways, key=lambda way: (-way.cash, way.harm, len(way.moves))):
        if not menu or way.harm < menu[-1].harm:
            menu.append(way)
    return menu[::-1]


def _downgrades(appraiser: Appraiser, seat: int, group: tuple[int, ...]) -> list[Sacrifice]:
    """Selling the group's upgrades, one step further each. They bring least for their price, so they go first."""
    state, outlook = appraiser.state, appraiser.outlook
    ways = [_NOTHING]
    for site in group:
        printed, level = state.board.squares[site], state.level[site]
        for left in reversed(range(state.upgrades[site])):
            row = rent_level(state, site, level)
            takings = outlook.odds.mean_rents[site][row] * outlook.visits(site) + outlook.tourism_ahead(site, row)
            lost_rent = takings * (rent_factor(left + 1) - rent_factor(left))
            lost_tokens = upgrade_tokens(state, printed, left + 1) - upgrade_tokens(state, printed, left)
            cash = resale_value(printed, level, left + 1) - resale_value(printed, level, left)
            ways.append(ways[-1].then(_selling(Sell(seat, site), cash, appraiser.token * lost_tokens + lost_rent)))
    return ways


def _mixes(steps: list[Sacrifice]) -> list[Sacrifice]:
    """Every choice among a few independent steps; among many, the least harmful ones in order."""
    mixes = [_NOTHING]
    for step in sorted(steps, key=lambda step: step.harm / max(step.cash, 1)):
        mixes += [mix.then(step) for mix in (mixes if len(steps) <= 3 else mixes[-1:])]
    return mixes


def _house_sales(appraiser: Appraiser, seat: int, group: tuple[int, ...]) -> list[Sacrifice]:
    """Selling evenly, one step further each."""
    state = appraiser.state
    levels = {site: state.level[site] for site in group if BARE < state.level[site] <= HOTEL}
    in_bank, ways = state.stock["house"], [_NOTHING]
    while any(levels.values()):
        site = max(levels, key=lambda site: (levels[site], -state.board.squares[site].price))
        level = levels[site]
        whole = level == HOTEL and in_bank < HOUSES_IN_HOTEL
        levels[site] = BARE if whole else level - 1
        in_bank += 1 if level < HOTEL else -levels[site]
        ways.append(ways[-1].then(_sale(appraiser, Sell(seat, site, whole), level, levels[site])))
    return ways


def _sale(appraiser: Appraiser, move: Sell, before: int, after: int) -> Sacrifice:
    state, outlook, site = appraiser.state, appraiser.outlook, move.square
    printed, rents = state.board.squares[site], outlook.odds.mean_rents[site]
    cash = resale_value(printed, before) - resale_value(printed, after)
    row = rent_level(state, site, before)
    lost_rent = (rents[row] - rents[after]) * outlook.visits(site) + outlook.tourism_ahead(site, row)
    lost_tokens = site_tokens(state, site, before) - site_tokens(state, site, after)
    return _selling(move, cash, appraiser.token * lost_tokens + lost_rent)


def _selling(move: Sell, cash: int, lost_worth: float) -> Sacrifice:
    """The bank pays half, so as much again is lost for good."""
    return Sacrifice(cash, cash + max(lost_worth, 1), (move,))


def _pledge(appraiser: Appraiser, seat: int, deed: int) -> Sacrifice:
    state = appraiser.state
    harm = 1 + interest(state, deed) + LASTS * max(appraiser.mortgage_loss(deed), 0)
    return Sacrifice(state.board.squares[deed].mortgage, harm, (Mortgage(seat, deed),))
