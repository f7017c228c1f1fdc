"""The roads of a map: each square's `next`, `fork` and `fork2`, when the last two are open, and how each goes."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Final, get_args

from game.engine.board import Square, nature_faults
from game.engine.roads import WHENS, Road, Roads, When, road_faults, with_plain_roads
from game.storage.islands import wording
from game.storage.islands.findings import Findings
from game.storage.islands.island import Crossing
from game.storage.islands.squares import PlacedSquare
from game.storage.islands.wording import keyword, quoted

_SIDE_ROADS: Final = ("fork", "fork2")
_CROSSINGS: Final[tuple[Crossing, ...]] = get_args(Crossing)
_NONE_PICKED: Final = "object 0"


def with_roads(
    placed: list[PlacedSquare], findings: Findings
) -> tuple[tuple[Square, ...], dict[tuple[int, int], Crossing]]:
    """The squares with their roads, and the crossings. They must be without problems, and in the order of play."""
    numbers = {each.object_id: number for number, each in enumerate(placed)}
    plain = with_plain_roads([()] * len(placed))
    readers = [_Reader(each, numbers, findings) for each in placed]
    roads = [reader.roads(usual) for reader, (usual,) in zip(readers, plain, strict=True)]
    if not findings.problems:
        for fault in road_faults(roads, lambda number: placed[number].label):
            findings.problem(f'{fault}; check the properties "next", "fork" and "fork2"')
    squares = tuple(
        each.square if out == usual else replace(each.square, roads=out)
        for each, out, usual in zip(placed, roads, plain, strict=True)
        if each.square
    )
    for fault in nature_faults(squares, lambda number: placed[number].label):
        findings.problem(f'{fault}; check the properties "tidal", "lava" and "hideout"')
    crossings = {(start, end): by for start, reader in enumerate(readers) for end, by in reader.crossings.items()}
    return squares, crossings


class _Reader:
    def __init__(self, square: PlacedSquare, numbers: Mapping[int, int], findings: Findings) -> None:
        self._square = square
        self._numbers = numbers
        """Each square's number, by the id of its object."""
        self._findings = findings
        self.crossings: dict[int, Crossing] = {}
        """By the square that the road leads to. `roads` fills it in."""

    def roads(self, usual: Road) -> Roads:
        ahead = self._end_of("next")
        roads = [usual if ahead is None else Road(ahead)]
        self._note_crossing("next_by", roads[0].to)
        if self._typed("next_when"):
            self._complain('has "next_when", but a main road is always open; remove it, or make the road a "fork"')
        for key in _SIDE_ROADS:
            end, when = self._end_of(key), self._when(f"{key}_when")
            if end is not None:
                roads.append(Road(end, when))
                self._note_crossing(f"{key}_by", end)
            elif when and not self._typed(key):
                self._complain(f'has "{key}_when" but no "{key}"; pick the square that the road leads to')
        return tuple(roads)

    def _note_crossing(self, key: str, end: int) -> None:
        text = self._typed(key)
        if by := next((each for each in _CROSSINGS if each == keyword(text)), None):
            self.crossings[end] = by
        elif text:
            self._findings.note(f'{self._square.label} has {quoted(text)} for "{key}"; type {" or ".join(_CROSSINGS)}')

    def _end_of(self, key: str) -> int | None:
        """A road is a reference to a square's object, or a square's number."""
        if not (text := self._typed(key)):
            return None
        if (object_id := wording.reference(text)) is not None:
            if object_id not in self._numbers:
                self._complain(f'has object {object_id} for "{key}", which is not a square; pick a square')
            return self._numbers.get(object_id)
        number = wording.figure(text, money=False)
        if number is None or number >= len(self._numbers):
            last = len(self._numbers) - 1
            self._complain(f'has {quoted(text)} for "{key}"; pick a square, or type its number, from 0 to {last}')
            return None
        return number

    def _when(self, key: str) -> When | None:
        text = self._typed(key)
        when = next((each for each in WHENS if each == keyword(text)), None)
        if text and when is None:
            self._complain(f'has {quoted(text)} for "{key}"; choose one of {", ".join(WHENS)}, or leave it empty')
        return when

    def _typed(self, key: str) -> str:
        text = self._square.properties.get(key, "")
        return "" if text == _NONE_PICKED else text

    def _complain(self, complaint: str) -> None:
        self._findings.problem(f"{self._square.label} {complaint}")
