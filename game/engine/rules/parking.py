"""The house rules for Free Parking: the pot, and picking a deed."""

from game.engine.events import Declined
from game.engine.moves import Decline, Pick
from game.engine.refusals import Refusal
from game.engine.rules.money import check_cash, sell_deed, take_pot
from game.engine.state import State
from game.engine.steps import BANK, NOWHERE, Picking


def park(state: State, seat: int, square: int) -> None:
    if state.pot:
        take_pot(state, seat, square)
    elif state.rules.parking == "pick" and state.deeds_of(BANK):
        state.stack.append(Picking())


def check_pick(state: State, move: Pick) -> Refusal | None:
    if not 0 <= move.square < state.board.size:
        return Refusal("no_such_square")
    if move.square not in state.deeds_of(BANK):
        return Refusal("not_for_sale")
    return check_cash(state, move.seat, state.board.squares[move.square].price)


def answer(state: State, move: Pick | Decline) -> None:
    state.stack.pop()
    if isinstance(move, Pick):
        sell_deed(state, move.seat, move.square)
    else:
        state.events.append(Declined(move.seat, NOWHERE))
