"""Rules 8 and 34: moving the piece on turn, and dealing with the square it lands on."""

from game.engine.events import Moved
from game.engine.interning import shared
from game.engine.rules.drawing import draw_card
from game.engine.rules.jail import arrest
from game.engine.rules.money import charge, pay
from game.engine.rules.parking import park
from game.engine.rules.rent import visit
from game.engine.rules.roles import pay_chief_for_visitor, salary
from game.engine.state import State
from game.engine.steps import BANK, ForSale

_for_sale, _moved = shared(ForSale), shared(Moved)


def advance(state: State, steps: int) -> None:
    seat, board = state.turn, state.board
    origin = state.square[seat]
    square = origin + steps
    if 0 <= square < board.size:
        state.events.append(_moved(seat, origin, steps, square))
    else:
        laps, square = divmod(square, board.size)
        state.events.append(_moved(seat, origin, steps, square))
        if laps > 0:
            pay(state, BANK, seat, laps * salary(state, seat), "salary", 0)
            if square == 0 and state.rules.double_start:
                pay(state, BANK, seat, salary(state, seat), "double_start", 0)
    state.square[seat] = square
    land(state, seat, square)


def land(state: State, seat: int, square: int) -> None:
    board = state.board
    if board.family[square]:  # only a deed has one
        owner = state.owner[square]
        if owner == BANK:
            state.stack.append(_for_sale(square))
        elif owner != seat:
            visit(state, seat, square)
        return
    match board.squares[square].kind:
        case "chance" | "luck" as deck:
            draw_card(state, deck)
        case "tax":
            charge(state, seat, BANK, board.squares[square].price, "tax", square)
        case "jail":
            pay_chief_for_visitor(state, seat)
        case "go_to_jail":
            arrest(state)
        case "parking":
            park(state, seat, square)
