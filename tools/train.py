"""`python -m tools.train`: learns the chance of winning from self-play, and writes assets/prospects.json. Needs numpy.

Computers play under mixed rules, islands and numbers. A position's target blends the network's view of the positions
that followed with the final result (TD(λ)), which is far less noisy than the result alone.
"""

import argparse
import json
import random
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any, Final

import numpy as np

from game import paths
from game.bots import Level
from game.bots.features import features
from game.bots.prospects import WEIGHTS, NeuralNetwork, chances_of_winning
from game.cli.arguments import add_number, add_seed
from game.engine import HOUSE_RULES, Board, HouseRules, State
from game.engine.cards import Decks
from game.engine.events import OfferAnswered, TurnStarted
from game.engine.printed import MAX_PLAYERS
from game.engine.rules.scoring import winners
from game.simulation.playout import Series, move_within
from game.storage.decks import load_decks
from game.storage.islands import Island, load_island
from game.storage.islands.stories import decks_on
from game.storage.ways import CLASSIC, load_ways

HIDDEN: Final = 16
EPOCHS: Final = 40
BATCH: Final = 512
LAMBDA: Final = 0.85
DECAY: Final = 0.03
LAST_ROUND: Final = 60
USUAL_WAYS: Final = ("classic", "classic", "classic", "tycoon", "tycoon", "quick")
LEVELS: Final[tuple[Level, ...]] = ("hard", "hard", "hard", "normal", "normal", "normal", "normal", "easy")

Array = Any
Played = tuple[Array, Array, Array]
"""A game's figures by position and seat, those of the table by position, and each seat's share of the win."""


@cache
def _material() -> tuple[list[Board], Decks]:
    return [load_island(paths.MAPS / f"{name}.tmx").board for name in ("fortune-isle", "ember-atoll")], load_decks()


def mixed_setup(seed: int, number: int) -> Series:
    """Most are Classic, Tycoon or Quick for four; the rest are any way or rules, for any number on either island."""
    (boards, decks), chance = _material(), random.Random(f"{seed} {number}")
    board, seats, way = boards[0], 4, load_ways()[chance.choice(USUAL_WAYS)]
    if chance.random() < 0.3:
        board, seats = boards[chance.random() < 0.2], chance.randint(2, MAX_PLAYERS)
        way = chance.choice(list(load_ways().values()))
        if chance.random() < 0.3:
            picked: dict[str, Any] = {key: chance.choice(rule.steps) for key, rule in HOUSE_RULES.items()}
            way = replace(way, rules=HouseRules(**picked).with_an_end())
    return Series(board, decks, tuple(chance.choices(LEVELS, k=seats)), way.rules, seed, junior=way.junior)


def island_setup(island: Island, seed: int, number: int) -> Series:
    """Four of mixed levels, under the way that the island suggests."""
    way = island.character.suited(load_ways()[island.character.way or CLASSIC])
    levels = tuple(random.Random(f"{seed} {number}").choices(LEVELS, k=4))
    decks = decks_on(island, load_decks())
    return Series(island.board, decks, levels, way.rules, seed, junior=way.junior)


def positions(series: Series, number: int) -> Iterator[State]:
    """At the start of each turn and after each trade, and last at the end. Each is valid until the next."""
    game, bots = series.deal(number)
    yield game.state
    while not game.is_over and game.state.round <= LAST_ROUND:
        events = game.play(move_within(game, bots, LAST_ROUND))
        for bot in bots:
            bot.observe(game, events)
        traded = bool(events) and isinstance(events[0], OfferAnswered) and events[0].accepted
        if game.step.waiting == "roll" and (traded or TurnStarted in map(type, events)):
            yield game.state
    yield game.state


def play(seed: int, number: int) -> Played:
    seen = []
    for state in positions(mixed_setup(seed, number), number):
        seen.append(features(state))
    rows, tables = zip(*seen[:-1], strict=True)
    won = winners(state)
    result = [(seat in won) / len(won) for seat in state.seats]
    return np.array(rows, np.float32), np.array(tables, np.float32), np.array(result, np.float32)


