"""Rule 50: the volcano rumbles, erupts a round later, and leaves ash that makes the land worth more."""

from dataclasses import replace

from game.engine.events import Erupted, LavaCooled, Rumbled
from game.engine.nature import MOST_ASH, NO_FLOW, TOKENS_LOST
from game.engine.rules.money import change_tokens
from game.engine.state import State


def ash_on(state: State, square: int) -> int:
    """How many layers."""
    return state.volcano.cooled.count(state.board.squares[square].lava)


def is_threatened(state: State, square: int) -> bool:
    """Whether the lava will catch a piece that stands here as the next round starts."""
    flow = state.volcano.threatened
    is_last_round = state.round == state.rules.round_limit
    return flow != NO_FLOW and flow == state.board.squares[square].lava and not is_last_round


def stir(state: State) -> None:
    """As a round starts."""
    if state.volcano.threatened:
        _erupt(state)
        return
    if state.volcano.running:
        _cool(state)
    if state.round != state.rules.round_limit:  # or it would threaten what never comes
        _maybe_rumble(state)


def _maybe_rumble(state: State) -> None:
    if flow := state.luck.rumble(tuple(state.board.flows)):
        state.volcano = replace(state.volcano, threatened=flow)
        state.events.append(Rumbled(state.volcano))


def _erupt(state: State) -> None:
    flow = state.volcano.threatened
    state.volcano = replace(state.volcano, threatened=NO_FLOW, running=flow)
    caught = tuple(seat for seat in state.seats if state.square[seat] in state.board.flows[flow])
    state.events.append(Erupted(state.volcano, caught))
    for seat in caught:
        change_tokens(state, seat, -TOKENS_LOST, "lava")


def _cool(state: State) -> None:
    flow, cooled = state.volcano.running, state.volcano.cooled
    enriched: tuple[int, ...] = ()
    if cooled.count(flow) < MOST_ASH:
        cooled += (flow,)
        enriched = tuple(square for square in state.board.flows[flow] if square in state.board.deeds)
    state.volcano = replace(state.volcano, running=NO_FLOW, cooled=cooled)
    state.events.append(LavaCooled(state.volcano, enriched))
