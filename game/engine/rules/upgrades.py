"""The house rule by which an attraction is built on again, twice, to make it grander."""

from typing import Final

from game.engine.board import ATTRACTION_LEVELS, Building, Square
from game.engine.events import Upgraded
from game.engine.house_rules import MOST_UPGRADES, RENT_PERCENTS
from game.engine.state import State

_HOUSES_IN_PRICE: Final = (5, 10)
"""The first and the second upgrade cost as much as so many of the site's houses."""
_CASH_FOR_A_TOKEN: Final = 100
"""Each time that this many K have gone into upgrades, the site counts one token more."""


def is_upgrade(state: State, square: int, kind: Building) -> bool:
    """Whether building this there would upgrade what stands."""
    return state.rules.upgrades and state.level[square] == ATTRACTION_LEVELS.get(kind)


def upgrade_price(site: Square, upgrades: int) -> int:
    """The printed price of one more, for an attraction that has so many."""
    return site.house * _HOUSES_IN_PRICE[min(upgrades, MOST_UPGRADES - 1)]


def price_of_upgrades(site: Square, upgrades: int) -> int:
    return site.house * sum(_HOUSES_IN_PRICE[:upgrades])


def upgrade_tokens(state: State, site: Square, upgrades: int) -> int:
    """What so many add at the count."""
    return price_of_upgrades(site, upgrades) // state.board.coinage.of(_CASH_FOR_A_TOKEN)


def rent_factor(upgrades: int) -> float:
    return RENT_PERCENTS[upgrades] / 100


def set_upgrades(state: State, square: int, upgrades: int) -> None:
    state.events.append(Upgraded(square, state.upgrades[square], upgrades))
    state.upgrades[square] = upgrades
