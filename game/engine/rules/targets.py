"""Whom and what an effect would touch in a position, without applying it."""

from bisect import bisect
from itertools import compress

from game.engine import cards
from game.engine.board import BARE, HOTEL
from game.engine.cards import Story, Who
from game.engine.rules.holdings import holdings_by_seat
from game.engine.state import ORDER_OF_PLAY, State
from game.engine.steps import BANK


def seats_meant(state: State, story: Story, who: Who) -> tuple[int, ...]:
    if who == "all":
        return ORDER_OF_PLAY[len(state.roles)][state.turn]
    if who == "others":
        return ORDER_OF_PLAY[len(state.roles)][story.subject][1:]
    return (story.subject if who == "subject" else state.turn,)


def shares(state: State, story: Story, effect: cards.Cash | cards.Tokens | cards.Repairs) -> dict[int, int]:
    """What each seat gains or loses, in the order of play. Seats that it does not touch are left out."""
    if isinstance(effect, cards.Repairs):
        amount, counts = -1, _repair_bills(state, effect, story.area)
    elif effect.per:
        amount, counts = effect.amount, holdings_by_seat(state, effect.per, story.area)
    elif not effect.amount:
        return {}
    elif effect.who == "subject":
        return {story.subject: effect.amount}
    else:
        return dict.fromkeys(seats_meant(state, story, effect.who), effect.amount)
    if not amount or not any(counts):
        return {}
    return {seat: amount * counts[seat] for seat in seats_meant(state, story, effect.who) if counts[seat]}


def _repair_bills(state: State, repairs: cards.Repairs, area: tuple[int, ...]) -> list[int]:
    amounts = [0] * len(state.roles)
    for square in area or compress(range(state.board.size), state.level):  # all that are not bare
        if (level := state.level[square]) > BARE:
            bill = repairs.house * level if level < HOTEL else repairs.hotel if level == HOTEL else repairs.attraction
            amounts[state.owner[square]] += bill
    return amounts


def steps_to(state: State, destination: int | cards.Destination) -> int | None:
    """How far the piece on turn goes forward to get there, or None if the board has no such square."""
    board = state.board
    match destination:
        case int():
            squares: tuple[int, ...] | list[int] = [destination] if destination < board.size else []
        case "unowned":
            squares = state.deeds_of(BANK)
        case "own":
            squares = state.deeds_of(state.turn)
        case "dearest":
            squares = board.dearest
        case _:
            squares = board.of_kind(destination)
    if not squares:
        return None
    here = state.square[state.turn]
    ahead = bisect(squares, here)
    return squares[ahead] - here if ahead < len(squares) else squares[0] + board.size - here
