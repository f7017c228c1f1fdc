"""The people who play here, their cups, and their own sets of rules."""

from dataclasses import dataclass, field
from typing import Annotated

from game.i18n import LANGUAGES
from game.storage.cups import Cup
from game.storage.fields import LARGEST
from game.storage.records import Piece, Player
from game.storage.ways import Way

Figure = Annotated[int, range(LARGEST + 1)]


@dataclass
class Person:
    """Every field has a default, so that one bad value in the file never costs the whole person."""

    name: str = "?"
    piece: Piece = "crab"
    language: Annotated[str | None, tuple(LANGUAGES)] = None
    head_start: Figure = 0
    hat: str | None = None
    hats: list[str] = field(default_factory=list)
    """Those earned."""
    played: Figure = 0
    won: Figure = 0
    bests: dict[str, Figure] = field(default_factory=dict)
    """The highest figure for each feat, in one game."""
    id: str = field(default="", compare=False)
    beach_help: Annotated[int, range(3)] = 0
    beach_bests: dict[str, Figure] = field(default_factory=dict)
    """The highest score in each beach game."""
    voyage: dict[str, Annotated[int, range(4)]] = field(default_factory=dict)
    """The most stars earned in each challenge."""

    @property
    def as_player(self) -> Player:
        return Player(self.name, self.piece, None, self.head_start, self.language, self.hat)

    def give_hats(self, earned: list[str]) -> None:
        """Someone who is bareheaded puts the first one on."""
        self.hats += earned
        if earned and self.hat is None:
            self.hat = earned[0]


@dataclass
class Family:
    people: list[Person] = field(default_factory=list)
    """Those who played last come first."""
    ways: dict[str, Way] = field(default_factory=dict)
    counted: set[str] = field(default_factory=set)
    """The ids of the matches that are in the people's figures."""
    cups: list[Cup] = field(default_factory=list)
    """The one that was played in last comes last."""

    @property
    def cup_under_way(self) -> Cup | None:
        return next((cup for cup in reversed(self.cups) if cup.is_under_way), None)

    def cup(self, id: str) -> Cup | None:
        return next((cup for cup in self.cups if cup.id == id), None)

    @property
    def names(self) -> list[str]:
        return [person.name for person in self.people]

    def person(self, name: str) -> Person | None:
        return next((person for person in self.people if person.name == name), None)

    def behind(self, player: Player) -> Person | None:
        """The person who sat as that player. The name serves if nobody here has the id."""
        return next((person for person in self.people if person.id == player.person), None) or self.person(player.name)
