"""A position: everything there is to know about a game at one moment. Lists are by seat or by square."""

from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Final

from game.engine.board import ATTRACTION_LEVELS, BARE, HOTEL, Board, Building
from game.engine.cards import Card, DeckName, Decks, Lasting, Role
from game.engine.events import AnyEvent
from game.engine.house_rules import HouseRules
from game.engine.luck import Luck, Sky
from game.engine.nature import Treasure, Volcano
from game.engine.printed import MAX_PLAYERS, MIN_PLAYERS
from game.engine.steps import AWAIT_ROLL, BANK, NOBODY, AnyStep, Debt

BANK_STOCK: Final[dict[Building, int]] = {"house": 32, "hotel": 12, "park": 3, "pier": 3, "casino": 3, "restaurant": 3}
_ASLEEP: Final = Volcano()


def _first_pile(cards: tuple[Card, ...]) -> tuple[int, ...]:
    """A sequel is in no pile, as it comes up only after its opener."""
    return tuple(index for index, card in enumerate(cards) if card.after is None)


def full_stock(board: Board, rules: HouseRules, seats: int) -> dict[Building, int]:
    """All the buildings there are."""
    stock = BANK_STOCK | dict.fromkeys(ATTRACTION_LEVELS, seats) if rules.own_attractions else BANK_STOCK
    return stock | dict.fromkeys(board.terms.without, 0)


def _first_treasure(board: Board, luck: Luck) -> Treasure | None:
    if not board.hideouts:
        return None
    square = luck.hideout(board.hideouts)
    return Treasure(square, luck.hideout(board.hideouts, other_than=square))


@dataclass(slots=True)
class State:
    board: Board
    decks: Decks
    rules: HouseRules
    luck: Luck

    roles: tuple[Role | None, ...]
    cash: list[int]
    tokens: list[int]
    tickets: list[int]
    square: list[int]
    jail: list[int | None]
    """Failed rolls for a seat in jail; None for one that is free."""

    owner: list[int]
    level: list[int]
    upgrades: list[int]
    """How often the attraction on each square has been upgraded."""
    stock: dict[Building, int]

    piles: dict[DeckName, tuple[tuple[int, ...], ...]]
    """Each deck's cards by how often they have been drawn. The order within a pile says nothing of what comes next."""
    serials: tuple[str, ...]
    """The cards whose sequel is due."""
    lasting: tuple[Lasting, ...]
    sky: Sky
    forecast: Sky

    stack: list[AnyStep]
    first: int
    turn: int
    round: int = 1
    turn_number: int = 1
    rolls: int = 0
    """How often the player on turn has rolled in this turn."""
    pips: int = 0
    rolls_again: bool = False
    asked_chief: bool = False
    noted_rents: tuple[Debt, ...] = ()
    bankrupt: int = NOBODY
    pot: int = 0
    """The cash on Free Parking."""
    dealt: tuple[int, ...] = ()
    """The sites that were dealt before the first turn, in order."""
    tokens_bought: int = 0
    """By the artist, counted only where there is a limit."""
    limit_called: bool = False
    """Whether the round limit in `rules` was called in mid-game."""
    built_by: dict[int, int] = field(default_factory=dict)
    """For each attraction that has changed hands, by its square, the seat out of whose set it came."""
    volcano: Volcano = _ASLEEP
    treasure: Treasure | None = None

    events: list[AnyEvent] = field(default_factory=list, compare=False)
    """What the move being played has made happen so far."""

    @classmethod
    def opening(
        cls, board: Board, decks: Decks, roles: tuple[Role | None, ...], rules: HouseRules, luck: Luck, first: int
    ) -> "State":
        """Rules 1 and 2: everyone on START, and everything else in the bank."""
        seats = len(roles)
        if not MIN_PLAYERS <= seats <= MAX_PLAYERS:
            raise ValueError(f"a game needs {MIN_PLAYERS} to {MAX_PLAYERS} players, not {seats}")
        return cls(
            board=board,
            decks=decks,
            rules=rules,
            luck=luck,
            roles=roles,
            cash=[rules.starting_cash((seat - first) % seats, seats, board.coinage) for seat in range(seats)],
            tokens=[0] * seats,
            tickets=[rules.tickets] * seats,
            square=[0] * seats,
            jail=[None] * seats,
            owner=[BANK] * board.size,
            level=[BARE] * board.size,
            upgrades=[0] * board.size,
            stock=full_stock(board, rules, seats),
            piles={name: (_first_pile(cards),) for name, cards in decks.items()},
            serials=(),
            lasting=(),
            sky=Sky(),
            forecast=luck.sky(),
            stack=[AWAIT_ROLL],
            first=first,
            turn=first,
            treasure=_first_treasure(board, luck),
        )

    def copy(self, luck: Luck | None = None) -> "State":
        """An independent position. It follows the declared fields, so a new one cannot be forgotten."""
        twin = State(*[value.copy() if type(value) in _CONTAINERS else value for value in _every_field(self)])
        twin.decks = self.decks
        twin.luck = luck or self.luck.copy()
        twin.events = []
        return twin

    @property
    def seats(self) -> range:
        return range(len(self.roles))

    def seats_from(self, seat: int) -> list[int]:
        """Every seat in the order of play, from this one."""
        return [seat, *self.others(seat)]

    def others(self, seat: int) -> list[int]:
        """The other seats in the order of play, from the next one."""
        return [*range(seat + 1, len(self.roles)), *range(seat)]

    def deeds_of(self, seat: int) -> list[int]:
        owner = self.owner
        return [square for square in self.board.deeds if owner[square] == seat]

    def owned_in_family(self, square: int) -> int:
        """How many of this deed's group, or of the transports or utilities, its owner has."""
        owner = self.owner
        seat, count = owner[square], 0
        for member in self.board.family[square]:
            if owner[member] == seat:
                count += 1
        return count

    def has_whole_family(self, square: int) -> bool:
        owner = self.owner
        for member in self.board.family[square]:  # noqa: SIM110 (twice as fast as `all`)
            if owner[member] != owner[square]:
                return False
        return True

    def is_built_up(self, square: int) -> bool:
        """Whether this deed's owner has a building anywhere on its group."""
        level, owner = self.level, self.owner
        for member in self.board.family[square]:  # noqa: SIM110 (twice as fast as `any`)
            if level[member] > BARE and owner[member] == owner[square]:
                return True
        return False

    def is_tradable(self, square: int) -> bool:
        """Rule 28: buildings bar their group from a trade. A house rule lets a lone attraction go with its deed."""
        if not self.is_built_up(square):
            return True
        return self.rules.traded_attractions and not self.has_whole_family(square)

    def change_owner(self, square: int, taker: int) -> None:
        if self.level[square] > HOTEL:
            self.built_by.setdefault(square, self.owner[square])
        self.owner[square] = taker

    def change_level(self, square: int, level: int) -> None:
        self.built_by.pop(square, None)
        self.level[square] = level


_CONTAINERS: Final = frozenset((list, dict, set))
_every_field: Final = attrgetter(*[part.name for part in fields(State)])
