"""Rules 8, 34 and 46: moving the piece on turn, and dealing with the square it lands on."""

from typing import assert_never

from game.engine.events import FoundShut, Moved
from game.engine.roads import START, Path, laps
from game.engine.rules.drawing import draw_card
from game.engine.rules.jail import arrest
from game.engine.rules.money import change_tickets, charge, pay
from game.engine.rules.parking import park
from game.engine.rules.rent import landing_cost, visit
from game.engine.rules.roles import pay_chief_for_visitor, salary
from game.engine.rules.shutting import shut_by
from game.engine.rules.treasure import pick_up_treasure
from game.engine.state import State
from game.engine.steps import BANK, ForSale


def advance(state: State, path: Path, backward: bool = False) -> None:
    seat = state.turn
    moved = Moved(seat, state.square[seat], path, backward)
    square = moved.square
    state.events.append(moved)
    if not backward:
        pick_up_treasure(state, seat, path)
    salaries = 0 if backward else laps(path)
    if salaries:
        pay(state, BANK, seat, salaries * salary(state, seat), "salary", START)
        if square == START and state.rules.double_start:
            pay(state, BANK, seat, salary(state, seat), "double_start", START)
        if state.rules.tickets:
            change_tickets(state, seat, salaries)
    state.square[seat] = square
    land(state, seat, square)


def land(state: State, seat: int, square: int) -> None:
    if cause := shut_by(state, square):
        state.events.append(FoundShut(seat, square, cause))
        return
    kind = state.board.squares[square].kind
    match kind:
        case "site" | "transport" | "utility":
            if state.owner[square] == BANK:
                state.stack.append(ForSale(square))
            elif state.owner[square] != seat:
                visit(state, seat, square)
        case "chance" | "luck":
            draw_card(state, kind)
        case "tax":
            charge(state, seat, BANK, landing_cost(state, seat, square), "tax", square)
        case "jail":
            pay_chief_for_visitor(state, seat)
        case "go_to_jail":
            arrest(state)
        case "parking":
            park(state, seat, square)
        case "start":
            pass  # the salary was paid on the way
        case _:
            assert_never(kind)
