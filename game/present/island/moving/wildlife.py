"""The animals that a map has placed. All follows from the time."""

import math
from collections.abc import Iterator
from typing import Final, NamedTuple

from pygame import Vector2

from game.present.island.art import Drawing, Part, Thing
from game.present.island.geometry.layout import IslandLayout
from game.present.island.moving.trails import along
from game.storage.islands.island import Animal, Span
from game.ui.theme import HEIGHT
from game.ui.tween import arch, clamp


class Habit(NamedTuple):
    pace: float
    """Steps along its trail a second."""
    beat: float
    """How often a second it changes between its two poses."""
    flies: bool = False
    dives: bool = False


HABITS: Final[dict[Animal, Habit]] = {
    "flamingo": Habit(2.5, 0.4),
    "heron": Habit(2, 0.3),
    "iguana": Habit(5, 2.5),
    "puffin": Habit(4, 1.2),
    "seal": Habit(5, 0.9),
    "whale": Habit(4, 0.45, dives=True),
    "sheep": Habit(2, 0.5),
    "cat": Habit(7, 2.5),
    "bat": Habit(30, 5, flies=True),
    "turtle": Habit(5, 2.5),
    "crab": Habit(7, 3),
    "butterfly": Habit(12, 5, flies=True),
}
_DIVE_SECONDS: Final = 16


class _Creature(NamedTuple):
    habit: Habit
    poses: list[Drawing]
    trail: list[Vector2]
    span: Span


class Wildlife:
    def __init__(self, layout: IslandLayout) -> None:
        self._creatures = []
        for haunt in layout.island.features.wildlife:
            poses = [Drawing((Part(f"wildlife/{haunt.animal}{pose}"),), layout.size) for pose in (0, 1)]
            self._creatures.append(_Creature(HABITS[haunt.animal], poses, layout.trail(haunt.course), haunt.span))

    def things(self, time: float, grown: int) -> Iterator[Thing]:
        for number, (habit, poses, trail, span) in enumerate(self._creatures):
            if not span[0] <= grown < span[1]:
                continue
            own_time = time + number * 7.3  # so that no two keep step
            (x, y), leftwards = along(trail, own_time * habit.pace)
            if len(trail) == 1:
                leftwards = number % 2 == 1
            depth, opacity = y, 1.0
            if habit.flies:
                y += 7 * math.sin(own_time * 2.6)
                depth = HEIGHT
            if habit.dives:  # it is up at time 0, which is all that is seen when motion is reduced
                opacity = clamp(5 * arch((time / _DIVE_SECONDS + 0.3) % 1) - 1.5)
                y += 10 * (1 - opacity)
            yield Thing(poses[int(own_time * habit.beat) % 2], x, y, depth, opacity, flip=leftwards)
