"""Counts over a series of games. They are all whole numbers, so the order in which games are added makes no odds."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from typing import Final

from game.bots import Bot
from game.engine import AnyEvent, State
from game.engine.board import BARE, building_at
from game.engine.cards import Role
from game.engine.events import DeedMoved, GameEnded, LevelChanged, OfferAnswered
from game.engine.steps import NOBODY
from game.simulation.accounts import Accounts
from game.simulation.bookkeeping import Milestones, book_game
from game.simulation.traffic import Traffic

WHOLE_WIN: Final = 60
"""A win that two to five players share divides evenly."""

Result = tuple[tuple[str, ...], tuple[Role | None, ...], tuple[int, ...]]
"""The levels and the roles by seat, and the winners."""


@dataclass(slots=True)
class Tally:
    accounts: Accounts
    traffic: Traffic = field(default_factory=Traffic)
    games: int = 0
    turns: int = 0
    lengths: Counter[tuple[str, int]] = field(default_factory=Counter)
    """By ending and rounds."""
    results: Counter[Result] = field(default_factory=Counter)
    milestones: Counter[str] = field(default_factory=Counter)
    games_with: Counter[str] = field(default_factory=Counter)
    first_buildings: Counter[int] = field(default_factory=Counter)
    """Games by the round of their first building."""
    habits: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By taste, and a kind of building, "offers", "wins" or "seats"."""

    def merge(self, other: "Tally") -> None:
        self.accounts.merge(other.accounts)
        self.traffic.merge(other.traffic)
        self.games += other.games
        self.turns += other.turns
        for counted in fields(self):
            if isinstance(counts := getattr(self, counted.name), Counter):
                counts.update(getattr(other, counted.name))

    def add(self, start: State, log: Sequence[AnyEvent], end: State, bots: Sequence[Bot], round_cap: int) -> None:
        """One finished game: its first position, all that happened, and its last position."""
        last = log[-1]
        assert isinstance(last, GameEnded)
        self.games += 1
        self.turns += end.turn_number
        rounds = min(end.round, round_cap)
        self.lengths[_ending(end, round_cap), rounds] += 1
        self.results[tuple(bot.name for bot in bots), end.roles, last.winners] += 1
        self.accounts.add_count(end)
        self.milestones["richest_cash"] += max(end.cash)
        self._add_milestones(book_game(start, log, rounds, self.accounts), last.winners)
        if any(bot.taste for bot in bots):
            self._add_habits(bots, log, last.winners)

    def _add_habits(self, bots: Sequence[Bot], log: Sequence[AnyEvent], winners: tuple[int, ...]) -> None:
        tastes = [bot.taste or "none" for bot in bots]
        for seat, taste in enumerate(tastes):
            self.habits[taste, "seats"] += 1
            if seat in winners:
                self.habits[taste, "wins"] += WHOLE_WIN // len(winners)
        owners = {}
        for event in log:
            if isinstance(event, DeedMoved):
                owners[event.square] = event.taker
            elif isinstance(event, LevelChanged) and event.after > max(event.before, BARE):
                self.habits[tastes[owners[event.square]], building_at(event.after)] += 1
            elif isinstance(event, OfferAnswered):
                self.habits[tastes[event.offer.seat], "offers"] += 1

    def _add_milestones(self, found: Milestones, winners: tuple[int, ...]) -> None:
        self.milestones["attraction_visits"] += found.attraction_visits
        self.milestones["builders"] += len(found.builders)
        self.milestones["auctions"] += found.auctions
        self.milestones["spent_early"] += found.spent_early
        self.milestones["spent_late"] += found.spent_late
        for kind in found.kinds:
            self.games_with[kind] += 1
        if found.first_building_round:
            self.first_buildings[found.first_building_round] += 1
        if leaders := found.halfway_leaders:
            self.milestones["halfway_leads"] += WHOLE_WIN
            self.milestones["halfway_wins"] += WHOLE_WIN // len(leaders) * len(set(leaders).intersection(winners))


def _ending(state: State, round_cap: int) -> str:
    if state.bankrupt != NOBODY:
        return "bankruptcy"
    return "cut_off" if state.round > round_cap else "round_limit"
