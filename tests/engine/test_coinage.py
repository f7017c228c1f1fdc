"""Rule 52, where no scenario can show it."""

import pytest

from game.engine import cards
from game.engine.coinage import PRINTED_COINAGE, Coinage
from game.engine.events import CardDrawn
from game.engine.rules.building import price_for
from tests.support import play, position

COINS = Coinage.scaled(100)


@pytest.mark.parametrize(("k", "coins"), [(0, 0), (1, 1), (149, 1), (150, 2), (-1, -1), (-150, -2), (2000, 20)])
def test_a_sum_is_rounded_to_the_nearest_coin_and_never_to_nothing(k, coins):
    assert COINS.of(k) == coins


def test_a_coin_of_one_k_is_the_printed_game():
    assert Coinage.scaled(1) == PRINTED_COINAGE
    assert PRINTED_COINAGE.percent(9, 20) == 1
    assert PRINTED_COINAGE.percent(4, 20) == 0


def test_a_share_of_a_few_coins_is_at_least_one():
    assert [COINS.percent(amount, 20) for amount in (0, 1, 7, 8)] == [0, 1, 1, 2]
    assert COINS.percent(5, 0) == 0


def test_the_sums_within_a_choice_and_a_gamble_are_converted_and_tokens_are_not():
    gamble = cards.Gamble(((cards.Repairs(25, 100, 0),), (cards.ChangeSalary(-100), cards.Tokens(200))))
    (choice,) = COINS.convert((cards.Choice(((cards.Cash(300),), (gamble,)), ("a", "b")),))
    in_coins = cards.Gamble(((cards.Repairs(1, 1, 0),), (cards.ChangeSalary(-1), cards.Tokens(200))))
    assert choice == cards.Choice(((cards.Cash(3),), (in_coins,)), ("a", "b"))


def test_a_story_is_told_in_coins_and_its_deck_stays_in_k():
    game = position({"square": 4}, island={"coin": 100}, dice=[[2, 1]], seed=3)
    deck = game.state.decks["chance"]
    drawn = next(event for event in play(game, "0 roll") if isinstance(event, CardDrawn)).story.card
    printed = next(card for card in deck if card.id == drawn.id)
    assert drawn.effects == COINS.convert(printed.effects)
    assert game.state.decks["chance"] is deck


def test_the_developer_never_builds_for_nothing():
    state = position({"role": "developer"}, island={"coin": 100}).state
    assert [price_for(state, 0, printed) for printed in (1, 2, 4)] == [1, 1, 3]
