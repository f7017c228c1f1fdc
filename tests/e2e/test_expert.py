"""The expert over whole games."""

from functools import partial

import pytest

from game.bots import Bot
from game.engine import Game, HouseRules
from game.simulation.playout import Series, play_out
from tests.bots.test_games import odd_board
from tests.support import decks, island
from tools.train import calibration, mixed_setup


def test_it_beats_three_hard_more_often_than_chance():
    series, wins = Series(island().board, decks(), ("expert", "hard", "hard", "hard"), seed=12), 0
    for number in range(32):
        game, bots = series.deal(number)
        play_out(game, bots)
        wins += any(bots[seat].level == "expert" for seat in game.winners())
    assert wins >= 13


@pytest.mark.parametrize("seed", range(4))
def test_experts_finish_a_game_among_themselves_on_any_board(seed):
    game = Game.new(odd_board(seed), decks(), 3, seed=seed, rules=HouseRules(round_limit=15))
    play_out(game, [Bot("expert", seat, seed) for seat in range(3)])
    assert game.winners()


def test_the_shipped_chances_come_true_about_as_often_as_they_say():
    rows = calibration(partial(mixed_setup, 77), games=60)
    error = sum(count * abs(given - won) for count, given, won in rows) / sum(count for count, _, _ in rows)
    assert error < 0.06
