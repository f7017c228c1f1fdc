"""`scenario FILE...`"""

import argparse
import json


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE")


def run(arguments: argparse.Namespace) -> int:
    from game.storage.decks import load_decks
    from game.storage.islands import load_island
    from game.storage.islands.stories import decks_on
    from game.storage.scenarios import run_scenario

    island = load_island(arguments.map)
    board, decks = island.board, decks_on(island, load_decks())
    failed = False
    for name in arguments.files:
        result = run_scenario(name, board, decks)
        if "error" in result:
            failed = True
        print(json.dumps(result))
    return 1 if failed else 0
