"""A stream's draws, worked out many at a time: long arithmetic costs Python little more than short.

A stream's position some steps on is its position now times one constant, plus another. With the constants for each
number of steps side by side in one long integer, a single multiplication gives all the positions.
"""

from collections.abc import Iterator
from itertools import chain
from typing import Final

from game.engine.luck import INCREMENT, MASK, MULTIPLIER, Stream

_AT_ONCE: Final = 64
_LANE: Final = 128
"""The bits for each position: room for the product of two numbers of 64."""


def _constants() -> tuple[int, int, int]:
    multiplier, increment = 1, 0
    multipliers = increments = masks = 0
    for shift in range(0, _AT_ONCE * _LANE, _LANE):
        multiplier, increment = multiplier * MULTIPLIER & MASK, (increment * MULTIPLIER + INCREMENT) & MASK
        multipliers |= multiplier << shift
        increments |= increment << shift
        masks |= MASK << shift
    return multipliers, increments, masks


_MULTIPLIERS, _INCREMENTS, _MASKS = _constants()


def _blocks(position: int, faces: int) -> Iterator[bytes]:
    while True:
        positions = (position * _MULTIPLIERS + _INCREMENTS) & _MASKS
        position = positions >> (_AT_ONCE - 1) * _LANE
        yield (positions * faces).to_bytes(_AT_ONCE * _LANE // 8, "little")[8 :: _LANE // 8]


class BulkStream(Stream):
    """For a game that is never copied or saved: `position` stays as it was. Every limit must divide `faces`."""

    def __init__(self, stream: Stream, faces: int) -> None:
        self.position, self.faces = stream.position, faces
        self.draws = chain.from_iterable(_blocks(stream.position, faces))
        """Each is what `below(faces)` would give."""

    def below(self, limit: int) -> int:
        assert self.faces % limit == 0
        return next(self.draws) * limit // self.faces
