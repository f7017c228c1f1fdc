"""What the island is to act out in this frame. Presenters and scenes fill it in; the island draws it."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pygame import Vector2

from game.engine.roads import Path

Pose = Literal["idle", "hop", "cheer", "sulk", "count", "flat", "jailed"]


class Travel(NamedTuple):
    """A piece off its square: where its shadow is, and how far it is into a hop of that height."""

    feet: Vector2
    hop: float
    height: float
    leftwards: bool
    afloat: bool = False
    """Whether it is in a ferry."""


class BuildingWorks(NamedTuple):
    """A lot that is changing, with what stood there. The shown state has what is to come."""

    level: int
    owner: int
    progress: float
    upgrades: int = 0


class Ghost(NamedTuple):
    """A building that might stand on a lot."""

    level: int
    upgrades: int = 0


class RouteMark(NamedTuple):
    """The way to a square that is on offer."""

    path: Path
    chosen: bool
    colour: str | None = None
    """Of its trail and its square, where a card of that colour stands for it."""


class Shot(NamedTuple):
    """What the camera looks at, and where on the screen that is to be."""

    subject: Vector2
    zoom: float
    on_screen: tuple[float, float] = 960, 540


@dataclass
class Direction:
    travels: dict[int, Travel] = field(default_factory=dict)
    poses: dict[int, tuple[Pose, float]] = field(default_factory=dict)
    """By seat, each with the seconds that it has lasted."""
    works: dict[int, BuildingWorks] = field(default_factory=dict)
    shot: Shot | None = None
    bound_for: int | None = None
    """The square where the piece that the camera follows will stop."""
    figures: set[int] = field(default_factory=set)
    """The squares whose price or rent matters now."""
    sailing: tuple[int, int] | None = None
    """The squares between which a ferry is carrying a piece."""
    treasure_is_away: bool = False
    """While a presenter flies it to its next hideout."""
    outlined: tuple[int, ...] = ()
    """The squares that the host is talking about."""


@dataclass
class Marks:
    """What a scene points out on the island."""

    lit: int | None = None
    """A square that the scene names and explains itself."""
    seat: int | None = None
    """Whose lots are lit, while the rest is dimmed."""
    ghosts: dict[int, Ghost] = field(default_factory=dict)
    """By square."""
    notes: dict[int, tuple[str, str]] = field(default_factory=dict)
    """A few characters and their background, on squares."""
    routes: list[RouteMark] = field(default_factory=list)
    """From the piece on turn."""
    dusk: float = 0
    """How far all else has been dimmed for them, from 0 to 1."""
    deserted: bool = False
    """Whether the game has left it, with its pieces, prices and rents."""
