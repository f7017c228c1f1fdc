"""Rules 21 to 24 and 26: building, and selling buildings back."""

from game.engine.board import (
    ATTRACTION_LEVELS,
    BARE,
    HOTEL,
    HOUSES_IN_HOTEL,
    MORTGAGED,
    Building,
    Square,
    building_at,
    level_after,
)
from game.engine.house_rules import MOST_UPGRADES
from game.engine.moves import Build, Sell
from game.engine.refusals import Refusal
from game.engine.rules.money import check_cash, check_owner, pay, set_level
from game.engine.rules.roles import building_discount
from game.engine.rules.upgrades import is_upgrade, price_of_upgrades, set_upgrades, upgrade_price
from game.engine.state import State
from game.engine.steps import BANK


def printed_price(site: Square, kind: Building) -> int:
    return site.house * 2 if kind in ATTRACTION_LEVELS else site.house


def building_price(state: State, seat: int, square: int, kind: Building) -> int:
    site = state.board.squares[square]
    if is_upgrade(state, square, kind):
        return price_for(state, seat, upgrade_price(site, state.upgrades[square]))
    return price_for(state, seat, printed_price(site, kind))


def price_for(state: State, seat: int, printed: int) -> int:
    """What this seat pays, which is never less than the bank pays back: else reselling would mint money."""
    discount = building_discount(state, seat)
    return max(printed - discount, state.board.coinage.percent(printed, 50)) if discount else printed


def resale_value(site: Square, level: int, upgrades: int = 0) -> int:
    """What the bank pays for everything on a site of this level."""
    if level <= BARE:
        return 0
    if level > HOTEL:
        return site.house + price_of_upgrades(site, upgrades) // 2
    return level * (site.house // 2)


def is_personal(state: State, kind: Building) -> bool:
    """Whether each player has one of this kind to themselves."""
    return state.rules.own_attractions and kind in ATTRACTION_LEVELS


def left_for(state: State, seat: int, kind: Building) -> int:
    """How many more of this kind the bank has for this seat."""
    if not is_personal(state, kind) or kind in state.board.terms.without:
        return state.stock[kind]
    builders = state.owner
    if state.built_by:
        builders = [state.built_by.get(square, owner) for square, owner in enumerate(state.owner)]
    is_built = (seat, ATTRACTION_LEVELS[kind]) in zip(builders, state.level, strict=True)
    return 0 if is_built else 1


def check_build(state: State, move: Build) -> Refusal | None:
    seat, square, kind = move.seat, move.square, move.kind
    if refusal := check_owner(state, seat, square):
        return refusal
    if kind in state.board.terms.without:
        return Refusal("not_on_this_island")
    if is_upgrade(state, square, kind):
        if state.upgrades[square] == MOST_UPGRADES:
            return Refusal("fully_upgraded")
    elif refusal := _check_site(state, square, kind):
        return refusal
    elif not left_for(state, seat, kind):
        return Refusal("have_one" if is_personal(state, kind) else "bank_has_none")
    return check_cash(state, seat, building_price(state, seat, square, kind))


def _check_site(state: State, square: int, kind: Building) -> Refusal | None:
    if state.board.squares[square].kind != "site":
        return Refusal("not_a_site")
    if not state.has_whole_family(square):
        return _check_lone(state, square, kind)
    level = state.level[square]
    levels = [state.level[site] for site in state.board.family[square]]
    fewest = min(levels)
    if fewest == MORTGAGED:
        return Refusal("group_mortgaged")
    if level >= HOTEL or (kind == "house" and level == HOUSES_IN_HOTEL):
        return Refusal("site_full")
    if kind == "house":
        # An attraction's level is above a hotel's, so it is never the fewest.
        return Refusal("build_evenly") if level > fewest else None
    if kind == "hotel":
        return Refusal("needs_four_houses") if fewest < HOUSES_IN_HOTEL or max(levels) > HOTEL else None
    return Refusal("needs_bare_site") if level != BARE else None


def _check_lone(state: State, square: int, kind: Building) -> Refusal | None:
    """In a group that its owner has only part of."""
    if not state.rules.lone_attractions or kind not in ATTRACTION_LEVELS:
        return Refusal("group_incomplete")
    levels = [state.level[site] for site in state.board.family[square] if state.owner[site] == state.owner[square]]
    if max(levels) > BARE:
        return Refusal("one_lone_attraction")
    return Refusal("group_mortgaged") if MORTGAGED in levels else None


def erect(state: State, square: int, kind: Building, price: int) -> None:
    pay(state, state.owner[square], BANK, price, "build", square)
    if is_upgrade(state, square, kind):
        set_upgrades(state, square, state.upgrades[square] + 1)
    else:
        _restock(state, square, level_after(state.level[square], kind))


def check_sell(state: State, move: Sell) -> Refusal | None:
    if refusal := check_owner(state, move.seat, move.square):
        return refusal
    level = state.level[move.square]
    if level <= BARE:
        return Refusal("nothing_built")
    if move.whole:
        return None if level == HOTEL else Refusal("not_a_hotel")
    if level == HOTEL and state.stock["house"] < HOUSES_IN_HOTEL:
        return Refusal("no_houses_for_hotel")
    if any(level < state.level[site] <= HOTEL for site in state.board.family[move.square]):
        return Refusal("sell_evenly")
    return None


def sale_price(state: State, move: Sell) -> int:
    return _proceeds(state, move.square, *_left_after(state, move))


def _proceeds(state: State, square: int, level: int, upgrades: int) -> int:
    """From selling what stands on a site, down to that level and so many upgrades."""
    site = state.board.squares[square]
    return resale_value(site, state.level[square], state.upgrades[square]) - resale_value(site, level, upgrades)


def _left_after(state: State, move: Sell) -> tuple[int, int]:
    """The site's level and upgrades. An attraction's upgrades are sold first, one at a time."""
    level, upgrades = state.level[move.square], state.upgrades[move.square]
    if upgrades:
        return level, upgrades - 1
    return BARE if move.whole or level > HOTEL else level - 1, 0


def sell(state: State, move: Sell) -> None:
    sell_down_to(state, move.square, *_left_after(state, move))


def sell_down_to(state: State, square: int, level: int, upgrades: int = 0) -> None:
    proceeds = _proceeds(state, square, level, upgrades)
    if upgrades != state.upgrades[square]:
        set_upgrades(state, square, upgrades)
    if level != state.level[square]:
        _restock(state, square, level)
    pay(state, BANK, state.owner[square], proceeds, "sale", square)


def take_from_stock(stock: dict[Building, int], level: int, times: int = 1) -> None:
    """Take out of the bank's stock what stands on a site of this level."""
    if level > BARE:
        stock[building_at(level)] -= times * (level if level < HOTEL else 1)


def _restock(state: State, square: int, level: int) -> None:
    """What stood on the site goes back to the bank, and what stands there now comes out of it."""
    take_from_stock(state.stock, state.level[square], times=-1)
    take_from_stock(state.stock, level)
    set_level(state, square, level)
