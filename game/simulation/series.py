"""A series of games, spread over processes. A game's luck follows from its number, whoever plays it."""

import gc
import multiprocessing
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Final

from game.engine.interning import empty_full_caches
from game.simulation.accounts import Accounts
from game.simulation.fast_loop import play_fast
from game.simulation.playout import Setup
from game.simulation.tally import Tally

LARGEST_BATCH: Final = 50
BATCHES_A_JOB: Final = 8


def play_series(setup: Setup, games: int, jobs: int, on_progress: Callable[[int], None] = lambda done: None) -> Tally:
    size = max(min(games // (jobs * BATCHES_A_JOB), LARGEST_BATCH), 1)
    batches = [range(start, min(start + size, games)) for start in range(0, games, size)]
    total = Tally(Accounts(setup.board.size))
    for tally in _play_batches(setup, batches, min(jobs, len(batches))):
        total.merge(tally)
        on_progress(total.games)
    return total


def play_batch(setup: Setup, numbers: range) -> Tally:
    tally = Tally(Accounts(setup.board.size))
    empty_full_caches()
    # A game's history is hundreds of objects with no cycles among them, which the collector would scan in vain.
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        for number in numbers:
            game, bots = setup.deal(number)
            history = play_fast(game, bots, setup.round_cap, tally.accounts)
            tally.add(game.state, bots, history, setup.round_cap)
    finally:
        if was_collecting:
            gc.enable()
    return tally


def _play_batches(setup: Setup, batches: list[range], jobs: int) -> Iterator[Tally]:
    play = partial(play_batch, setup)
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
