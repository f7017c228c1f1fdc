"""What the treasure and the volcano make of a move, beyond the square that it ends on."""

from typing import Final

from game.bots.odds import STEP_CHANCES
from game.bots.worth import Appraiser
from game.engine import State
from game.engine.nature import TOKENS_LOST
from game.engine.roads import Path
from game.engine.rules.routes import routes_from
from game.engine.rules.treasure import treasure_on
from game.engine.rules.volcano import is_threatened

DENIAL: Final = 1.3
"""What is taken from under the rivals' noses counts for so much more."""


def nature_worth(appraiser: Appraiser, seat: int, path: Path, backward: bool = False) -> float:
    state = appraiser.state
    tokens = 0.0
    if is_threatened(state, path[-1]) and not state.rolls_again:
        tokens -= min(TOKENS_LOST, state.tokens[seat])
    if state.treasure:
        found = 0 if backward else treasure_on(state, path)
        tokens += DENIAL * found
        if appraiser.outlook.rounds_left > 1:
            target = state.treasure.next_square if found else state.treasure.square
            tokens += state.board.terms.treasure_tokens * _chance_to_be_first(state, seat, path[-1], target)
    return tokens * appraiser.token


def _chance_to_be_first(state: State, seat: int, origin: int, target: int) -> float:
    """With the next roll from there, after each rival has had one."""
    chance = _chance_to_pass(state, origin, target)
    if chance and not state.rolls_again:
        for rival in state.others(seat):
            if state.jail[rival] is None:
                chance *= 1 - _chance_to_pass(state, state.square[rival], target)
    return chance


def _chance_to_pass(state: State, origin: int, target: int) -> float:
    return sum(
        chance
        for pips, chance in STEP_CHANCES
        if any(target in route.path for route in routes_from(state, origin, pips))
    )
