"""Whether a card would do something in a position."""

from typing import assert_never

from game.engine import cards
from game.engine.board import MORTGAGED
from game.engine.cards import AnyEffect, Effects, Story
from game.engine.rules.holdings import deeds_with
from game.engine.rules.targets import shares, squares_meant
from game.engine.state import State
from game.engine.steps import BANK


def does_something(state: State, story: Story, effects: Effects) -> bool:
    return any(_applies(state, story, effect) for effect in effects)


def is_only_words(effects: Effects) -> bool:
    """Such an option of a choice is a way to say no."""
    return all(isinstance(effect, cards.Say) for effect in effects)


def _applies(state: State, story: Story, effect: AnyEffect) -> bool:
    is_free = state.jail[state.turn] is None
    match effect:
        case cards.Say():
            return False
        case cards.Cash() | cards.Repairs():
            return bool(shares(state, story, effect))
        case cards.Tokens():
            seats = shares(state, story, effect)
            return any(effect.amount > 0 or state.tokens[seat] > 0 for seat in seats)
        case cards.Choice():
            options = [option for option in effect.options if not is_only_words(option)]
            return all(does_something(state, story, option) for option in options)
        case cards.Gamble():
            return any(does_something(state, story, outcome) for outcome in effect.outcomes)
        case cards.Each() | cards.ChangeSalary():
            return effect.amount != 0
        case cards.ChangeRent():
            deeds = deeds_with(state, effect.on, story.area)
            return effect.percent != 100 and any(_earns_rent(state, deed) for deed in deeds)
        case cards.MoveTo():
            return is_free and bool(squares_meant(state, effect.destination))
        case cards.MoveBy() | cards.GoToJail():
            return is_free
        case cards.OpenJail():
            return any(failures is not None for failures in state.jail)
        case cards.SetWeather():
            return state.sky.weather != effect.weather
        case cards.SetShip():
            return state.sky.ship != effect.ship
        case _:
            assert_never(effect)


def _earns_rent(state: State, deed: int) -> bool:
    return state.owner[deed] != BANK and state.level[deed] != MORTGAGED
