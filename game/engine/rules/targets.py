"""Whom and what an effect would touch in a position, without applying it."""

from collections.abc import Sequence

from game.engine import cards
from game.engine.board import BARE, HOTEL
from game.engine.cards import Story, Who
from game.engine.roads import Path
from game.engine.rules.holdings import holdings_by_seat
from game.engine.state import State
from game.engine.steps import BANK


def seats_meant(state: State, story: Story, who: Who) -> list[int]:
    if who == "all":
        return state.seats_from(state.turn)
    if who == "others":
        return state.others(story.subject)
    return [story.subject if who == "subject" else state.turn]


def shares(state: State, story: Story, effect: cards.Cash | cards.Tokens | cards.Repairs) -> dict[int, int]:
    """What each seat gains or loses, in the order of play. Seats that it does not touch are left out."""
    if isinstance(effect, cards.Repairs):
        amounts = [-bill for bill in _repair_bills(state, effect, story.area)]
    elif effect.per:
        amounts = [effect.amount * count for count in holdings_by_seat(state, effect.per, story.area)]
    else:
        amounts = [effect.amount] * len(state.roles)
    return {seat: amounts[seat] for seat in seats_meant(state, story, effect.who) if amounts[seat]}


def _repair_bills(state: State, repairs: cards.Repairs, area: tuple[int, ...]) -> list[int]:
    bills = [0] * len(state.roles)
    for square in area or state.board.sites:
        owner, level = state.owner[square], state.level[square]
        if level > HOTEL:
            bills[owner] += repairs.attraction
        elif level == HOTEL:
            bills[owner] += repairs.hotel
        elif level > BARE:
            bills[owner] += repairs.house * level
    return bills


def path_of(state: State, effect: cards.MoveTo | cards.MoveBy) -> Path:
    """Rule 43: the way that a story takes the piece on turn. It is empty if the board has no such square."""
    track, here = state.board.track, state.square[state.turn]
    if isinstance(effect, cards.MoveBy):
        return track.walk(here, effect.steps)
    squares = squares_meant(state, effect.destination)
    return track.shortest(here, squares) if squares else ()


def squares_meant(state: State, destination: int | cards.Destination) -> Sequence[int]:
    board = state.board
    match destination:
        case int():
            return [destination] if destination < board.size else []
        case "unowned":
            return state.deeds_of(BANK)
        case "own":
            return state.deeds_of(state.turn)
        case "dearest":
            return board.dearest
        case _:
            return board.of_kind(destination)
