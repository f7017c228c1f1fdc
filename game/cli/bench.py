"""`bench`"""

import argparse
import json

from game.cli.arguments import add_number


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the figures as one JSON object")
    add_number(parser.add_argument, "--games", 0, 1000, "also play N games in a row, and report memory", default=0)
    rounds = "how many rounds the computers play (default: %(default)s; 100 plays the game to its end)"
    add_number(parser.add_argument, "--rounds", 1, 1000, rounds, default=2)


def run(arguments: argparse.Namespace) -> int:
    import pygame

    from game.app.benchmark import as_table, measure

    try:
        figures = measure(arguments.map, arguments.games, arguments.rounds)
    finally:
        pygame.quit()
    print(json.dumps(figures) if arguments.json else as_table(figures))
    return 0
