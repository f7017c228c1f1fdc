"""Whether a card would do something in a position. Each card's condition is put together once."""

from collections.abc import Callable, Iterable
from typing import assert_never

from game.engine import cards
from game.engine.board import MORTGAGED
from game.engine.cards import AnyEffect, Effects, Holding, Story, Who
from game.engine.rules.holdings import deeds_with
from game.engine.rules.targets import seats_meant, shares, steps_to
from game.engine.state import State
from game.engine.steps import BANK

Condition = Callable[[State, Story], bool]


def always(state: State, story: Story) -> bool:
    return True


def never(state: State, story: Story) -> bool:
    return False


def condition_for(effects: Effects) -> Condition:
    """When these effects do something. For most cards that is `always`, which saves asking."""
    return _either(map(_condition, effects))


def _condition(effect: AnyEffect) -> Condition:
    match effect:
        case cards.Say():
            return never
        case cards.Cash():
            return _held(effect.per, effect.who) if effect.amount else never
        case cards.Tokens() if effect.amount > 0:
            return _held(effect.per, effect.who)
        case cards.Tokens():
            return lambda state, story: any(map(state.tokens.__getitem__, shares(state, story, effect)))
        case cards.Repairs():
            return lambda state, story: any(state.level) and bool(shares(state, story, effect))
        case cards.Each() | cards.ChangeSalary():
            return always if effect.amount else never
        case cards.ChangeRent():
            return _earning(effect.on) if effect.percent != 100 else never
        case cards.MoveTo():
            return lambda state, story: _is_free(state, story) and steps_to(state, effect.destination) is not None
        case cards.MoveBy() | cards.GoToJail():
            return _is_free
        case cards.OpenJail():
            return lambda state, story: state.jail.count(None) < len(state.jail)
        case cards.SetWeather():
            return lambda state, story: state.sky.weather != effect.weather
        case cards.SetShip():
            return lambda state, story: state.sky.ship != effect.ship
        case cards.Choice():
            # An option that is only words is a way to say no; every other must have something at stake.
            return _each(condition_for(option) for option in effect.options if not _is_only_words(option))
        case cards.Gamble():
            return _either(map(condition_for, effect.outcomes))
        case _:
            assert_never(effect)


def _either(conditions: Iterable[Condition]) -> Condition:
    left = [condition for condition in conditions if condition is not never] or [never]
    if always in left:
        return always
    return left[0] if len(left) == 1 else lambda state, story: any(holds(state, story) for holds in left)


def _each(conditions: Iterable[Condition]) -> Condition:
    left = [condition for condition in conditions if condition is not always] or [always]
    return left[0] if len(left) == 1 else lambda state, story: all(holds(state, story) for holds in left)


def _is_only_words(effects: Effects) -> bool:
    return all(isinstance(effect, cards.Say) for effect in effects)


def _is_free(state: State, story: Story) -> bool:
    return state.jail[state.turn] is None


def _held(holding: Holding | None, who: Who) -> Condition:
    """One of the seats meant has this holding, in the story's area."""
    if holding is None:
        return always

    def holds(state: State, story: Story) -> bool:
        seats = seats_meant(state, story, who)
        for square in deeds_with(state, holding, story.area):  # noqa: SIM110 (twice as fast as `any`)
            if state.owner[square] in seats:
                return True
        return False

    return holds


def _earning(holding: Holding) -> Condition:
    """Such a holding earns rent, in the story's area."""

    def holds(state: State, story: Story) -> bool:
        for square in deeds_with(state, holding, story.area):
            if state.owner[square] != BANK and state.level[square] != MORTGAGED:
                return True
        return False

    return holds
