"""`check-map FILE [--sketch]`"""

import argparse
import os
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.map_names import WHERE, find_map

if TYPE_CHECKING:  # reading maps is slow to import, and `--help` reads none
    from game.storage.islands import Island


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=find_map, metavar="FILE", help=f"a Tiled map (.tmx); {WHERE}")
    sketch = "also write sketches/NAME.svg beside the map: the ground as the game draws it, for Tiled to show"
    parser.add_argument("--sketch", action="store_true", help=sketch)


def run(arguments: argparse.Namespace) -> int:
    from game import paths
    from game.audio.music_check import can_be_played
    from game.present.island.tiles.terrain_check import check_drawing, check_images
    from game.storage.decks import load_decks, loosely_named_decks, never_drawn, stray_deck_files
    from game.storage.fields import plain
    from game.storage.files import FileProblem
    from game.storage.islands.folder import stray_island_files
    from game.storage.islands.loader import inspect_map
    from game.storage.islands.stories import decks_on
    from game.storage.islands.summary import note_loose_ends, summary_of
    from game.wording.file_text import stray_text

    home = paths.data_folder()
    island, findings = inspect_map(arguments.file)
    check_images(findings)
    if island and not findings.problems:
        check_drawing(island, findings)
        note_loose_ends(island, findings)
        if (music := island.character.music) and not can_be_played(music):
            findings.note(f'the map\'s "music", {music.name}, cannot be played; save it again as Ogg Vorbis')
        try:
            decks = decks_on(island, load_decks(home / "events"))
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
        if arguments.sketch:
            print("No sketch is made of a map that has problems.")
        count = len(findings.problems)
        print("1 problem to fix." if count == 1 else f"{count} problems to fix.")
        return 1
    for line in summary_of(island):
        print(f"{name}: {line}")
    if arguments.sketch:
        _write_sketch(island, arguments.file)
    board = island.board
    print(
        f"{island.title} is ready to play: {board.size} squares, {len(board.sites)} sites, {len(board.groups)} groups."
    )
    return 0


def _write_sketch(island: "Island", map_file: Path) -> None:
    from game.present.island.ground.sketch import draw_sketch
    from game.storage.fields import plain
    from game.storage.files import FileProblem
    from game.storage.islands.sketches import SKETCHES, sketch_file, sketches_shown
    from game.wording.file_text import disk_cause

    file = sketch_file(map_file)
    try:
        file.parent.mkdir(exist_ok=True)
        file.write_text(draw_sketch(island), "utf-8", newline="\n")
    except OSError as error:
        raise FileProblem(file, f"cannot be written: {disk_cause(error)}") from None
    print(f"The sketch is in {plain(str(file))}.")
    link = plain(f"{SKETCHES}/{file.name}")
    shown = sketches_shown(map_file)
    if not shown:
        print(
            f"To see it in Tiled, choose Layer > New > Image Layer, set its Image to {link}, add the bool property "
            '"sketch" and tick it, and move the layer to the bottom. The game leaves that layer out.'
        )
    elif os.path.realpath(file) not in map(os.path.realpath, shown):
        print(f"The map's sketch layer shows another file. In Tiled, set that layer's Image to {link}.")
