"""Chance, Lucky Dip and the news as data: cards, and the effects they are made of."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, Literal, final, get_args

Weather = Literal["sun", "cloud", "storm"]
Role = Literal["chief", "developer", "mayor", "surfer", "artist"]
DeckName = Literal["chance", "luck", "news"]
Subject = Literal["player", "leader", "last", "richest", "poorest", Role]
Who = Literal["subject", "player", "others", "all"]
Holding = Literal[
    "deed",
    "site",
    "transport",
    "utility",
    "mortgage",
    "house",
    "hotel",
    "attraction",
    "park",
    "pier",
    "casino",
    "restaurant",
]
Destination = Literal["start", "jail", "parking", "transport", "utility", "unowned", "own", "dearest"]

ROLES: Final[tuple[Role, ...]] = get_args(Role)
ROLES_FOR_TWO: Final[tuple[Role, ...]] = ("chief", "developer", "surfer", "artist")
MAX_OPTIONS: Final = 12
"""In one choice."""
SCRIPTED: Final = "scripted"
"""The id of a card that a scenario has written."""


def roles_for(players: int) -> tuple[Role, ...]:
    """The roles that are dealt at a table of so many."""
    return ROLES_FOR_TWO if players == 2 else ROLES


@dataclass(frozen=True, slots=True)
class Effect:
    """The base of every effect."""


@final
@dataclass(frozen=True, slots=True)
class Cash(Effect):
    """From the bank, or owed to it if negative; once, or for each holding."""

    amount: int
    who: Who = "subject"
    per: Holding | None = None


@final
@dataclass(frozen=True, slots=True)
class Tokens(Effect):
    amount: int
    who: Who = "subject"
    per: Holding | None = None


@final
@dataclass(frozen=True, slots=True)
class Each(Effect):
    """Every other player owes the subject this, or is owed it if negative."""

    amount: int


@final
@dataclass(frozen=True, slots=True)
class Repairs(Effect):
    house: int
    hotel: int
    attraction: int
    who: Who = "subject"


@final
@dataclass(frozen=True, slots=True)
class MoveTo(Effect):
    destination: int | Destination


@final
@dataclass(frozen=True, slots=True)
class MoveBy(Effect):
    steps: int


@final
@dataclass(frozen=True, slots=True)
class GoToJail(Effect):
    """With no pardon."""


@final
@dataclass(frozen=True, slots=True)
class OpenJail(Effect):
    """Everyone in jail goes free."""


@final
@dataclass(frozen=True, slots=True)
class SetWeather(Effect):
    weather: Weather


@final
@dataclass(frozen=True, slots=True)
class SetShip(Effect):
    ship: bool


@final
@dataclass(frozen=True, slots=True)
class ChangeRent(Effect):
    """For a round, these holdings earn this percentage of their rent."""

    percent: int
    on: Holding = "deed"


@final
@dataclass(frozen=True, slots=True)
class ChangeSalary(Effect):
    """For a round, START pays this much more."""

    amount: int


@final
@dataclass(frozen=True, slots=True)
class Say(Effect):
    line: str


@final
@dataclass(frozen=True, slots=True)
class Choice(Effect):
    options: tuple[Effects, ...]
    labels: tuple[str, ...] = ()


@final
@dataclass(frozen=True, slots=True)
class Gamble(Effect):
    """One of the outcomes, each as likely as the next."""

    outcomes: tuple[Effects, ...]


AnyEffect = (
    Cash
    | Tokens
    | Each
    | Repairs
    | MoveTo
    | MoveBy
    | GoToJail
    | OpenJail
    | SetWeather
    | SetShip
    | ChangeRent
    | ChangeSalary
    | Say
    | Choice
    | Gamble
)
"""Every effect there is. A `match` on it that ends in `assert_never` is checked for being whole."""
Effects = tuple[AnyEffect, ...]


@dataclass(frozen=True, slots=True)
class Card:
    id: str
    effects: Effects
    headline: str = ""
    text: str = ""
    picture: str = ""
    about: Subject = "player"
    area: Literal["group", "side"] | None = None
    after: str | None = None
    """The card that this one continues, in a serial."""
    needs_weather: Weather | None = None
    needs_ship: bool | None = None
    from_round: int = 1
    scene: str = ""
    """The scene and its endings, as JSON text that the engine never reads. Empty for the game's own cards."""
    local: bool = False
    """Whether it is one of the island's own, which come up more often."""


Decks = dict[DeckName, tuple[Card, ...]]


@dataclass(frozen=True, slots=True)
class Story:
    """A card as drawn at this table: the seat it is about, and the deeds it concerns (none means all)."""

    deck: DeckName
    card: Card
    subject: int
    area: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Lasting:
    """An effect that holds until the turn with the number `last_turn` is over."""

    effect: ChangeRent | ChangeSalary
    story: Story
    last_turn: int
