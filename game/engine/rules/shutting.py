"""Rules 41, 49 and 50: what the tide, the skies and the lava open and shut."""

from functools import cache
from typing import Literal

from game.engine.board import DEED_KINDS
from game.engine.luck import Sky
from game.engine.roads import Conditions, When
from game.engine.state import State
from game.engine.steps import BANK


def is_low_tide(round_number: int) -> bool:
    return round_number % 2 == 0


def shut_by(state: State, square: int) -> Literal["tide", "lava"] | None:
    """What keeps anything from happening on this square now."""
    printed = state.board.squares[square]
    if printed.lava and printed.lava == state.volcano.running:
        return "lava"
    return "tide" if printed.tidal and not is_low_tide(state.round) else None


def is_for_sale(state: State, square: int) -> bool:
    """Whether a piece that lands there may buy it."""
    is_unsold = state.board.squares[square].kind in DEED_KINDS and state.owner[square] == BANK
    return is_unsold and not shut_by(state, square)


def conditions(state: State) -> Conditions:
    """What opens side roads now."""
    return conditions_under(is_low_tide(state.round), state.sky, bool(state.volcano.running))


def conditions_next_round(state: State) -> Conditions:
    """Only a story that changes the weather or the ship can make this wrong."""
    return conditions_under(is_low_tide(state.round + 1), state.forecast, bool(state.volcano.threatened))


@cache
def conditions_under(low_tide: bool, sky: Sky, lava_runs: bool) -> Conditions:
    holding: list[When] = ["low_tide" if low_tide else "high_tide"]
    if sky.ship:
        holding.append("ship")
    if sky.weather != "storm":
        holding.append("calm")
    if not lava_runs:
        holding.append("no_lava")
    return frozenset(holding)
