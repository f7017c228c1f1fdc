"""The expert thinks on another thread, and plays just as it does in the simulator."""

import threading

from game import background
from game.bots import TASTE_OF_PIECE, Bot
from game.engine import Game, HouseRules, parse_move
from game.match import Match, computers
from game.simulation.playout import play_out
from game.storage.records import Player
from tests.support import decks, island, position

PLAYERS = [Player("A", "crab", "expert"), Player("B", "parrot", "normal"), Player("C", "octopus", "easy")]


def test_by_ticks_alone_an_expert_plays_the_simulators_game_off_the_main_thread(monkeypatch):
    def next_move(*arguments, real=computers.next_move):
        threads.add(threading.current_thread())
        return real(*arguments)

    threads = set()
    monkeypatch.setattr(computers, "next_move", next_move)
    game = Game.new(island().board, decks(), 3, seed=2, rules=HouseRules(round_limit=10))
    match = Match(island(), game.copy(), PLAYERS, 2)
    for _ in range(50_000):
        if not match.game.is_over:
            match.tick(1)
    play_out(game, [Bot(each.computer, seat, 2, taste=TASTE_OF_PIECE[each.piece]) for seat, each in enumerate(PLAYERS)])
    assert match.game.state == game.state
    assert threading.main_thread() not in threads


def test_an_answer_to_a_position_that_has_changed_is_dropped():
    game, seated = position(dice=[[4, 5]]), computers.Computers(PLAYERS, 0)
    seated.is_ready(game)
    background.finish()
    assert seated.move(game) == parse_move("0 roll")
    game.play(parse_move("0 roll"))
    assert seated.move(game) == parse_move("0 buy")
