"""`simulate`: plays many games between computer players, and reports on them."""

import argparse
import json
import os
import sys
import time
from pathlib import Path

from game import paths
from game.bots import TASTES, Taste
from game.bots.sleepwalker import CONTESTANTS, Contestant
from game.cli import simulate_beach
from game.cli.arguments import add_number, add_seed, add_way_and_rules, chosen_way
from game.engine.house_rules import HOUSE_RULES, MOST
from game.engine.printed import MAX_PLAYERS, MIN_PLAYERS

BAR_WIDTH = 30
MOST_GAMES = 10_000_000
MOST_JOBS = 61
"""As many as Windows can wait for."""
INTERRUPTED = 130


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add_number(add, "--games", 1, MOST_GAMES, "how many to play (default: %(default)s)", default=1000)
    add(
        "--bots",
        type=_levels,
        metavar="LIST",
        help="two to five of easy, normal, hard, expert and sleepwalker, with commas between (default: four normal); "
        "on the beach, idle and masher take the sleepwalker's place",
    )
    tastes = f"for the bots in order, any of {', '.join(TASTES)} and none, with commas between (default: none)"
    add("--tastes", type=_tastes, default=(), metavar="LIST", help=tastes)
    add_seed(add, "the same seed gives the same games (default: %(default)s)", default=0, metavar="S")
    add_number(
        add,
        "--jobs",
        1,
        10_000,
        f"how many processes, of which {MOST_JOBS} at most are used (default: one a core)",
        metavar="J",
    )
    add_number(add, "--round-cap", 1, MOST, "cut a game off after this many rounds (default: 200)")
    add("--json", action="store_true", help="print the report as one JSON object")
    add("--plot", type=Path, metavar="FILE", help="also draw the report, as a PNG picture")
    simulate_beach.add_arguments(parser.add_argument_group("beach games").add_argument)
    add = parser.add_argument_group("house rules").add_argument
    add_way_and_rules(add)
    add(
        "--utility-factor",
        type=int,
        choices=HOUSE_RULES["utility_factor"].steps,
        help="10 as printed, or 1 for gentle utilities",
    )
    limit, cash = HOUSE_RULES["round_limit"], HOUSE_RULES["start_cash"]
    add_number(add, "--round-limit", limit.least, limit.most, "end the game after this many rounds")
    add("--ask-for-rent", action="store_true", default=None, help="rent is owed only once its owner asks for it")
    add_number(add, "--start-cash", cash.least, cash.most, "each player's cash at the start", metavar="K")


def run(arguments: argparse.Namespace) -> int:
    from game.simulation.playout import ROUND_CAP, Series
    from game.simulation.report import make_report
    from game.simulation.series import play_series
    from game.simulation.text import as_text
    from game.storage.decks import load_decks, never_drawn, stray_deck_files
    from game.storage.islands import load_island
    from game.storage.islands.stories import decks_on
    from game.wording.file_text import stray_text

    jobs = min(arguments.jobs or os.cpu_count() or 1, MOST_JOBS)
    if problem := simulate_beach.mismatch(arguments):
        print(problem, file=sys.stderr)
        return 2
    if arguments.beach:
        try:
            print(simulate_beach.report(arguments, jobs))
        except KeyboardInterrupt:
            print("\nStopped.", file=sys.stderr)
            return INTERRUPTED
        return 0
    if arguments.plot:
        _check_plot_path(arguments.plot)
    island = load_island(arguments.map)
    flags = {key: value for key, value in vars(arguments).items() if key in HOUSE_RULES and value is not None}
    way, rules = chosen_way(arguments, island, **flags)
    round_cap = arguments.round_cap or max(ROUND_CAP, rules.round_limit or 0)
    levels: tuple[Contestant, ...] = arguments.bots or ("normal",) * 4
    if len(arguments.tastes) > len(levels):
        print(f"--tastes names {len(arguments.tastes)} tastes for {len(levels)} bots", file=sys.stderr)
        return 2
    tastes = arguments.tastes + (None,) * (len(levels) - len(arguments.tastes))
    own_stories = paths.data_folder() / "events"
    decks = decks_on(island, load_decks(own_stories))
    for note in (*map(stray_text, stray_deck_files(own_stories)), *never_drawn(decks, island.board)):
        print(f"note: {note}", file=sys.stderr)
    series = Series(island.board, decks, levels, rules, arguments.seed, round_cap, way.junior, tastes)
    started = time.perf_counter()
    try:
        tally = play_series(series, arguments.games, jobs, lambda done: _show_progress(done, arguments.games))
    except KeyboardInterrupt:
        print("\nStopped.", file=sys.stderr)
        return INTERRUPTED
    report = make_report(series, island.title, tally, time.perf_counter() - started)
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


def _tastes(text: str) -> tuple[Taste | None, ...]:
    known: dict[str, Taste | None] = {**{taste: taste for taste in TASTES}, "none": None}
    names = [name.strip() for name in text.split(",")]
    for name in names:
        if name not in known:
            raise argparse.ArgumentTypeError(f"{name!r} is not a taste; they are {', '.join(known)}")
    return tuple(known[name] for name in names)


def _levels(text: str) -> tuple[str, ...]:
    known = (*CONTESTANTS, *simulate_beach.ONLY_ON_THE_BEACH)
    names = [name.strip() for name in text.split(",")]
    for name in names:
        if name not in known:
            raise argparse.ArgumentTypeError(f"{name!r} is not a level; they are {', '.join(known)}")
    if not MIN_PLAYERS <= len(names) <= MAX_PLAYERS:
        raise argparse.ArgumentTypeError(f"a game needs {MIN_PLAYERS} to {MAX_PLAYERS} players, not {len(names)}")
    return tuple(names)
