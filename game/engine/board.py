"""The board: its squares and the track between them. It never changes, and is shared by every copy of a game."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Final, Literal

from game.engine.coinage import PRINTED_COINAGE, Coinage
from game.engine.roads import Roads, Track, road_faults, with_plain_roads

SquareKind = Literal["start", "site", "transport", "utility", "tax", "chance", "luck", "jail", "parking", "go_to_jail"]
Building = Literal["house", "hotel", "park", "pier", "casino", "restaurant"]

DEED_KINDS: Final = ("site", "transport", "utility")
BUILDINGS: Final[tuple[Building, ...]] = ("house", "hotel", "park", "pier", "casino", "restaurant")

# The condition of a deed is one number, its level. Levels 1 to 4 are that many houses.
MORTGAGED: Final = -1
BARE: Final = 0
HOUSES_IN_HOTEL: Final = 4
HOTEL: Final = 5
PARK: Final = 6
PIER: Final = 7
CASINO: Final = 8
RESTAURANT: Final = 9

ATTRACTION_LEVELS: Final[dict[Building, int]] = {"park": PARK, "pier": PIER, "casino": CASINO, "restaurant": RESTAURANT}
LEVEL_NAMES: Final[dict[int, str]] = {
    MORTGAGED: "mortgaged",
    BARE: "bare",
    **{houses: str(houses) for houses in range(1, HOTEL)},
    HOTEL: "hotel",
    **{level: name for name, level in ATTRACTION_LEVELS.items()},
}


def level_after(level: int, kind: Building) -> int:
    """The level of a site once that is built on it."""
    return ATTRACTION_LEVELS.get(kind, level + 1)


def building_at(level: int) -> Building:
    """The kind of building on a site of this level, which must be above bare."""
    return "house" if level < HOTEL else BUILDINGS[level - HOTEL + 1]


@dataclass(frozen=True, slots=True)
class Square:
    """One square and its printed figures, in the island's money."""

    kind: SquareKind
    name: str
    group: str = ""
    price: int = 0
    mortgage: int = 0
    house: int = 0
    rents: tuple[int, ...] = ()
    """A site's rent by level, from BARE to HOTEL."""
    tokens: tuple[int, ...] = ()
    """A site's worth at the final count by level, from BARE to RESTAURANT."""
    tokens_mortgaged: int = 0
    translations: tuple[tuple[str, str], ...] = ()
    """Pairs of a language code and the square's name in it."""
    roads: Roads = ()
    """Its roads out. With none, it leads to the next number."""
    tidal: bool = False
    """Whether it is under water at high tide."""
    lava: int = 0
    """The number of the lava flow whose path it lies in, or 0."""
    hideout: bool = False
    """Whether the treasure may lie here."""

    def name_in(self, language: str) -> str:
        return dict(self.translations).get(language, self.name)


@dataclass(frozen=True, slots=True)
class Terms:
    """What a map says of the game on it, beyond its squares."""

    coinage: Coinage = PRINTED_COINAGE
    without: tuple[Building, ...] = ()
    """The attractions that cannot be built here."""
    treasure_tokens: int = 2
    day_starts: int = 0
    """How many percent of the day have gone in the first round. No rule depends on it."""


PRINTED_TERMS: Final = Terms()


class Board:
    """The squares by number, from START, with look-up tables for the rules."""

    def __init__(self, squares: tuple[Square, ...], terms: Terms = PRINTED_TERMS) -> None:
        self.squares = squares
        self.terms = terms
        self.coinage = terms.coinage
        self.buildings = tuple(kind for kind in BUILDINGS if kind not in terms.without)
        self.size = len(squares)
        self._by_kind: dict[str, tuple[int, ...]] = {}
        for number, square in enumerate(squares):
            self._by_kind[square.kind] = (*self.of_kind(square.kind), number)
        self.sites = self.of_kind("site")
        self.transports = self.of_kind("transport")
        self.utilities = self.of_kind("utility")
        self.deeds = tuple(sorted(self.sites + self.transports + self.utilities))
        self.dearest = tuple(sorted(self.deeds, key=lambda deed: -squares[deed].price)[:1])
        """The first of the dearest deeds, if there are any."""
        jails = self.of_kind("jail")
        if self.of_kind("start") != (0,) or len(jails) != 1:
            raise ValueError("a board has one start, as square 0, and one jail")
        self.jail = jails[0]
        self.groups: dict[str, tuple[int, ...]] = {}
        for site in self.sites:
            name = squares[site].group
            self.groups[name] = (*self.groups.get(name, ()), site)
        self.family = tuple(self._family(square) for square in squares)
        """For each square, the deeds that count together with it, itself included."""
        roads = with_plain_roads([square.roads for square in squares])
        if faults := road_faults(roads) + nature_faults(squares):
            raise ValueError(faults[0])
        self.track = Track(roads)
        self.neighbours = {site: self.track.beside(site, frozenset(self.sites)) for site in self.sites}
        """Rule 44: for each site, the nearest site on either side."""
        self.tidal = tuple(number for number, square in enumerate(squares) if square.tidal)
        self.has_tide = bool(self.tidal or self.track.whens & {"low_tide", "high_tide"})
        self.flows: dict[int, tuple[int, ...]] = {
            flow: tuple(number for number, square in enumerate(squares) if square.lava == flow)
            for flow in sorted({square.lava for square in squares if square.lava})
        }
        """The squares in each path of the lava. Without any, there is no volcano."""
        self.hideouts = tuple(number for number, square in enumerate(squares) if square.hideout)
        self.is_changeable = bool(self.track.whens or self.tidal or self.flows)
        """Whether any road or square opens and shuts."""

    def of_kind(self, kind: str) -> tuple[int, ...]:
        return self._by_kind.get(kind, ())

    def in_order(self, deeds: Iterable[int]) -> list[int]:
        """Sites by group, then transports, then utilities."""
        return sorted(deeds, key=lambda deed: (self.squares[deed].kind, self.family[deed], deed))

    def _family(self, square: Square) -> tuple[int, ...]:
        if square.kind == "site":
            return self.groups[square.group]
        return self.of_kind(square.kind) if square.kind in DEED_KINDS else ()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self.squares == other.squares and self.terms == other.terms

    def __hash__(self) -> int:
        return hash(self.deeds)


def nature_faults(squares: Sequence[Square], name: Callable[[int], str] = "square {}".format) -> list[str]:
    """What breaks rules 49 to 51, a sentence each. `name` says what a square is called."""
    faults = [
        f"{name(number)} is the {square.kind}, which the tide and the lava can never shut"
        for number, square in enumerate(squares)
        if square.kind in ("start", "jail") and (square.tidal or square.lava)
    ]
    hideouts = [number for number, square in enumerate(squares) if square.hideout]
    if len(hideouts) == 1:
        faults.append(f"{name(hideouts[0])} is the only hideout, and a treasure needs another to move to")
    return faults
