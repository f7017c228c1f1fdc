"""A series of games, spread over processes. A game's luck follows from its number, whoever plays it."""

import multiprocessing
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Final

from game.engine.rules.dealing import replay_deal
from game.simulation.accounts import Accounts
from game.simulation.playout import Series, play_out
from game.simulation.tally import Tally

LARGEST_BATCH: Final = 50
BATCHES_A_JOB: Final = 8


def play_series(series: Series, games: int, jobs: int, on_progress: Callable[[int], None] = lambda done: None) -> Tally:
    size = max(min(games // (jobs * BATCHES_A_JOB), LARGEST_BATCH), 1)
    batches = [range(start, min(start + size, games)) for start in range(0, games, size)]
    total = Tally(Accounts(series.board.size))
    for tally in _play_batches(series, batches, min(jobs, len(batches))):
        total.merge(tally)
        on_progress(total.games)
    return total


def play_batch(series: Series, numbers: range) -> Tally:
    tally = Tally(Accounts(series.board.size))
    for number in numbers:
        game, bots = series.deal(number)
        start, deal = replay_deal(game.state)
        log = deal + play_out(game, bots, series.round_cap, tally.traffic)
        tally.add(start, log, game.state, bots, series.round_cap)
    return tally


def _play_batches(series: Series, batches: list[range], jobs: int) -> Iterator[Tally]:
    play = partial(play_batch, series)
    if jobs <= 1:
        yield from map(play, batches)
        return
    # Spawning is the one way of starting processes that every system has. Ctrl+C is left to this process.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _ignore_interrupts)
    try:
        yield from pool.map(play, batches)
    finally:
        pool.shutdown(cancel_futures=True)


def _ignore_interrupts() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
