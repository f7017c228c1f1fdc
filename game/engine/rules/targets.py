"""Whom and what an effect would touch in a position, without applying it."""

from bisect import bisect
from typing import assert_never

from game.engine import cards
from game.engine.board import BARE, HOTEL, MORTGAGED
from game.engine.cards import AnyEffect, Effects, Holding, Story, Who
from game.engine.rules.holdings import deeds_with, holdings_by_seat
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
    for square in area or state.board.sites:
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


def does_something(state: State, story: Story, effects: Effects) -> bool:
    for effect in effects:  # noqa: SIM110 (twice as fast as `any`)
        if _matters(state, story, effect):
            return True
    return False


def always_does_something(effects: Effects) -> bool:
    """Whether `does_something` holds in every position, which is so for most cards and saves asking."""
    return any(map(_always_matters, effects))


def _always_matters(effect: AnyEffect) -> bool:
    match effect:
        case cards.Cash(per=None) | cards.Each() | cards.ChangeSalary():
            return effect.amount != 0
        case cards.Tokens(per=None):
            return effect.amount > 0
        case cards.Choice():
            return all(always_does_something(option) or _is_only_words(option) for option in effect.options)
        case cards.Gamble():
            return any(map(always_does_something, effect.outcomes))
        case cards.Cash() | cards.Tokens() | cards.Repairs() | cards.ChangeRent() | cards.Say() | cards.OpenJail():
            return False
        case cards.MoveTo() | cards.MoveBy() | cards.GoToJail() | cards.SetWeather() | cards.SetShip():
            return False
        case _:
            assert_never(effect)


def _is_only_words(effects: Effects) -> bool:
    return all(isinstance(effect, cards.Say) for effect in effects)


def _touches_anyone(state: State, story: Story, who: Who, holding: Holding | None) -> bool:
    if holding is None:
        return True
    for square in deeds_with(state, holding):
        if (not story.area or square in story.area) and state.owner[square] in seats_meant(state, story, who):
            return True
    return False


def _changes_cash(state: State, story: Story, effect: cards.Cash) -> bool:
    return effect.amount != 0 and _touches_anyone(state, story, effect.who, effect.per)


def _needs_repairs(state: State, story: Story, effect: cards.Repairs) -> bool:
    return max(state.level) > BARE and bool(shares(state, story, effect))


def _changes_tokens(state: State, story: Story, effect: cards.Tokens) -> bool:
    if effect.amount > 0:
        return _touches_anyone(state, story, effect.who, effect.per)
    return any(state.tokens[seat] for seat in shares(state, story, effect))


def _is_a_real_choice(state: State, story: Story, choice: cards.Choice) -> bool:
    """An option that is only words is a way to say no; every other must have something at stake."""
    return all(does_something(state, story, option) or _is_only_words(option) for option in choice.options)


def _is_a_real_gamble(state: State, story: Story, gamble: cards.Gamble) -> bool:
    return any(does_something(state, story, outcome) for outcome in gamble.outcomes)


def _changes_a_rent(state: State, story: Story, effect: cards.ChangeRent) -> bool:
    for square in deeds_with(state, effect.on):
        if (
            state.owner[square] != BANK
            and state.level[square] != MORTGAGED
            and (not story.area or square in story.area)
        ):
            return effect.percent != 100
    return False


def _matters(state: State, story: Story, effect: AnyEffect) -> bool:
    if type(effect) is cards.Say:
        return False
    if type(effect) is cards.Cash:
        return _changes_cash(state, story, effect)
    if type(effect) is cards.ChangeRent:
        return _changes_a_rent(state, story, effect)
    if type(effect) is cards.Tokens:
        return _changes_tokens(state, story, effect)
    if type(effect) is cards.Choice:
        return _is_a_real_choice(state, story, effect)
    if type(effect) is cards.Gamble:
        return _is_a_real_gamble(state, story, effect)
    if type(effect) is cards.Repairs:
        return _needs_repairs(state, story, effect)
    if type(effect) is cards.MoveTo:
        return state.jail[state.turn] is None and steps_to(state, effect.destination) is not None
    if type(effect) is cards.MoveBy or type(effect) is cards.GoToJail:
        return state.jail[state.turn] is None
    if type(effect) is cards.Each or type(effect) is cards.ChangeSalary:
        return effect.amount != 0
    if type(effect) is cards.SetWeather:
        return state.sky.weather != effect.weather
    if type(effect) is cards.SetShip:
        return state.sky.ship != effect.ship
    if type(effect) is cards.OpenJail:
        return state.jail.count(None) < len(state.jail)
    assert_never(effect)
