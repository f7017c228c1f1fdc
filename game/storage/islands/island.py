"""An island as plain data. Positions and sizes are in map pixels."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from game.engine.board import Board
from game.engine.cards import Decks
from game.engine.house_rules import Value
from game.storage.ways import Way

Point = tuple[float, float]
UNTINTED = "#ffffff"
Ground = Literal["shallows", "sand", "grass", "water", "paving", "flats", "lagoon", "rock", "cobbles"]
Wilds = Literal["jungle", "mangroves", "ferns", "heather", "pines", "birches", "yard", "blossom"]
"""What covers a lot until it is sold."""
Animal = Literal[
    "flamingo", "heron", "iguana", "puffin", "seal", "whale", "sheep", "cat", "bat", "turtle", "crab", "butterfly"
]
Crossing = Literal["ferry", "ford"]
"""How a road goes where it is not a boardwalk."""
Span = tuple[int, int]
"""From and until how many percent of the resort's growth something is there."""
ALWAYS: Span = 0, 101


@dataclass(frozen=True, slots=True)
class Picture:
    """An image file, or one tile of a sheet."""

    path: Path
    area: tuple[int, int, int, int] | None = None
    """Left, top, width and height in the file; None for all of it."""
    transparent: str = ""
    """The "#rrggbb" that is not drawn, if there is one."""


@dataclass(frozen=True, slots=True)
class Tile:
    """A tile as it is placed. As in Tiled, it is transposed first and flipped afterwards."""

    frames: tuple[Picture, ...]
    durations: tuple[int, ...]
    """Milliseconds for each frame; empty for a still tile."""
    size: tuple[int, int]
    offset: Point = (0, 0)
    flip_x: bool = False
    flip_y: bool = False
    transposed: bool = False


@dataclass(frozen=True, slots=True)
class TileLayer:
    rows: tuple[tuple[int, ...], ...]
    """Keys of `Scenery.tiles`, with 0 for an empty cell."""
    offset: Point
    opacity: float
    tint: str = UNTINTED


@dataclass(frozen=True, slots=True)
class TileObject:
    """A tile object, turned clockwise by `rotation` degrees about its bottom left corner."""

    tile: int
    bottom_left: Point
    size: Point
    rotation: float
    opacity: float = 1
    span: Span = ALWAYS


@dataclass(frozen=True, slots=True)
class SpriteLayer:
    sprites: tuple[TileObject, ...]
    offset: Point
    opacity: float
    tint: str = UNTINTED


@dataclass(frozen=True, slots=True)
class ImageLayer:
    picture: Picture
    offset: Point
    opacity: float
    tint: str = UNTINTED
    repeat: tuple[bool, bool] = (False, False)
    """Across and down."""


Layer = TileLayer | SpriteLayer | ImageLayer


@dataclass(frozen=True, slots=True)
class Scenery:
    """Everything that is only looked at."""

    grid: tuple[int, int]
    """Columns and rows."""
    cell: tuple[int, int]
    background: str
    tiles: dict[int, Tile]
    layers: tuple[Layer, ...]
    """The visible layers, from the bottom up."""
    backwards: tuple[bool, bool] = (False, False)
    """Whether cells are drawn from the right, and from the bottom. It shows where large tiles overlap."""


@dataclass(frozen=True, slots=True)
class Land:
    """A beach, terrace or pool. `outline` is its top, and its cliff goes `rise` down from there."""

    outline: tuple[Point, ...]
    ground: Ground
    rise: int = 0
    colour: str = ""
    edge: str = ""
    """The colour of its cliff, or of a pool's rim."""


@dataclass(frozen=True, slots=True)
class Haunt:
    """Where an animal lives: at one point, or up and down a course."""

    animal: Animal
    course: tuple[Point, ...]
    span: Span = ALWAYS


@dataclass(frozen=True, slots=True)
class Trail:
    """A path on land, or a route at sea."""

    course: tuple[Point, ...]
    span: Span = ALWAYS


@dataclass(frozen=True, slots=True)
class Features:
    """Where life goes on. Whatever a map leaves out, the game places itself."""

    lands: list[Land] = field(default_factory=list)
    lots: dict[int, Point] = field(default_factory=dict)
    piers: dict[int, Point] = field(default_factory=dict)
    """Where a site's pier would end."""
    moorings: list[Point] = field(default_factory=list)
    lights: list[tuple[Point, Span]] = field(default_factory=list)
    paths: list[Trail] = field(default_factory=list)
    routes: list[Trail] = field(default_factory=list)
    """At sea."""
    views: list[tuple[Point, float]] = field(default_factory=list)
    """The middle and the width of what the screen shows. The last one counts."""
    wildlife: list[Haunt] = field(default_factory=list)
    wilds: dict[int, Wilds] = field(default_factory=dict)
    """For the lots that differ from the rest of the island."""


@dataclass(frozen=True, slots=True)
class Character:
    """What a map says of itself as a place, and of how it is best played."""

    about: tuple[tuple[str, str], ...] = ()
    """Its line in the lobby, by language code. The one for all other languages has an empty code."""
    music: Path | None = None
    stories: Decks = field(default_factory=dict)
    way: str = ""
    """The name of the way to play that it suggests."""
    way_rules: dict[str, Value] = field(default_factory=dict)
    """What is changed in that way when it is played here."""
    minutes: int | None = None
    """About how long that way then takes."""
    deck: str = ""
    """The boardwalk's "#rrggbb", if it is not plain timber."""
    wilds: Wilds = "jungle"

    def suited(self, way: Way) -> Way:
        """As it is played on this island."""
        if way.name != self.way:
            return way
        changes: dict[str, Any] = self.way_rules
        return replace(way, rules=replace(way.rules, **changes), minutes=self.minutes or way.minutes)

    def about_in(self, language: str) -> str:
        lines = dict(self.about)
        return lines.get(language, lines.get("", ""))


@dataclass(frozen=True, slots=True)
class Island:
    path: Path
    title: str
    translations: tuple[tuple[str, str], ...]
    """Pairs of a language code and the title in it."""
    board: Board
    centres: tuple[Point, ...]
    """The middle of each square, by its number."""
    square_size: float
    marks: dict[str, Point]
    """Those of "ship", "offshore", "smoke" and "dice" that the map has."""
    colours: dict[str, str]
    """A group's "#rrggbb", where the map gives one."""
    icons: dict[int, str]
    """A square's icon, where the map gives one."""
    scenery: Scenery
    features: Features = field(default_factory=Features)
    crossings: dict[tuple[int, int], Crossing] = field(default_factory=dict)
    """By the squares that a road leads from and to."""
    styles: dict[int, str] = field(default_factory=dict)
    """The style that a site builds in, where the map gives one."""
    character: Character = field(default_factory=Character)

    def title_in(self, language: str) -> str:
        return dict(self.translations).get(language, self.title)
