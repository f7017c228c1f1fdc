"""The most that a seat could count for if the game ended once it had sold, mortgaged, lifted and built as it liked."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from game.bots.odds import NO_LUCK
from game.engine import State
from game.engine.board import ATTRACTION_LEVELS, BARE, HOTEL, MORTGAGED, PARK, building_at
from game.engine.house_rules import MOST_UPGRADES
from game.engine.rules.building import building_price, left_for, price_for, resale_value
from game.engine.rules.debt import raisable_on
from game.engine.rules.mortgage import lift_price
from game.engine.rules.roles import tokens_for
from game.engine.rules.scoring import deed_tokens
from game.engine.rules.upgrades import upgrade_price

Count = tuple[int, int]
"""A score and the cash in hand, which compare as rule 40 ranks them."""


class _Holding(NamedTuple):
    parks: int
    other_attractions: int
    tokens: int


_Menu = dict[_Holding, int]
"""What some deeds can be made into, and the least that each costs. A sale has a negative cost."""
_NOTHING: Final[_Menu] = {_Holding(0, 0, 0): 0}


def count_of(state: State, seat: int, deeds_count: int, cash: int) -> Count:
    """With deeds that count so much, once an artist has bought every token that the cash allows."""
    bought = tokens_for(state, seat, cash)
    cash -= bought * state.board.coinage.token_price
    return state.tokens[seat] + deeds_count + bought + cash // state.board.coinage.cash_per_token, cash


def best_count(state: State, seat: int, cash: int) -> Count:
    """Never too low. It can be too high, as it takes houses to be in stock and does not build them evenly."""
    menu = _Rebuilder(state, seat, cash).menu()
    counts = (count_of(state, seat, holding.tokens, cash - cost) for holding, cost in menu.items() if cost <= cash)
    return max(counts, default=(0, 0))


class _Rebuilder:
    def __init__(self, state: State, seat: int, cash: int) -> None:
        self.state = state
        self.seat = seat
        self._trial = state.copy(NO_LUCK)
        self._deeds = state.deeds_of(seat)
        self._means = cash + sum(raisable_on(state, deed) for deed in self._deeds)
        standing = [state.level[deed] for deed in self._deeds]
        to_be_had = {
            level: standing.count(level) + left_for(state, seat, kind) for kind, level in ATTRACTION_LEVELS.items()
        }
        self._attractions = [level for level, count in to_be_had.items() if count]
        self._most_parks = to_be_had[PARK]
        self._most_others = sum(to_be_had.values()) - to_be_had[PARK]

    def menu(self) -> _Menu:
        families = dict.fromkeys(self.state.board.family[deed] for deed in self._deeds)
        return self._all_of(self._family(family) for family in families)

    def _family(self, family: tuple[int, ...]) -> _Menu:
        state = self.state
        deeds = [deed for deed in family if state.owner[deed] == self.seat]
        menus = [self._all_of(self._deed(deed, (MORTGAGED, BARE)) for deed in deeds)]
        if any(state.level[deed] > BARE for deed in deeds):  # which may stand where it could not be built now
            menus.append(self._all_of(self._deed(deed, (BARE, state.level[deed])) for deed in deeds))
        if state.board.squares[deeds[0]].kind != "site":
            return _any_of(menus)
        if len(deeds) == len(family):
            # Hotels that stand may be kept beside attractions, so all the levels are mixed freely.
            levels = (*range(HOTEL + 1), *self._attractions)
            menus.append(self._all_of(self._deed(deed, levels) for deed in deeds))
        elif state.rules.lone_attractions:
            for site in deeds:
                levels_of = dict.fromkeys(deeds, (BARE,)) | {site: tuple(self._attractions)}
                menus.append(self._all_of(self._deed(deed, levels_of[deed]) for deed in deeds))
        return _any_of(menus)

    def _deed(self, deed: int, levels: Iterable[int]) -> _Menu:
        menus = []
        for level in levels:
            self._trial.level[deed] = level
            may_upgrade = level > HOTEL and self.state.rules.upgrades
            for upgrades in range(MOST_UPGRADES + 1 if may_upgrade else 1):
                self._trial.upgrades[deed] = upgrades
                holding = _Holding(int(level == PARK), int(level > PARK), deed_tokens(self._trial, deed))
                menus.append({holding: self._cost(deed, level) + self._cost_of_upgrades(deed, level, upgrades)})
        return _any_of(menus)

    def _cost_of_upgrades(self, deed: int, level: int, upgrades: int) -> int:
        """Of buying or selling them, for a deed that is to have so many at that level."""
        state, square = self.state, self.state.board.squares[deed]
        now, has = state.level[deed], state.upgrades[deed]
        kept = min(has, upgrades) if level == now else 0
        proceeds = resale_value(square, now, has) - resale_value(square, now, kept)
        prices = [price_for(state, self.seat, upgrade_price(square, done)) for done in range(kept, upgrades)]
        return sum(prices) - proceeds

    def _cost(self, deed: int, level: int) -> int:
        """Of taking the deed from how it stands to that level."""
        state, now = self.state, self.state.level[deed]
        square = state.board.squares[deed]
        if level == now:
            return 0
        if BARE <= level < now <= HOTEL:
            return resale_value(square, level) - resale_value(square, now)
        if BARE <= now < level <= HOTEL:
            return (level - now) * building_price(state, self.seat, deed, "house")
        clearing = lift_price(state, deed) if now == MORTGAGED else -resale_value(square, now)
        if level == MORTGAGED:
            return clearing - square.mortgage
        if level > HOTEL:
            return clearing + building_price(state, self.seat, deed, building_at(level))
        return clearing + level * building_price(state, self.seat, deed, "house")

    def _all_of(self, menus: Iterable[_Menu]) -> _Menu:
        """One choice from each."""
        whole = _NOTHING
        for menu in menus:
            sums: _Menu = {}
            for (parks, others, tokens), cost in whole.items():
                for (more_parks, more_others, more_tokens), extra in menu.items():
                    in_stock = parks + more_parks <= self._most_parks and others + more_others <= self._most_others
                    if in_stock and cost + extra <= self._means:
                        holding = _Holding(parks + more_parks, others + more_others, tokens + more_tokens)
                        sums[holding] = min(cost + extra, sums.get(holding, cost + extra))
            whole = _worth_having(sums)
        return whole


def _any_of(menus: Iterable[_Menu]) -> _Menu:
    cheapest: _Menu = {}
    for menu in menus:
        for holding, cost in menu.items():
            cheapest[holding] = min(cost, cheapest.get(holding, cost))
    return cheapest


def _worth_having(menu: _Menu) -> _Menu:
    """Without what another choice matches, at no more cost and with as many parks and no more of the others."""
    kept: _Menu = {}
    # By parks and then by other attractions: the least cost among the choices so far, which have as many tokens.
    rivals: dict[int, dict[int, int]] = {}
    for holding in sorted(menu, key=lambda each: (-each.tokens, each.other_attractions)):
        least = rivals.setdefault(holding.parks, {})
        cost = menu[holding]
        if all(cost < theirs for others, theirs in least.items() if others <= holding.other_attractions):
            kept[holding] = least[holding.other_attractions] = cost
    return kept
