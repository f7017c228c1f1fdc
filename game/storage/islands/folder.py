"""Which files in a folder of islands are maps, which the maps use, and which are neither."""

import contextlib
import os
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Final

from game import paths
from game.storage.files import FileProblem, read_bytes
from game.storage.islands.findings import Fault
from game.storage.islands.limits import MUSIC_SUFFIXES
from game.storage.islands.links import LinkedFiles, find_file
from game.storage.islands.markup import properties, read_xml
from game.storage.islands.sketches import SKETCHES, sketch_file
from game.storage.strays import Reason, Stray, files_in

_LINKS: Final = {"tileset": ("source", "tileset"), "object": ("template", "template"), "image": ("source", None)}
"""By XML tag: the attribute that names another file, and the root tag of that file unless it is an image."""
_PARTS: Final = (".tsx", ".tsj", ".tx", ".tj", ".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".svg")
_FILE_PROPERTIES: Final = ("music", "stories")
_LARGEST_STORIES: Final = 1_000_000
"""A larger JSON file is taken for a map, unread."""
_STORIES_START: Final = re.compile(rb'\{\s*"(chance|luck|news)"')


def maps_in(folder: Path) -> list[Path]:
    """A Mac leaves hidden twins."""
    return sorted(file for file in folder.glob("[!.]*") if file.suffix.lower() == ".tmx")


def stray_island_files(folder: Path) -> list[Stray]:
    """A map that cannot be played is no stray: the sheet of islands shows it with its problem."""
    maps = maps_in(folder)
    others = [file for file in files_in(folder) if file not in maps and not _is_for_tiled(file.relative_to(folder))]
    used = {_spelling(file) for each in maps for file in _linked_from(each)} if others else set()
    return [Stray.of(folder, file, _reason(file)) for file in others if _spelling(file) not in used]


def _is_for_tiled(file: Path) -> bool:
    """Authors copy all the game's tiles and sketches, so that Tiled finds them."""
    return file.parts[0] in ("tiles", SKETCHES) and os.path.isfile(paths.MAPS / file)


def _spelling(file: Path) -> str:
    """The same for each way in which Windows or macOS lets a link spell the file."""
    return unicodedata.normalize("NFC", os.path.realpath(file)).casefold()


def _linked_from(map_file: Path) -> set[Path]:
    """Its music, stories, sketch, tilesets and templates, and every image that it or they name."""
    files, found = LinkedFiles(), {sketch_file(map_file)}
    unread: list[tuple[Path, str]] = [(map_file, "map")]
    while unread:
        for file, tag in _links(*unread.pop(), files):
            if tag and file not in found:
                unread.append((file, tag))
            found.add(file)
    return found


def _links(file: Path, tag: str, files: LinkedFiles) -> Iterator[tuple[Path, str | None]]:
    try:
        root = read_xml(file, tag) if tag == "map" else files.read(file, tag)
    except (Fault, FileProblem):
        return
    for link, (attribute, linked_tag) in _LINKS.items():
        for source in {node.get(attribute, "") for node in root.iter(link)} - {""}:
            with contextlib.suppress(Fault):
                yield find_file(file.parent, source), linked_tag
    for key in _FILE_PROPERTIES if tag == "map" else ():
        with contextlib.suppress(Fault):
            yield find_file(file.parent, properties(root).get(key, "")), None


def _reason(file: Path) -> Reason:
    suffix = file.suffix.lower()
    if suffix == ".tmx":
        return "in_subfolder"
    if suffix == ".json" and _holds_stories(file):
        return "not_linked"
    if suffix in (".tmj", ".json"):
        return "json_map"
    return "not_linked" if suffix in _PARTS + MUSIC_SUFFIXES else "not_a_map"


def _holds_stories(file: Path) -> bool:
    """By its first key, so that a file with a fault further on is known too."""
    try:
        return bool(_STORIES_START.search(read_bytes(file, _LARGEST_STORIES)[:100]))
    except FileProblem:
        return False
