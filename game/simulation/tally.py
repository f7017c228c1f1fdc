"""Counts over a series of games. They are all whole numbers, so the order in which games are added makes no odds."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from itertools import compress
from typing import Final, TypeVar

from game.bots import Bot
from game.engine import AnyEvent, Game, State
from game.engine.board import BARE, HOTEL, building_at
from game.engine.events import (
    DeedMoved,
    GameEnded,
    LevelChanged,
    Moved,
    OfferAnswered,
    Paid,
    RoundStarted,
    TokensChanged,
)
from game.engine.rules.building import HOUSES_IN_HOTEL
from game.engine.rules.scoring import CASH_PER_TOKEN, deed_tokens
from game.engine.steps import BANK, NOBODY
from game.simulation.milestones import Milestones, find_milestones

WHOLE_WIN: Final = 60
"""A win that two to five players share divides evenly."""
DEED: Final = "deed"
_COUNTED: Final = frozenset((Moved, Paid, TokensChanged, LevelChanged, OfferAnswered, DeedMoved, RoundStarted))

Entrant = tuple[str, str]
"""A heading (bot, role or seat) and a name under it."""
Asset = tuple[int, str]
"""A square, and DEED or a kind of building on it."""
_Key = TypeVar("_Key")


def _sums() -> defaultdict[_Key, int]:
    """Twice as fast to add to as a Counter."""
    return defaultdict(int)


@dataclass(slots=True)
class Tally:
    games: int = 0
    turns: int = 0
    lengths: Counter[tuple[str, int]] = field(default_factory=Counter)
    """By ending and rounds."""
    appearances: Counter[Entrant] = field(default_factory=Counter)
    """Games taken part in."""
    wins: Counter[Entrant] = field(default_factory=Counter)
    landings: Counter[int] = field(default_factory=Counter)
    token_sources: defaultdict[str, int] = field(default_factory=_sums)
    offers: Counter[bool] = field(default_factory=Counter)
    """By whether they were accepted."""
    bought: defaultdict[Asset, int] = field(default_factory=_sums)
    spent: defaultdict[Asset, int] = field(default_factory=_sums)
    earned: defaultdict[Asset, int] = field(default_factory=_sums)
    """Rent, tourists' money and resale, less what casinos paid out."""
    tokens: defaultdict[Asset, int] = field(default_factory=_sums)
    milestones: Counter[str] = field(default_factory=Counter)
    games_with: Counter[str] = field(default_factory=Counter)
    first_buildings: Counter[int] = field(default_factory=Counter)
    """Games by the round of their first building."""
    habits: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By taste, and a kind of building, "offers", "wins" or "seats"."""

    def merge(self, other: "Tally") -> None:
        self.games += other.games
        self.turns += other.turns
        for counted in fields(self):
            if isinstance(counts := getattr(self, counted.name), dict):
                for key, count in getattr(other, counted.name).items():
                    counts[key] += count

    def add(self, start: State, game: Game, bots: Sequence[Bot], log: Sequence[AnyEvent], round_cap: int) -> None:
        """`start` is the position before the log, and is used up."""
        state = game.state
        self.games += 1
        self.turns += state.turn_number
        ending = "bankruptcy" if state.bankrupt != NOBODY else "cut_off" if state.round > round_cap else "round_limit"
        self.lengths[ending, min(state.round, round_cap)] += 1
        last = log[-1]
        assert isinstance(last, GameEnded)
        self._add_result(state, bots, last.winners)
        counted = list(compress(log, map(_COUNTED.__contains__, map(type, log))))
        self._add_events(state, counted)
        self._add_milestones(find_milestones(start, counted, min(state.round, round_cap)), last.winners)
        self._add_count(state)
        if any(bot.taste for bot in bots):
            self._add_habits(bots, counted, last.winners)

    def _add_habits(self, bots: Sequence[Bot], log: Sequence[AnyEvent], winners: tuple[int, ...]) -> None:
        tastes = [bot.taste or "none" for bot in bots]
        for seat, taste in enumerate(tastes):
            self.habits[taste, "seats"] += 1
            self.habits[taste, "wins"] += WHOLE_WIN // len(winners) * (seat in winners)
        owners = {}
        for event in log:
            if type(event) is DeedMoved:
                owners[event.square] = event.taker
            elif type(event) is LevelChanged and event.after > max(event.before, BARE):
                self.habits[tastes[owners[event.square]], building_at(event.after)] += 1
            elif type(event) is OfferAnswered:
                self.habits[tastes[event.offer.seat], "offers"] += 1

    def _add_milestones(self, found: Milestones, winners: tuple[int, ...]) -> None:
        self.milestones["attraction_visits"] += found.attraction_visits
        self.milestones["builders"] += len(found.builders)
        for kind in found.kinds:
            self.games_with[kind] += 1
        if found.first_building_round:
            self.first_buildings[found.first_building_round] += 1
        if leaders := found.halfway_leaders:
            self.milestones["halfway_leads"] += WHOLE_WIN
            self.milestones["halfway_wins"] += WHOLE_WIN // len(leaders) * len(set(leaders).intersection(winners))

    def _add_result(self, state: State, bots: Sequence[Bot], winners: tuple[int, ...]) -> None:
        present = set[Entrant]()
        for seat, bot in enumerate(bots):
            for entrant in ("bot", bot.level), ("role", str(state.roles[seat])), ("seat", str(seat)):
                present.add(entrant)
                if seat in winners:
                    self.wins[entrant] += WHOLE_WIN // len(winners)
        self.appearances.update(present)

    def _add_events(self, state: State, log: Sequence[AnyEvent]) -> None:
        landings = []
        rents = [0] * state.board.size  # taken on each square since its level last changed
        paid = 0  # for the building that the next change of level puts up
        sold = DEED  # what the last change of level took down
        for event in log:
            if type(event) is Moved:
                landings.append(event.square)
            elif type(event) is Paid:
                why = event.why
                if why == "rent":
                    rents[event.square] += event.amount
                elif why == "deed" or why == "auction" or why == "dealt":
                    deed = event.square, DEED
                    self.bought[deed] += 1
                    self.spent[deed] += event.amount
                elif why == "build":
                    paid = event.amount
                elif why == "sale":
                    self.earned[event.square, sold] += event.amount
                elif why == "tourists":
                    rents[event.square] += event.amount
                elif why == "casino":
                    self.earned[event.square, "casino"] -= event.amount
            elif type(event) is TokensChanged:
                self.token_sources[event.why] += event.change
            elif type(event) is OfferAnswered:
                self.offers[event.accepted] += 1
            elif type(event) is LevelChanged:
                if rents[event.square]:
                    self._add_rent(state, event.square, event.before, rents[event.square])
                    rents[event.square] = 0
                if event.after > event.before and event.after > BARE:
                    building = event.square, building_at(event.after)
                    self.bought[building] += 1
                    self.spent[building] += paid
                    paid = 0
                elif event.before > BARE:
                    is_whole_hotel = event.before == HOTEL and event.after == BARE
                    sold = "house" if is_whole_hotel else building_at(event.before)
        self.landings.update(landings)
        for square in state.board.deeds:
            if rents[square]:
                self._add_rent(state, square, state.level[square], rents[square])

    def _add_rent(self, state: State, square: int, level: int, amount: int) -> None:
        if level <= BARE:
            self.earned[square, DEED] += amount
        elif level == HOTEL:  # a hotel is credited with what it adds to four houses
            rents = state.board.squares[square].rents
            from_houses = amount * rents[HOUSES_IN_HOTEL] // max(rents[HOTEL], 1)
            self.earned[square, "house"] += from_houses
            self.earned[square, "hotel"] += amount - from_houses
        else:
            self.earned[square, building_at(level)] += amount

    def _add_count(self, state: State) -> None:
        """The tokens of the final count."""
        from_deeds = from_buildings = 0
        for square in state.board.deeds:
            if state.owner[square] == BANK:
                continue
            level, tokens = state.level[square], state.board.squares[square].tokens
            bare = tokens[BARE] if level > BARE else deed_tokens(state, square)
            self.tokens[square, DEED] += bare
            from_deeds += bare
            if level > BARE:
                below = HOUSES_IN_HOTEL if level == HOTEL else BARE
                self.tokens[square, "house"] += tokens[below] - bare
                self.tokens[square, building_at(level)] += deed_tokens(state, square) - tokens[below]
                from_buildings += deed_tokens(state, square) - bare
        sources = self.token_sources
        sources["deeds_held"] += from_deeds
        sources["buildings"] += from_buildings
        sources["cash"] += sum([cash // CASH_PER_TOKEN for cash in state.cash])
        if state.bankrupt != NOBODY:
            sources["lost_to_bankruptcy"] -= state.tokens[state.bankrupt]
