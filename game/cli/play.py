"""The game itself, which is what runs when no command is given."""

import argparse
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from game import paths
from game.cli.arguments import add_seed, add_way_and_rules, chosen_way, named_way
from game.i18n import LANGUAGES
from game.remote.addresses import Address, parse_address
from game.storage.fields import shown


def add_arguments(parser: argparse.ArgumentParser) -> None:
    start = parser.add_mutually_exclusive_group()
    start.add_argument("--scenario", type=Path, metavar="FILE", help="open the game where a scenario's moves end")
    start.add_argument("--open", type=Path, metavar="FILE", help="open a copy of a save or a crash report")
    start.add_argument("--demo", action="store_true", help="watch computer players play a whole game")
    shots = "play the demo at full speed with no display, and save a picture of each screen here"
    parser.add_argument("--shots", type=Path, metavar="DIR", help=shots)
    add_way_and_rules(parser.add_argument)
    add_window_arguments(parser)
    parser.set_defaults(renderer="auto")


def add_window_arguments(parser: argparse.ArgumentParser, **options: Any) -> None:
    add = partial(parser.add_argument, **options)
    add_seed(add, "the first game's luck")
    add("--lang", choices=LANGUAGES, help="the language (default: the setting, or the system's)")
    renderer = "what draws (default: the graphics card, or software if that fails or is slow)"
    add("--renderer", choices=("auto", "gpu", "software"), help=renderer)
    add("--phones", action="store_true", help="open the lobby with phones on, and print where to join")
    listen = (
        "where phones connect: an IPv4 address and a port from 0 to 65535, 0 for any free one "
        "(default: the QR code's address and 127.0.0.1, port 8765)"
    )
    add("--listen", type=_address, metavar="ADDRESS:PORT", help=listen)


def _address(text: str) -> Address:
    try:
        return parse_address(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(f"{error}, not {shown(text)}") from None


def run(arguments: argparse.Namespace) -> int:
    from game.app import launch
    from game.storage.islands import load_island

    if arguments.shots and (arguments.scenario or arguments.open):
        print("--shots goes with --demo", file=sys.stderr)
        return 2
    if arguments.phones and (arguments.demo or arguments.shots):
        print("--phones is for a game with people, not for --demo", file=sys.stderr)
        return 2
    choice: dict[str, Any] = {}
    if "way" in arguments or "rule" in arguments:
        if arguments.scenario or arguments.open:
            print("--way and --rule are for a new game; a scenario or a save has its own rules", file=sys.stderr)
            return 2
        if arguments.map is paths.DEFAULT_MAP:  # none was named
            arguments.map = named_way(arguments).map_file
        choice["way"], choice["rules"] = chosen_way(arguments, load_island(arguments.map))

    def open_game() -> int:
        if arguments.shots:
            return launch.take_shots(arguments.map, arguments.seed or 0, arguments.lang, arguments.shots, **choice)
        launch.play(
            arguments.map,
            arguments.seed,
            arguments.lang,
            arguments.scenario,
            arguments.open,
            arguments.demo,
            arguments.renderer,
            phones=arguments.phones,
            listen=arguments.listen,
            **choice,
        )
        return 0

    return in_a_window(open_game)


def in_a_window(play: Callable[[], int]) -> int:
    """Gives the exit status, and says why if no window or socket can be opened."""
    import pygame

    from game.app import launch

    try:
        return play()
    except launch.NoDisplay as problem:
        print(f"No window can be opened: {problem}. Without a display, try --demo --shots DIR.", file=sys.stderr)
        return 1
    except launch.CannotListen as problem:
        print(f"Phones cannot be let in at that address: {problem}. Try another with --listen.", file=sys.stderr)
        return 1
    finally:
        pygame.quit()