class Learner:
    def __init__(self, games: list[Played], seed: int) -> None:
        def padded(array: Array) -> Array:
            return np.pad(array, [(0, 0), (0, MAX_PLAYERS - array.shape[1])] + [(0, 0)] * (array.ndim - 2))

        self.chance = np.random.default_rng(abs(seed))
        self.rows = np.concatenate([padded(rows) for rows, _, _ in games])
        self.seated = np.concatenate([padded(np.ones(rows.shape[:2], bool)) for rows, _, _ in games])
        self.common = np.concatenate(
            [np.c_[rows.mean(1), table, np.ones(len(rows), np.float32)] for rows, table, _ in games]
        )
        self.results = np.concatenate([padded(np.tile(result, (len(rows), 1))) for rows, _, result in games])
        self.to_go = np.concatenate([np.arange(len(rows))[::-1] for rows, _, _ in games])
        shapes = (self.rows.shape[2], HIDDEN), (self.common.shape[1], HIDDEN), (HIDDEN,)
        self.weights = [self.chance.normal(0, 0.15, shape).astype(np.float32) for shape in shapes]

    def forward(self, batch: Array) -> tuple[Array, Array]:
        own, common, output = self.weights
        hidden = np.maximum(self.rows[batch] @ own + (self.common[batch] @ common)[:, None], 0)
        merits = np.where(self.seated[batch], hidden @ output, -np.inf)
        odds = np.exp(merits - merits.max(1, keepdims=True))
        return hidden, odds / odds.sum(1, keepdims=True)

    def targets(self) -> Array:
        chances, targets = self.forward(slice(None))[1], self.results.copy()
        for distance in range(1, self.to_go.max() + 1):
            here = np.flatnonzero(self.to_go == distance)
            targets[here] = (1 - LAMBDA) * chances[here + 1] + LAMBDA * targets[here + 1]
        return targets

    def learn(self) -> NeuralNetwork:
        """Adam on the cross-entropy, starting from the results alone."""
        means, squares = ([np.zeros_like(weights) for weights in self.weights] for _ in range(2))
        for epoch in range(EPOCHS):
            targets, rate = self.targets() if epoch else self.results, 0.004 * (1 - epoch / EPOCHS)
            for batch in np.array_split(self.chance.permutation(len(targets)), max(len(targets) // BATCH, 1)):
                hidden, chances = self.forward(batch)
                error = (chances - targets[batch]) / len(batch)
                back = error[..., None] * self.weights[2] * (hidden > 0)
                slopes = (
                    np.tensordot(self.rows[batch], back, ((0, 1), (0, 1))),
                    self.common[batch].T @ back.sum(1),
                    np.tensordot(error, hidden, 2),
                )
                for weights, slope, mean, square in zip(self.weights, slopes, means, squares, strict=True):
                    mean += 0.1 * (slope - mean)
                    square += 0.01 * (slope**2 - square)
                    weights -= rate * (mean / (np.sqrt(square) + 1e-8) + DECAY * weights)
        return NeuralNetwork(*(weights.T.astype(float).round(4).tolist() for weights in self.weights))


def calibration(setup: Callable[[int], Series], games: int) -> list[tuple[int, float, float]]:
    """For each tenth of the game's own chances: how many were given, their mean, and the share that went on to win."""
    pairs = []
    for number in range(games):
        given = []
        for state in positions(setup(number), number):
            given.append(chances_of_winning(state))
        won = winners(state)
        pairs += [(chances[seat], (seat in won) / len(won)) for chances in given[:-1] for seat in state.seats]
    table = np.array(pairs)
    tenths = [table[np.minimum(table[:, 0] * 10 // 1, 9) == tenth] for tenth in range(10)]
    return [(len(rows), rows[:, 0].mean(), rows[:, 1].mean()) for rows in tenths if len(rows)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_number(parser.add_argument, "--games", 1, 1_000_000, "how many to learn from", default=10_000)
    add_seed(parser.add_argument, "picks the games and the first weights", default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS, metavar="FILE")
    parser.add_argument("--check", action="store_true", help="learn nothing; show how well today's chances come true")
    parser.add_argument("--map", type=Path, metavar="FILE", help="check on this island, under the way that it suggests")
    arguments = parser.parse_args()
    if arguments.check:
        setup = partial(island_setup, load_island(arguments.map)) if arguments.map else mixed_setup
        for count, given, won in calibration(partial(setup, arguments.seed), arguments.games):
            print(f"{count:9,} given {given:5.1%}, won {won:5.1%}")
        return
    with ProcessPoolExecutor() as pool:
        games = list(pool.map(partial(play, arguments.seed), range(arguments.games), chunksize=50))
    arguments.out.write_text(json.dumps(Learner(games, arguments.seed).learn()._asdict()) + "\n", "utf-8")


if __name__ == "__main__":
    main()
