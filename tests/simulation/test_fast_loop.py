"""The simulator's own loop, held to the engine's."""

from dataclasses import replace

import pytest

from game.engine import IllegalMove, moves
from game.engine.events import DeedMoved, Paid, RoundStarted, TokensChanged
from game.engine.luck import Stream
from game.engine.rules.dealing import replay_deal
from game.engine.steps import BANK
from game.simulation.accounts import Accounts
from game.simulation.bulk_luck import BulkStream
from game.simulation.fast_loop import play_fast
from game.simulation.history import History, Milestones, read_history
from game.simulation.playout import Setup, play_out
from game.simulation.report import make_report
from game.simulation.series import play_batch
from game.simulation.tally import Tally
from game.storage.ways import load_ways
from tests.support import decks, island, play, position


def history_of(start, log):
    """From all of a game's events."""
    cash, tokens, ends = [*start.cash, 0], [*start.tokens], {}
    for place, event in enumerate(log):
        if isinstance(event, Paid):
            cash[event.payer] -= event.amount
            cash[event.payee] += event.amount
        elif isinstance(event, TokensChanged):
            tokens[event.seat] += event.change
        elif isinstance(event, RoundStarted):
            ends[event.round - 1] = place, cash[:-1] + tokens
    return History(log, ends)


def assert_same_as_the_engine(setup, number):
    game, bots = setup.deal(number)
    start, deal = replay_deal(game.state)
    history = history_of(start, deal + play_out(game, bots, setup.round_cap))
    fast, fast_bots = setup.deal(number)
    play_fast(fast, fast_bots, setup.round_cap, Accounts(setup.board.size))
    assert replace(fast.state, luck=game.state.luck) == game.state
    assert fast.state.luck.decks == game.state.luck.decks
    tally = Tally(Accounts(setup.board.size))
    tally.add(game.state, bots, history, setup.round_cap)
    assert make_report(setup, "", play_batch(setup, range(number, number + 1)), 1) == make_report(setup, "", tally, 1)


@pytest.mark.parametrize("way", load_ways())
def test_it_plays_the_same_games_and_counts_the_same(way):
    for number in range(4):
        assert_same_as_the_engine(Setup(island().board, decks(), ("easy",) * 4, load_ways()[way].rules), number)


def test_it_still_refuses_a_move_that_breaks_a_rule():
    game, bots = Setup(island().board, decks(), ("easy", "easy")).deal(0)
    bots[0].mind.before_rolling = lambda game: moves.Build(0, 1, "hotel")
    with pytest.raises(IllegalMove, match="not yours"):
        play_fast(game, bots, 10, Accounts(island().board.size))


def test_dice_in_bulk_are_the_streams_own():
    stream, bulk = Stream.seeded(3, "dice"), BulkStream(Stream.seeded(3, "dice"), 36)
    limits = [36, 36, 6] * 100
    assert [*map(bulk.below, limits)] == [*map(stream.below, limits)]


def test_what_is_built_in_the_last_round_is_not_counted():
    dice = [[2, 4], [2, 4], [2, 3], [2, 1], [2, 1], [2, 1]]
    players = {"deeds": {"6": "bare"}}, {"deeds": {"9": "bare"}, "tokens": 9}, {"square": 1}
    game = position(*players, dice=dice, rules={"lone_attractions": True})
    start, log = game.state.copy(), [DeedMoved(6, BANK, 0), DeedMoved(9, BANK, 1)]
    log += play(game, "0 build 6 pier", "0 roll", "1 roll", "2 roll", "1 build 9 park", "0 roll", "1 roll", "2 roll")
    found = read_history(history_of(start, log), game.state, 2, Accounts(island().board.size))
    assert found == Milestones(2, {"pier"}, {0}, 1, (1,))
