"""All of a game's luck: seeded streams for dice, decks and skies, each of which can be scripted."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Final, TypeVar

from game.engine.cards import Effects, Weather
from game.engine.nature import NO_FLOW

T = TypeVar("T")

NEWS: Final = 1
"""The face of the first die that shows the news icon."""
ROUNDS_A_RUMBLE: Final = 3
"""A quiet volcano starts to rumble in one round of so many."""

_MULTIPLIER: Final = 6364136223846793005
_INCREMENT: Final = 1442695040888963407
_MASK: Final = 2**64 - 1
_WEATHER_ODDS: Final[tuple[Weather, ...]] = ("sun", "sun", "cloud", "cloud", "storm")


@dataclass(frozen=True, slots=True)
class Sky:
    weather: Weather = "sun"
    ship: bool = False


SKIES: Final = tuple(Sky(weather, ship) for weather in _WEATHER_ODDS for ship in (False, True))
ROLLS: Final = tuple((first, second) for first in range(1, 7) for second in range(1, 7))


def pips_of(first: int, second: int) -> int:
    """How far a roll moves: the news icon counts for nothing."""
    return second if first == NEWS else first + second


WAYS_TO_MOVE: Final = Counter(pips_of(*dice) for dice in ROLLS)
"""How many of the 36 rolls move each distance."""


@dataclass(slots=True)
class Stream:
    """Knuth's 64-bit linear congruential generator.

    `random.Random` would do, but its state is 625 numbers to copy and save, and may differ between Pythons.
    """

    position: int

    @classmethod
    def seeded(cls, seed: int, name: str) -> "Stream":
        return cls(int.from_bytes(hashlib.sha256(f"{name} {seed}".encode()).digest()[:8]))

    def below(self, limit: int) -> int:
        self.position = (self.position * _MULTIPLIER + _INCREMENT) & _MASK
        return self.position * limit >> 64


@dataclass(slots=True, eq=False)
class Luck:
    """The scripted entries are used first, from the start of each tuple. A tuple is emptied when it is used up."""

    dice: Stream
    decks: Stream
    skies: Stream
    scripted_dice: tuple[tuple[int, int], ...] = ()
    scripted_wheel: tuple[int, ...] = ()
    scripted_skies: tuple[Sky, ...] = ()
    scripted_events: tuple[Effects, ...] = ()
    scripted_rumbles: tuple[int, ...] = ()
    scripted_hides: tuple[int, ...] = ()
    dice_used: int = 0
    wheel_used: int = 0
    skies_used: int = 0
    events_used: int = 0
    rumbles_used: int = 0
    hides_used: int = 0

    @classmethod
    def seeded(cls, seed: int) -> "Luck":
        return cls(Stream.seeded(seed, "dice"), Stream.seeded(seed, "decks"), Stream.seeded(seed, "skies"))

    def copy(self) -> "Luck":
        return replace(self, dice=replace(self.dice), decks=replace(self.decks), skies=replace(self.skies))

    def __eq__(self, other: object) -> bool:
        """Equal if the same is to come, however much is used."""
        return isinstance(other, Luck) and self._to_come() == other._to_come()

    def _to_come(self) -> tuple[object, ...]:
        return (
            self.dice,
            self.decks,
            self.skies,
            self.scripted_dice[self.dice_used :],
            self.scripted_wheel[self.wheel_used :],
            self.scripted_skies[self.skies_used :],
            self.scripted_events[self.events_used :],
            self.scripted_rumbles[self.rumbles_used :],
            self.scripted_hides[self.hides_used :],
        )

    def roll(self) -> tuple[int, int]:
        if not self.scripted_dice:
            return ROLLS[self.dice.below(36)]
        dice, self.scripted_dice, self.dice_used = _take(self.scripted_dice, self.dice_used)
        return dice

    def spin(self) -> int:
        if not self.scripted_wheel:
            return self.dice.below(6) + 1
        number, self.scripted_wheel, self.wheel_used = _take(self.scripted_wheel, self.wheel_used)
        return number

    def sky(self) -> Sky:
        if not self.scripted_skies:
            return SKIES[self.skies.below(len(SKIES))]
        sky, self.scripted_skies, self.skies_used = _take(self.scripted_skies, self.skies_used)
        return sky

    def rumble(self, flows: Sequence[int]) -> int:
        """The flow that a quiet volcano threatens, or NO_FLOW if it stays quiet."""
        if not self.scripted_rumbles:
            lot = self.skies.below(ROUNDS_A_RUMBLE * len(flows))
            return flows[lot] if lot < len(flows) else NO_FLOW
        flow, self.scripted_rumbles, self.rumbles_used = _take(self.scripted_rumbles, self.rumbles_used)
        return flow

    def hideout(self, hideouts: Sequence[int], other_than: int | None = None) -> int:
        if not self.scripted_hides:
            others = [square for square in hideouts if square != other_than]
            return others[self.skies.below(len(others))]
        square, self.scripted_hides, self.hides_used = _take(self.scripted_hides, self.hides_used)
        return square

    def scripted_event(self) -> Effects:
        effects, self.scripted_events, self.events_used = _take(self.scripted_events, self.events_used)
        return effects


def _take(script: tuple[T, ...], used: int) -> tuple[T, tuple[T, ...], int]:
    """The next entry, and the script and its count afterwards. Cutting each entry off would copy all the rest."""
    if used + 1 < len(script):
        return script[used], script, used + 1
    return script[-1], (), 0
