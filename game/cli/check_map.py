"""`check-map FILE`"""

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a Tiled map (.tmx)")


def run(arguments: argparse.Namespace) -> int:
    from game import paths
    from game.present.island.tiles.terrain_check import check_drawing, check_images
    from game.storage.decks import load_decks, loosely_named_decks, never_drawn, stray_deck_files, with_stories
    from game.storage.fields import plain
    from game.storage.files import FileProblem
    from game.storage.islands.folder import stray_island_files
    from game.storage.islands.loader import inspect_map
    from game.storage.islands.summary import note_loose_ends, summary_of
    from game.wording.file_text import stray_text

    home = paths.data_folder()
    island, findings = inspect_map(arguments.file)
    check_images(findings)
    if island and not findings.problems:
        check_drawing(island, findings)
        note_loose_ends(island, findings)
        try:
            decks = with_stories(load_decks(home / "events"), island.character.stories)
            findings.notes += never_drawn(decks, island.board)
        except FileProblem as problem:
            findings.note(f"the stories were not checked against it: {problem}")
    name = plain(str(arguments.file))
    for fault in findings.problems:
        print(f"{name}: {fault}")
    for note in findings.notes:
        print(f"{name}: note: {note}")
    for deck, file in loosely_named_decks(home / "events").items():
        print(f"note: events/{plain(file.name)} is taken for {deck}.json")
    for stray in stray_deck_files(home / "events") + stray_island_files(home / "islands"):
        print(f"note: {stray_text(stray)}")
    if findings.problems or not island:
        count = len(findings.problems)
        print("1 problem to fix." if count == 1 else f"{count} problems to fix.")
        return 1
    for line in summary_of(island):
        print(f"{name}: {line}")
    board = island.board
    print(
        f"{island.title} is ready to play: {board.size} squares, {len(board.sites)} sites, {len(board.groups)} groups."
    )
    return 0
