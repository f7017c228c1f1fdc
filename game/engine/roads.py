"""Rules 41 to 44: the roads between the squares. Nothing else knows what lies ahead of a square, or behind it."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Final, Literal, get_args

When = Literal["low_tide", "high_tide", "ship", "calm", "no_lava"]
WHENS: Final[tuple[When, ...]] = get_args(When)
Conditions = frozenset[When]
"""Those that hold at one moment."""
EVERY_ROAD: Final[Conditions] = frozenset(WHENS)
Path = tuple[int, ...]
"""The squares that a piece enters, in order. It ends on the last."""

START: Final = 0
MOST_ROADS: Final = 3


@dataclass(frozen=True, slots=True)
class Road:
    to: int
    when: When | None = None
    """None for a road that is always open."""

    def is_open(self, conditions: Conditions) -> bool:
        return self.when is None or self.when in conditions


Roads = tuple[Road, ...]
"""The roads out of one square, its main road first."""


def laps(path: Path) -> int:
    """How often a forward move enters START."""
    return path.count(START)


def with_plain_roads(given: Sequence[Roads]) -> tuple[Roads, ...]:
    """A square with no road given leads to the next number, and the last one to START."""
    return tuple(roads or (Road((square + 1) % len(given)),) for square, roads in enumerate(given))


class Track:
    """Its roads must keep to rule 41, which `road_faults` checks."""

    def __init__(self, roads: tuple[Roads, ...]) -> None:
        self.roads = roads
        """By square."""
        self.whens: Conditions = frozenset(road.when for out in roads for road in out if road.when)
        """Those that some road waits for."""
        self._behind = tuple(self._find_behind(square) for square in range(len(roads)))
        self._reaches: dict[tuple[int, int, Conditions, int | None], dict[int, Path]] = {}

    def ahead(self, square: int) -> int:
        """One step along the main road."""
        return self.roads[square][0].to

    def behind(self, square: int) -> int:
        """One step backward."""
        return self._behind[square]

    def walk(self, origin: int, steps: int) -> Path:
        """Along main roads, or backward if `steps` is negative."""
        step = self.ahead if steps > 0 else self.behind
        path = []
        square = origin
        for _ in range(abs(steps)):
            square = step(square)
            path.append(square)
        return tuple(path)

    def ring(self) -> Path:
        """The lap along main roads, from START."""
        onward = self.walk(START, len(self.roads))
        return (START, *onward[: onward.index(START)])

    def roads_off_the_ring(self) -> list[tuple[int, int]]:
        """The two ends of each."""
        ring = self.ring()
        return [
            (square, road.to)
            for square, roads in enumerate(self.roads)
            for road in (roads[1:] if square in ring else roads)
        ]

    def reachable(self, conditions: Conditions) -> set[int]:
        """The squares that open roads lead to from START."""
        return _reached_from_start(self.roads, conditions)

    def reach(self, origin: int, steps: int, conditions: Conditions, prize: int | None = None) -> dict[int, Path]:
        """The way to each square that is exactly so many steps away along open roads, the main road's first.

        `prize` is a square that is good to pass. The answer is shared, so it must not be changed.
        """
        key = origin, steps, conditions, prize
        if key not in self._reaches:
            paths: dict[int, Path] = {origin: ()}
            for _ in range(steps):
                paths = self._one_step_on(paths, conditions, prize)
            self._reaches[key] = paths
        return self._reaches[key]

    def shortest(self, origin: int, destinations: Collection[int]) -> Path:
        """To the nearest of these, in at least one step, along any road. There must be at least one."""
        paths: dict[int, Path] = {origin: ()}
        while True:
            paths = self._one_step_on(paths, EVERY_ROAD)
            if arrivals := [path for square, path in paths.items() if square in destinations]:
                return max(arrivals, key=laps)

    def beside(self, origin: int, wanted: Collection[int]) -> tuple[int, ...]:
        """The nearest wanted square behind and the nearest ahead, where there are such. It is never the origin."""
        found: list[int] = []
        for steps in -len(self.roads), len(self.roads):
            found += [square for square in self.walk(origin, steps) if square in wanted and square != origin][:1]
        return tuple(found)

    def _one_step_on(self, paths: dict[int, Path], conditions: Conditions, prize: int | None = None) -> dict[int, Path]:
        """Of several ways to one square, the one that enters START most often is kept; then one past the prize."""

        def merit(path: Path) -> tuple[int, bool]:
            return laps(path), prize in path

        longer: dict[int, Path] = {}
        for square, path in paths.items():
            for road in self.roads[square]:
                if not road.is_open(conditions):
                    continue
                onward = (*path, road.to)
                if road.to not in longer or merit(onward) > merit(longer[road.to]):
                    longer[road.to] = onward
        return longer

    def _find_behind(self, square: int) -> int:
        by_main_road = [origin for origin in range(len(self.roads)) if self.ahead(origin) == square]
        origins = by_main_road or [
            origin for origin, out in enumerate(self.roads) if any(road.to == square for road in out)
        ]
        return square - 1 if square - 1 in origins else min(origins)


def road_faults(roads: Sequence[Roads], name: Callable[[int], str] = "square {}".format) -> list[str]:
    """What breaks rule 41, a sentence each. `name` says what a square is called."""
    faults = [f"{name(square)} {fault}" for square in range(len(roads)) for fault in _own_faults(roads, square, name)]
    if faults:  # the roads cannot be followed until those are mended
        return faults
    for loop in _loops_without_start(roads):
        faults.append(f"the main road of {name(loop[-1])} leads back to {name(loop[0])}, and so never to START")
    reached = _reached_from_start(roads)
    cut_off = [square for square in range(len(roads)) if square not in reached]
    led_to = {road.to for out in roads for road in out}
    # Of a stretch that is cut off, only its beginning needs a road.
    beginnings = [square for square in cut_off if square not in led_to] or cut_off[:1]
    return faults + [f"no road leads from START to {name(square)}" for square in beginnings]


def _own_faults(roads: Sequence[Roads], square: int, name: Callable[[int], str]) -> Iterator[str]:
    out = roads[square]
    if len(out) > MOST_ROADS:
        yield f"has {len(out)} roads out; it may have {MOST_ROADS}"
    if out[0].when:
        yield f"has a main road that is open only at {out[0].when}; a main road is always open"
    ends = [road.to for road in out]
    for end in dict.fromkeys(ends):
        if not 0 <= end < len(roads):
            yield f"has a road to square {end}, and the last is {len(roads) - 1}"
        elif end == square:
            yield "has a road to itself"
        elif ends.count(end) > 1:
            yield f"has two roads to {name(end)}"


def _loops_without_start(roads: Sequence[Roads]) -> Iterator[list[int]]:
    followed = {START}
    for square in range(len(roads)):
        trail = []
        while square not in followed:
            followed.add(square)
            trail.append(square)
            square = roads[square][0].to
        if square in trail:
            yield trail[trail.index(square) :]


def _reached_from_start(roads: Sequence[Roads], conditions: Conditions = EVERY_ROAD) -> set[int]:
    reached = {START}
    to_follow = [START]
    while to_follow:
        for road in roads[to_follow.pop()]:
            if road.to not in reached and road.is_open(conditions):
                reached.add(road.to)
                to_follow.append(road.to)
    return reached
