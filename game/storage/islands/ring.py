"""What the squares must satisfy together, for the rules and for the screen."""

import itertools
import math
import statistics

from game.engine.board import Board
from game.storage.islands.findings import Findings
from game.storage.islands.island import Point
from game.storage.islands.limits import MAX_SQUARES, MIN_SQUARE_SIDE, MIN_SQUARES
from game.storage.islands.squares import PlacedSquare
from game.storage.islands.wording import quoted

_LONG_STRIDE = 3
"""How many ordinary steps apart two neighbours may lie before their numbers look mixed up."""


def square_size(squares: list[PlacedSquare]) -> float:
    """The smallest side of any square. If all are points, the usual distance between them."""
    return min((each.size for each in squares if each.size), default=0) or statistics.median(_strides(squares))


def check_ring(squares: list[PlacedSquare], extent: Point, findings: Findings) -> None:
    """`squares` are in the order of their numbers, and `extent` is the size of the map."""
    complete = not findings.unread_objects
    if len(squares) > MAX_SQUARES or (complete and len(squares) < MIN_SQUARES):
        findings.problem(
            f"the map has {len(squares)} squares; it needs {MIN_SQUARES} to {MAX_SQUARES} objects "
            'whose Type (or Class) is "square"'
        )
    if len(squares) > 1:
        _check_numbers(squares, complete and all(each.number is not None for each in squares), findings)
        _check_kinds(squares, complete and all(each.square for each in squares), findings)
        _check_colours(squares, findings)
        _check_places(squares, extent, findings)


def _check_numbers(squares: list[PlacedSquare], complete: bool, findings: Findings) -> None:
    holders: dict[int, PlacedSquare] = {}
    for each in squares:
        if each.number is None:
            continue
        other = holders.setdefault(each.number, each)
        if other is not each:
            findings.problem(f"{each.label} has the number {each.number}, as has {other.label}; renumber one")
    if complete:
        for before, after in itertools.pairwise([-1, *holders]):
            if after > before + 1:
                findings.problem(
                    f"{holders[after].label} has the number {after}, but no square has the number {before + 1}; "
                    "number the squares from 0 without gaps"
                )


def _check_kinds(squares: list[PlacedSquare], complete: bool, findings: Findings) -> None:
    for kind in "start", "jail", "site":
        found = [each for each in squares if each.square and each.square.kind == kind]
        if complete and not found:
            findings.problem(f'the map has no {kind}; set the "kind" of a square to {kind}')
        if kind != "site":
            for extra in found[1:]:
                findings.problem(f'{extra.label} is a second {kind}, after {found[0].label}; change its "kind"')
        if kind == "start" and found and found[0].number:
            findings.problem(f'{found[0].label} is the start; set its "number" to 0')


def _check_colours(squares: list[PlacedSquare], findings: Findings) -> None:
    first: dict[str, PlacedSquare] = {}
    for each in squares:
        if each.colour and each.square and (group := each.square.group):
            other = first.setdefault(group, each)
            if other.colour != each.colour:
                findings.problem(
                    f'{each.label} gives the group {quoted(group)} another "colour" than {other.label}; remove one'
                )


def _check_places(squares: list[PlacedSquare], extent: Point, findings: Findings) -> None:
    size = square_size(squares)
    for each in squares:
        if not (0 <= each.centre[0] <= extent[0] and 0 <= each.centre[1] <= extent[1]):
            findings.problem(f"{each.label} lies outside the map; move it in, or use Map > Resize Map")
        if 0 < each.size < MIN_SQUARE_SIDE:
            findings.problem(f"{each.label} is too small; make it at least {MIN_SQUARE_SIDE} pixels wide and high")
    for place, each in enumerate(squares):
        for other in squares[:place]:
            if math.dist(each.centre, other.centre) < max(size, MIN_SQUARE_SIDE) / 2:
                findings.problem(f"{each.label} lies on top of {other.label}; move them apart")
                break


def note_long_strides(squares: list[PlacedSquare], board: Board, findings: Findings) -> None:
    """Only where the numbers lead the way: a road that the map names may be as long as it likes."""
    usual = statistics.median(_strides(squares))
    for number, before in enumerate(squares):
        after = squares[board.track.ahead(number)]
        is_named = "next" in before.properties or "next_by" in before.properties
        if not is_named and math.dist(before.centre, after.centre) > _LONG_STRIDE * usual:
            findings.note(
                f"{after.label} is far from {before.label}, which comes before it; "
                "move them closer, or check their numbers"
            )


def _strides(squares: list[PlacedSquare]) -> list[float]:
    return [math.dist(squares[place - 1].centre, each.centre) for place, each in enumerate(squares)]
