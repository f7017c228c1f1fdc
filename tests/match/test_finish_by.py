"""“Finish by 20:30”."""

from datetime import datetime, timedelta

import pytest

from game.engine import Game, HouseRules
from game.match import Match
from game.match.finish_by import CLOSING_SECONDS, FinishBy
from tests.support import decks, island
from tests.support.matches import match_of


@pytest.mark.parametrize("seconds_a_turn", [8, 20, 45])
def test_the_last_round_is_called_in_time_and_not_much_sooner(seconds_a_turn):
    start = datetime(2026, 1, 1, 20, 0)
    match = match_of(Game.new(island().board, decks(), 4, seed=1, rules=HouseRules(mercy=True)), 0, 1, 2, 3)

    def now():
        return start + timedelta(seconds=seconds_a_turn * match.game.state.turn_number)

    match.finish_by = FinishBy(start + timedelta(minutes=30), now)
    while not match.game.is_over:
        match.tick(5)
    spare = (match.finish_by.deadline - now()).total_seconds()
    assert 0 <= spare <= CLOSING_SECONDS + 6 * seconds_a_turn
    assert sum(" last " in move for move in match.history.moves) == 1


@pytest.mark.parametrize(("minutes", "kept"), [(30, True), (-600, False)])
def test_the_time_is_saved_but_yesterdays_is_dropped(minutes, kept):
    match = match_of(Game.new(island().board, decks(), 2))
    match.finish_by = FinishBy(datetime.now() + timedelta(minutes=minutes))
    assert (Match.resume(match.record()).finish_by is not None) == kept
