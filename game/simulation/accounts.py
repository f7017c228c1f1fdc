"""Over many games: where the pieces landed, and what each deed and building cost and brought."""

from collections import Counter, defaultdict
from dataclasses import dataclass, fields
from operator import add
from typing import Final

from game.engine import State
from game.engine.board import BARE, BUILDINGS, HOTEL, HOUSES_IN_HOTEL, building_at
from game.engine.rules.scoring import deed_tokens
from game.engine.steps import BANK, NOBODY

DEED: Final = "deed"


@dataclass(slots=True)
class Account:
    """Of the deeds, or of one kind of building, by square."""

    bought: list[int]
    spent: list[int]
    earned: list[int]
    """Rent, tourists' money and resale, less what casinos paid out."""
    tokens: list[int]


class Accounts:
    def __init__(self, squares: int) -> None:
        self.landings = [0] * squares
        self.of = {kind: Account(*([0] * squares for _ in fields(Account))) for kind in (DEED, *BUILDINGS)}
        self.token_sources = defaultdict[str, int](int)
        self.offers = Counter[bool]()
        """By whether they were accepted."""

    def merge(self, other: "Accounts") -> None:
        self.landings = list(map(add, self.landings, other.landings))
        for kind, account in self.of.items():
            for part in fields(Account):
                sums = getattr(account, part.name)
                sums[:] = map(add, sums, getattr(other.of[kind], part.name))
        for source, tokens in other.token_sources.items():
            self.token_sources[source] += tokens
        self.offers.update(other.offers)

    def add_rent(self, state: State, square: int, amount: int) -> None:
        level = state.level[square]
        if level <= BARE:
            self.of[DEED].earned[square] += amount
        elif level == HOTEL:  # a hotel is credited with what it adds to four houses
            rents = state.board.squares[square].rents
            from_houses = amount * rents[HOUSES_IN_HOTEL] // max(rents[HOTEL], 1)
            self.of["house"].earned[square] += from_houses
            self.of["hotel"].earned[square] += amount - from_houses
        else:
            self.of[building_at(level)].earned[square] += amount

    def add_count(self, state: State) -> None:
        """The tokens of the final count."""
        from_deeds = from_buildings = 0
        of_deeds = self.of[DEED].tokens
        for square in state.board.deeds:
            if state.owner[square] == BANK:
                continue
            level = state.level[square]
            bare = worth = deed_tokens(state, square)
            if level > BARE:
                tokens = state.board.squares[square].tokens
                bare, below = tokens[BARE], tokens[HOUSES_IN_HOTEL if level == HOTEL else BARE]
                self.of["house"].tokens[square] += below - bare
                self.of[building_at(level)].tokens[square] += worth - below
                from_buildings += worth - bare
            of_deeds[square] += bare
            from_deeds += bare
        sources = self.token_sources
        sources["deeds_held"] += from_deeds
        sources["buildings"] += from_buildings
        sources["cash"] += sum([cash // state.board.coinage.cash_per_token for cash in state.cash])
        if state.bankrupt != NOBODY:
            sources["lost_to_bankruptcy"] -= state.tokens[state.bankrupt]
