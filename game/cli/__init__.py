"""Commands and flags."""

import argparse
import io
import multiprocessing
import os
import sys
from collections.abc import Sequence

from game import __version__, paths
from game.cli import beach, bench, check_map, play, scenario, simulate, voyage
from game.cli.map_names import WHERE, find_map
from game.storage.files import FileProblem

_COMMANDS = {
    "beach": (beach, "play the beach games, with no board"),
    "voyage": (voyage, "open the Voyage's sea chart, or check its challenges and your own"),
    "scenario": (scenario, "play scenario files without a window, and print each result as a line of JSON"),
    "simulate": (simulate, "let computer players play many games, and report on them"),
    "check-map": (check_map, "list every problem with a Tiled map"),
    "bench": (bench, "measure frame times, start-up time and memory"),
}


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description="Fortune Isle, a tropical property-trading board game. With no command, the game opens."
    )
    parser.add_argument("--version", action="version", version=f"Fortune Isle {__version__}")
    map_help = f"the island to play on, a Tiled map; {WHERE}"
    parser.add_argument("--map", type=find_map, default=paths.DEFAULT_MAP, metavar="FILE", help=map_help)
    play.add_arguments(parser)
    parser.set_defaults(run=play.run)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, (module, summary) in _COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary[0].upper() + summary[1:] + ".")
        module.add_arguments(command)
        if module not in (check_map, beach, voyage):
            command.add_argument("--map", type=find_map, default=argparse.SUPPRESS, metavar="FILE", help=map_help)
        command.set_defaults(run=module.run)
    return parser


def main(words: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a console that cannot show a name must not stop the game
    try:
        arguments = build_parser().parse_args(words)
        status: int = arguments.run(arguments)
    except FileProblem as problem:
        print(problem, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status
