"""What cannot be forgotten when the engine grows."""

from dataclasses import FrozenInstanceError, fields, replace
from typing import get_args

import pytest

from game.engine import (
    AnyEffect,
    AnyEvent,
    AnyMove,
    AnyStep,
    IllegalMove,
    Move,
    Refusal,
    State,
    cards,
    events,
    moves,
    steps,
)
from game.engine.notation import VERBS
from game.engine.rules.waits import AUTOMATIC, RULES
from tests.support import play, position


@pytest.mark.parametrize(
    ("union", "base"),
    [(AnyEvent, events.Event), (AnyMove, Move), (AnyEffect, cards.Effect), (AnyStep, steps.Step)],
)
def test_each_union_holds_its_whole_family(union, base):
    family = {kind.__name__ for kind in base.__subclasses__() if kind.__module__ == base.__module__}
    assert {kind.__name__ for kind in get_args(union)} == family


def test_every_move_has_a_verb_and_a_rule_and_every_step_is_dealt_with():
    assert set(get_args(AnyMove)) == set(VERBS.values()) == {kind for rules in RULES.values() for kind in rules}
    assert set(get_args(AnyStep)) == RULES.keys() | AUTOMATIC.keys()


def test_a_roll_goes_through_the_table_of_rules_like_any_move(monkeypatch):
    rules = RULES[steps.AwaitRoll]
    monkeypatch.setitem(rules, moves.Roll, replace(rules[moves.Roll], check=lambda state, move: Refusal("cash")))
    with pytest.raises(IllegalMove):
        play(position(), "0 roll")


def test_a_copy_has_every_field_and_shares_nothing_that_can_change():
    state = position().state
    for part in fields(State):
        value = getattr(state, part.name)
        if part.name in ("decks", "events"):
            continue
        if type(value).__hash__ is None:
            assert getattr(state.copy(), part.name) == value
            assert getattr(state.copy(), part.name) is not value
        else:
            setattr(state, part.name, mark := object())
            assert getattr(state.copy(), part.name) is mark


def test_an_event_cannot_be_changed():
    assert all(kind.__dataclass_params__.frozen for kind in get_args(AnyEvent))
    with pytest.raises(FrozenInstanceError):
        play(position(), "0 roll")[0].seat = 2


def test_an_unknown_effect_is_an_error():
    game = position(dice=[[3, 4]])
    game.state.luck.scripted_events = ((cards.Effect(),),)
    with pytest.raises(AssertionError):
        play(game, "0 roll")
