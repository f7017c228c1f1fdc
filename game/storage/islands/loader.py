"""From a map file to an Island."""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.engine.board import Board
from game.storage.fields import plain
from game.storage.files import FileProblem
from game.storage.islands.character import read_character, read_terms
from game.storage.islands.document import Document, open_map
from game.storage.islands.features import read_features
from game.storage.islands.findings import Fault, Findings
from game.storage.islands.island import Island, Point
from game.storage.islands.limits import MAX_NAME
from game.storage.islands.objects import FEATURES, MARKS
from game.storage.islands.ring import check_ring, note_long_strides, square_size
from game.storage.islands.roads import with_roads
from game.storage.islands.scenery import read_scenery
from game.storage.islands.squares import Fields, PlacedSquare, centre_of, read_square


def load_island(path: Path) -> Island:
    """Read a Tiled map, or raise FileProblem with its first problem. Needs no display and decodes no image."""
    island, findings = inspect_map(path)
    if island:
        return island
    first, *others = findings.problems
    raise FileProblem(path, f"{first} (and {len(others)} more, which check-map lists)" if others else first)


def inspect_map(path: Path) -> tuple[Island | None, Findings]:
    """All that is wrong with a map, and its island if it has no problem."""
    findings = Findings()
    try:
        return _read_island(open_map(path, findings), findings), findings
    except Fault as fault:
        findings.problem(f"the map {fault}")
    except FileProblem as problem:
        findings.problem(problem.cause)
    return None, findings


def _read_island(document: Document, findings: Findings) -> Island | None:
    tiled = document.tiled
    fields = Fields("the map", tiled.properties, findings)
    title = fields.short("title", tiled.properties.get("title", "")) or plain(document.path.stem)[:MAX_NAME]
    translations = fields.translations("title")
    terms = read_terms(fields)
    character = read_character(fields, document.path.parent, findings)
    scenery = read_scenery(document, findings)
    placed, marks = _read_objects(document, findings)
    check_ring(placed, (tiled.width * tiled.tilewidth, tiled.height * tiled.tileheight), findings)
    if findings.problems:
        return None
    squares, crossings = with_roads(placed, findings)
    if findings.problems:
        return None
    board = Board(squares, terms)
    note_long_strides(placed, board, findings)
    numbers = {each.object_id: number for number, each in enumerate(placed)}
    things = ((thing, offset) for thing, offset in _objects(document) if thing.type in FEATURES)
    return Island(
        path=document.path,
        title=title,
        translations=translations,
        board=board,
        centres=tuple(each.centre for each in placed),
        square_size=square_size(placed),
        marks=marks,
        colours={
            each.square.group: each.colour for each in placed if each.colour and each.square and each.square.group
        },
        icons={number: each.icon for number, each in enumerate(placed) if each.icon},
        scenery=scenery,
        features=read_features(things, board, numbers, findings),
        crossings=crossings,
        styles={number: each.style for number, each in enumerate(placed) if each.style},
        character=character,
    )


def _read_objects(document: Document, findings: Findings) -> tuple[list[PlacedSquare], dict[str, Point]]:
    """The squares in the order of play, and the marks. Hidden ones count: authors hide them to see the scenery."""
    placed, marks = [], {}
    for thing, offset in _objects(document):
        if thing.type == "square":
            placed.append(read_square(thing, offset, findings))
        elif thing.type in MARKS:
            marks[thing.type] = centre_of(thing, offset)
    placed.sort(key=lambda each: math.inf if each.number is None else each.number)
    return placed, marks


def _objects(document: Document) -> Iterator[tuple[Any, Point]]:
    for place, layer in enumerate(document.layers):
        if layer.node.tag == "objectgroup":
            for thing in document.contents(place):
                yield thing, layer.offset
