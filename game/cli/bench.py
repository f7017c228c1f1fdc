"""`bench`"""

import argparse
import json


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the figures as one JSON object")
    parser.add_argument(
        "--games", type=int, default=0, metavar="N", help="also play N games in a row, and report memory"
    )
    rounds = "how many rounds the computers play (default: %(default)s; 100 plays the game to its end)"
    parser.add_argument("--rounds", type=int, default=2, metavar="N", help=rounds)


def run(arguments: argparse.Namespace) -> int:
    import pygame

    from game.app.benchmark import as_table, measure

    try:
        figures = measure(arguments.map, arguments.games, arguments.rounds)
    finally:
        pygame.quit()
    print(json.dumps(figures) if arguments.json else as_table(figures))
    return 0
