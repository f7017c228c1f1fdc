"""A family cup as it is stored. It holds only places, and the points are worked out from them."""

from dataclasses import dataclass, field
from typing import Annotated, Final, NamedTuple

from game.engine.printed import MAX_PLAYERS, MIN_PLAYERS
from game.storage.records import Occasion, Piece

LENGTHS: Final = (3, 5)
WAYS: Final = ("", "quick", "junior")
"""With none, each game is played in the way that its island suggests."""
LEVELS: Final = ("easy", "normal", "hard", "expert")


@dataclass
class Placing:
    """Here and below every field has a default, so that one bad value in the file never costs the whole cup."""

    who: str = ""
    """A person's id, or `computer-` and a piece."""
    name: str = "?"
    """Empty for someone who has been forgotten."""
    piece: Piece = "crab"
    hat: str | None = None
    computer: Annotated[str | None, LEVELS] = None
    place: Annotated[int, range(1, MAX_PLAYERS + 1)] = MAX_PLAYERS


@dataclass
class CupGame:
    number: Annotated[int, range(max(LENGTHS) + 1)] = 0
    match: str = ""
    island: str = ""
    """As `map_names.stored_name` gives it."""
    seats: Annotated[int, range(MIN_PLAYERS, MAX_PLAYERS + 1)] = MAX_PLAYERS
    placings: list[Placing] = field(default_factory=list)


@dataclass
class Cup:
    id: str = ""
    length: Annotated[int, LENGTHS] = LENGTHS[0]
    way: Annotated[str, WAYS] = ""
    given_up: bool = False
    games: list[CupGame] = field(default_factory=list)
    """In the order that they were finished."""

    @property
    def to_play(self) -> list[int]:
        played = {game.number for game in self.games}
        return [number for number in range(1, self.length + 1) if number not in played]

    @property
    def is_won(self) -> bool:
        return not self.to_play

    @property
    def is_under_way(self) -> bool:
        return not self.is_won and not self.given_up

    @property
    def next_number(self) -> int:
        return next(iter(self.to_play), self.length)

    @property
    def fixture(self) -> "Fixture":
        return Fixture(self.id, self.next_number, self.length, self.way)

    @property
    def occasion(self) -> Occasion:
        """For the next game. It says all about the cup, so that the finished games can bring a lost one back."""
        return Occasion("cup", "/".join(map(str, self.fixture)))


class Fixture(NamedTuple):
    """Which game of which cup a match is."""

    cup_id: str
    number: int
    length: int
    way: str

    def new_cup(self) -> Cup:
        return Cup(self.cup_id, self.length, self.way)


def fixture_of(occasion: Occasion | None) -> Fixture | None:
    match occasion.id.split("/") if occasion and occasion.kind == "cup" else None:
        case [id, number, length, way] if number.isdecimal() and length in map(str, LENGTHS) and way in WAYS:
            return Fixture(id, int(number), int(length), way)
    return None
