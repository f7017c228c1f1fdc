"""One game's events, read in one pass: into the accounts, and for how the game unfolded."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from game.engine import AnyEvent, State
from game.engine.board import BARE, HOTEL, Building, building_at
from game.engine.events import (
    AuctionOpened,
    ClosingBegan,
    DeedMoved,
    LavaCooled,
    LevelChanged,
    Moved,
    OfferAnswered,
    Paid,
    RoundStarted,
    TokensChanged,
    Upgraded,
)
from game.engine.rules.scoring import winners
from game.engine.steps import BANK
from game.simulation.accounts import DEED, Accounts


@dataclass(slots=True)
class Milestones:
    """Only what was built before the last round counts: later buildings are bought for the count, not for play."""

    attraction_visits: int = 0
    kinds: set[Building] = field(default_factory=set)
    builders: set[int] = field(default_factory=set)
    first_building_round: int | None = None
    halfway_leaders: tuple[int, ...] = ()
    auctions: int = 0
    spent_early: int = 0
    spent_late: int = 0
    """On building, in the first and in the second half of the rounds. The closing is in neither."""


def book_game(start: State, log: Sequence[AnyEvent], rounds: int, accounts: Accounts) -> Milestones:
    """Adds to the accounts a game of so many rounds, whose events lead on from `start`."""
    bookkeeper = _Bookkeeper(start.copy(), rounds, accounts)
    for event in log:
        bookkeeper.read(event)
    for square in start.board.deeds:
        bookkeeper.book_rents(square)
    return bookkeeper.milestones


class _Bookkeeper:
    """It keeps the cash, tokens, deeds and round of its position in step with the events."""

    def __init__(self, state: State, rounds: int, accounts: Accounts) -> None:
        self.milestones = Milestones()
        self._is_closing = False
        self._state = state
        self._last_round = rounds
        self._accounts = accounts
        self._rents = [0] * state.board.size
        """Taken on each square since its level last changed."""
        self._attractions: set[int] = set()
        self._paid = 0
        """For the building that the next change of level puts up."""
        self._sold: str = DEED
        """What the last change of level took down."""

    def read(self, event: AnyEvent) -> None:
        state, accounts = self._state, self._accounts
        match event:
            case Paid():
                self._pay(event)
            case Moved():
                accounts.landings[event.square] += 1
                if event.square in self._attractions and state.owner[event.square] != event.seat:
                    self.milestones.attraction_visits += 1
            case TokensChanged():
                state.tokens[event.seat] += event.change
                accounts.token_sources[event.why] += event.change
            case DeedMoved():
                state.owner[event.square] = event.taker
            case LevelChanged():
                self._change_level(event)
            case Upgraded():
                self._upgrade(event)
            case LavaCooled():
                state.volcano = event.volcano
            case ClosingBegan():
                self._is_closing = True
            case AuctionOpened():
                self.milestones.auctions += 1
            case OfferAnswered():
                accounts.offers[event.accepted] += 1
            case RoundStarted():
                if state.round == self._last_round // 2:
                    self.milestones.halfway_leaders = winners(state)
                state.round = event.round

    def book_rents(self, square: int) -> None:
        """Credits them to what stands on the square now."""
        self._accounts.add_rent(self._state, square, self._rents[square])
        self._rents[square] = 0

    def _pay(self, paid: Paid) -> None:
        if paid.payer != BANK:
            self._state.cash[paid.payer] -= paid.amount
        if paid.payee != BANK:
            self._state.cash[paid.payee] += paid.amount
        match paid.why:
            case "rent" | "tourists":
                self._rents[paid.square] += paid.amount
            case "deed" | "auction" | "dealt":
                deeds = self._accounts.of[DEED]
                deeds.bought[paid.square] += 1
                deeds.spent[paid.square] += paid.amount
            case "build":
                self._paid = paid.amount
                self._note_spending(paid.amount)
            case "sale":
                self._accounts.of[self._sold].earned[paid.square] += paid.amount
            case "casino":
                self._accounts.of["casino"].earned[paid.square] -= paid.amount

    def _note_spending(self, amount: int) -> None:
        if self._is_closing:
            return
        if self._state.round <= self._last_round // 2:
            self.milestones.spent_early += amount
        else:
            self.milestones.spent_late += amount

    def _upgrade(self, event: Upgraded) -> None:
        """It is booked with its attraction."""
        kind = building_at(self._state.level[event.square])
        self._state.upgrades[event.square] = event.after
        self._accounts.of[kind].spent[event.square] += self._paid
        self._paid = 0
        self._sold = kind

    def _change_level(self, event: LevelChanged) -> None:
        square, before, after = event.square, event.before, event.after
        self.book_rents(square)
        self._state.level[square] = after
        if after > before and after > BARE:
            account = self._accounts.of[building_at(after)]
            account.bought[square] += 1
            account.spent[square] += self._paid
            self._paid = 0
            if self._state.round < self._last_round:
                self._note_building(square, after)
        elif before > BARE:
            self._sold = "house" if before == HOTEL and after == BARE else building_at(before)
            self._attractions.discard(square)

    def _note_building(self, square: int, level: int) -> None:
        milestones = self.milestones
        milestones.kinds.add(building_at(level))
        milestones.builders.add(self._state.owner[square])
        if milestones.first_building_round is None:
            milestones.first_building_round = self._state.round
        if level > HOTEL:
            self._attractions.add(square)
