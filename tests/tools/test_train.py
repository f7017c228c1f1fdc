"""The trainer is repeatable, and what it learns is what the game computes."""

import pytest

from game.bots import prospects
from tools import train


def test_the_same_seed_gives_the_same_network_and_the_game_reads_it_as_it_was_learnt(monkeypatch):
    monkeypatch.setattr(train, "LAST_ROUND", 6)
    first, second = (train.Learner([train.play(3, number) for number in range(3)], 3) for _ in range(2))
    learnt = first.learn()
    assert learnt == second.learn()
    monkeypatch.setattr(prospects, "network", lambda: learnt)
    start = next(train.positions(train.mixed_setup(3, 0), 0))
    assert prospects.judge(start) == pytest.approx(first.forward([0])[1][0, : len(start.roles)], abs=0.005)
