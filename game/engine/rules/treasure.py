"""Rule 51: the first piece to reach the treasure takes it, and it is hidden again."""

from game.engine.events import TreasureFound
from game.engine.nature import Treasure
from game.engine.roads import Path
from game.engine.rules.money import change_tokens
from game.engine.state import State


def treasure_on(state: State, path: Path) -> int:
    """The tokens that a forward move along this path would pick up."""
    is_on_the_way = state.treasure is not None and state.treasure.square in path
    return state.board.terms.treasure_tokens if is_on_the_way else 0


def pick_up_treasure(state: State, seat: int, path: Path) -> None:
    found = state.treasure
    if found is None or found.square not in path:
        return
    after_that = state.luck.hideout(state.board.hideouts, other_than=found.next_square)
    state.treasure = Treasure(found.next_square, after_that)
    state.events.append(TreasureFound(seat, found.square, state.treasure))
    change_tokens(state, seat, state.board.terms.treasure_tokens, "treasure")
