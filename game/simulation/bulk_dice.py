"""A stream's rolls, worked out many at a time: long arithmetic costs Python little more than short.

A stream's position some steps on is its position now times one constant, plus another. With the constants for each
number of steps side by side in one long integer, a single multiplication gives all the positions.
"""

from collections.abc import Iterator
from itertools import chain
from typing import Final

from game.engine.luck import INCREMENT, MASK, MULTIPLIER, ROLLS, Stream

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


def _blocks(position: int) -> Iterator[bytes]:
    while True:
        positions = (position * _MULTIPLIERS + _INCREMENTS) & _MASKS
        position = positions >> (_AT_ONCE - 1) * _LANE
        yield (positions * len(ROLLS)).to_bytes(_AT_ONCE * _LANE // 8, "little")[8 :: _LANE // 8]


class BulkDice(Stream):
    """For the dice and the wheel of a game that is never copied or saved: `position` stays as it was."""

    def __init__(self, dice: Stream) -> None:
        super().__init__(dice.position)
        self.rolls = chain.from_iterable(_blocks(dice.position))
        """Each is what `below(36)` would give."""

    def below(self, limit: int) -> int:
        assert len(ROLLS) % limit == 0
        return next(self.rolls) * limit // len(ROLLS)
