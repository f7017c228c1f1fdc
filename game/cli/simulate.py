"""`simulate`: plays many games between computer players, and reports on them."""

import argparse
import json
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path

from game.bots import LEVELS, Level
from game.engine.state import MAX_PLAYERS, MIN_PLAYERS

BAR_WIDTH = 30
MOST_JOBS = 61
"""As many as Windows can wait for."""
INTERRUPTED = 130


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--games", type=_whole_number(1), default=1000, metavar="N", help="how many to play (default: %(default)s)")
    add(
        "--bots",
        type=_levels,
        metavar="LIST",
        help="three to five of easy, normal and hard, with commas between (default: four normal)",
    )
    add("--seed", type=int, default=0, metavar="S", help="the same seed gives the same games (default: %(default)s)")
    add("--jobs", type=_whole_number(1), metavar="J", help="how many processes to use (default: one a core)")
    add("--round-cap", type=_whole_number(1), metavar="N", help="cut a game off after this many rounds (default: 200)")
    add("--json", action="store_true", help="print the report as one JSON object")
    add("--plot", type=Path, metavar="FILE", help="also draw the report, as a PNG picture")
    add = parser.add_argument_group("house rules").add_argument
    add("--utility-factor", type=int, choices=(10, 1), help="10 as printed, or 1 for gentle utilities")
    add("--round-limit", type=_whole_number(1), metavar="N", help="end the game after this many rounds")
    add("--ask-for-rent", action="store_true", help="rent is owed only once its owner asks for it")
    add("--start-cash", type=_whole_number(0, 10**9), metavar="K", help="each player's cash at the start")


def run(arguments: argparse.Namespace) -> int:
    from dataclasses import fields

    from game.engine import HouseRules
    from game.simulation.playout import ROUND_CAP, Setup
    from game.simulation.report import make_report
    from game.simulation.series import play_series
    from game.simulation.text import as_text
    from game.storage.decks import load_decks
    from game.storage.islands import load_island

    if arguments.plot:
        _check_plot_path(arguments.plot)
    island = load_island(arguments.map)
    chosen = {rule.name: getattr(arguments, rule.name) for rule in fields(HouseRules)}
    rules = HouseRules(**{name: value for name, value in chosen.items() if value is not None})
    round_cap = arguments.round_cap or max(ROUND_CAP, rules.round_limit or 0)
    setup = Setup(island.board, load_decks(), arguments.bots or ("normal",) * 4, rules, arguments.seed, round_cap)
    jobs = min(arguments.jobs or os.cpu_count() or 1, MOST_JOBS)
    started = time.perf_counter()
    try:
        tally = play_series(setup, arguments.games, jobs, lambda done: _show_progress(done, arguments.games))
    except KeyboardInterrupt:
        print("\nStopped.", file=sys.stderr)
        return INTERRUPTED
    report = make_report(setup, island.title, tally, time.perf_counter() - started)
    print(json.dumps(report, indent=2) if arguments.json else as_text(report))
    if arguments.plot:
        _save_plot(arguments.plot, report)
    return 0


def _check_plot_path(path: Path) -> None:
    """Before the games, so that a slip costs no waiting."""
    from game.storage.files import FileProblem

    if os.path.isdir(path):
        raise FileProblem(path, "is a folder; --plot needs the name of a file")
    if path.suffix.lower() != ".png":
        raise FileProblem(path, "must end in .png, as the plot is a PNG picture")
    if not os.path.isdir(path.parent):
        raise FileProblem(path, "cannot be written: there is no such folder")


def _save_plot(path: Path, report: dict[str, object]) -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.simulation.plot import as_png
    from game.storage.files import FileProblem

    try:
        path.write_bytes(as_png(report))
    except OSError as error:
        raise FileProblem(path, f"cannot be written: {error.strerror}") from None


def _show_progress(done: int, games: int) -> None:
    if sys.stderr.isatty():
        line = f"[{'#' * (BAR_WIDTH * done // games):{BAR_WIDTH}}] {done:,} of {games:,} games"
        print(f"\r{line if done < games else ' ' * len(line)}\r", end="", file=sys.stderr, flush=True)


def _whole_number(least: int, most: int | None = None) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if text.isdecimal() and int(text) >= least and (most is None or int(text) <= most):
            return int(text)
        bounds = f"of at least {least}" if most is None else f"from {least} to {most:,}"
        raise argparse.ArgumentTypeError(f"must be a whole number {bounds}, not {text!r}")

    return parse


def _levels(text: str) -> tuple[Level, ...]:
    names = [name.strip() for name in text.split(",")]
    for name in names:
        if name not in LEVELS:
            raise argparse.ArgumentTypeError(f"{name!r} is not a level; they are {', '.join(LEVELS)}")
    if not MIN_PLAYERS <= len(names) <= MAX_PLAYERS:
        raise argparse.ArgumentTypeError(f"a game needs {MIN_PLAYERS} to {MAX_PLAYERS} players, not {len(names)}")
    return tuple(level for name in names for level in LEVELS if level == name)
