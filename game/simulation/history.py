"""One game's events, read in one pass: into the accounts, and for how the game unfolded."""

from dataclasses import dataclass, field
from typing import Final, NamedTuple

from game.engine import AnyEvent, State
from game.engine.board import BARE, HOTEL, Building, building_at
from game.engine.events import DeedMoved, LevelChanged, Moved, OfferAnswered, Paid, TokensChanged
from game.engine.rules.scoring import winners
from game.engine.steps import BANK, NOBODY
from game.simulation.accounts import DEED, Accounts

_READ: Final = frozenset((Paid, DeedMoved, TokensChanged, LevelChanged, Moved, OfferAnswered))
_BOOKED: Final = frozenset(("rent", "tourists", "deed", "auction", "dealt", "build", "sale", "casino"))


class History(NamedTuple):
    events: list[AnyEvent]
    round_ends: dict[int, tuple[int, list[int]]]
    """By round, as it ended: the number of events, and every seat's cash followed by every seat's tokens."""


@dataclass(slots=True)
class Milestones:
    """Only what was built before the last round counts: later buildings are bought for the count, not for play."""

    attraction_visits: int = 0
    kinds: set[Building] = field(default_factory=set)
    builders: set[int] = field(default_factory=set)
    first_building_round: int | None = None
    halfway_leaders: tuple[int, ...] = ()


def read_history(history: History, state: State, rounds: int, accounts: Accounts) -> Milestones:
    """The finished game's `state` is used up: its deeds go through the events again."""
    reader, events, ends, seats = _Reader(state, accounts), history.events, history.round_ends, len(state.roles)
    found, done = reader.found, 0
    for number in range(1, rounds):
        if not found.kinds or number == rounds // 2 or number == rounds - 1:
            end, purse = ends[number]
            reader.read(events[done:end])
            done = end
            if found.kinds and found.first_building_round is None:
                found.first_building_round = number
            if number == rounds // 2:
                state.cash, state.tokens, state.bankrupt = purse[:seats], purse[seats:], NOBODY
                found.halfway_leaders = winners(state)
    reader.is_last_round = True
    reader.read(events[done:])
    for square in state.board.deeds:
        if reader.rents[square]:
            accounts.add_rent(state, square, reader.rents[square])
    return found


class _Reader:
    def __init__(self, state: State, accounts: Accounts) -> None:
        size = state.board.size
        state.owner, state.level = [BANK] * size, [BARE] * size
        self.state, self.accounts, self.found = state, accounts, Milestones()
        self.is_last_round = False
        self.rents = [0] * size
        """Taken on each square since its level last changed."""
        self._attractions: set[int] = set()
        self._paid = 0
        """For the building that the next change of level puts up."""
        self._sold: str = DEED
        """What the last change of level took down."""

    def read(self, events: list[AnyEvent]) -> None:
        accounts, owner = self.accounts, self.state.owner
        for event in events:
            if type(event) not in _READ:
                continue
            if type(event) is Paid:
                if event.why in _BOOKED:
                    self._book(event)
            elif type(event) is DeedMoved:
                owner[event.square] = event.taker
            elif type(event) is TokensChanged:
                accounts.token_sources[event.why] += event.change
            elif type(event) is LevelChanged:
                self._change_level(event)
            elif type(event) is Moved:
                accounts.landings[event.square] += 1
                if event.square in self._attractions and owner[event.square] != event.seat:
                    self.found.attraction_visits += 1
            elif type(event) is OfferAnswered:
                accounts.offers[event.accepted] += 1

    def _book(self, paid: Paid) -> None:
        if paid.why == "build":
            self._paid = paid.amount
        elif paid.payee == BANK:
            deeds = self.accounts.of[DEED]
            deeds.bought[paid.square] += 1
            deeds.spent[paid.square] += paid.amount
        elif paid.why == "sale":
            self.accounts.of[self._sold].earned[paid.square] += paid.amount
        elif paid.why == "casino":
            self.accounts.of["casino"].earned[paid.square] -= paid.amount
        else:
            self.rents[paid.square] += paid.amount

    def _change_level(self, event: LevelChanged) -> None:
        square, before, after = event.square, event.before, event.after
        if self.rents[square]:
            self.accounts.add_rent(self.state, square, self.rents[square])
            self.rents[square] = 0
        self.state.level[square] = after
        if after > before and after > BARE:
            kind = building_at(after)
            account = self.accounts.of[kind]
            account.bought[square] += 1
            account.spent[square] += self._paid
            self._paid = 0
            if not self.is_last_round:
                self.found.kinds.add(kind)
                self.found.builders.add(self.state.owner[square])
                if after > HOTEL:
                    self._attractions.add(square)
        elif before > BARE:
            self._sold = "house" if before == HOTEL and after == BARE else building_at(before)
            self._attractions.discard(square)
