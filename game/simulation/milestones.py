"""How one game unfolded: what was built and visited, and who led at half-way."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from game.engine import AnyEvent, State
from game.engine.board import BARE, HOTEL, Building, building_at
from game.engine.events import DeedMoved, LevelChanged, Moved, Paid, RoundStarted, TokensChanged
from game.engine.rules.scoring import winners
from game.engine.steps import BANK


@dataclass(slots=True)
class Milestones:
    """Only what was built before the last round counts: later buildings are bought for the count, not for play."""

    attraction_visits: int = 0
    kinds: set[Building] = field(default_factory=set)
    builders: set[int] = field(default_factory=set)
    first_building_round: int | None = None
    halfway_leaders: tuple[int, ...] = ()


def find_milestones(start: State, log: Sequence[AnyEvent], rounds: int) -> Milestones:
    """`start` is the position before the log, and is used up."""
    found, now, halfway = Milestones(), 1, rounds // 2
    cash, owner = [*start.cash, 0], start.owner  # the last is the bank's, which BANK, being -1, picks
    attractions: set[int] = set()
    for event in log:
        if type(event) is Paid:
            if now <= halfway:
                cash[event.payer] -= event.amount
                cash[event.payee] += event.amount
        elif type(event) is Moved:
            if attractions and event.square in attractions and owner[event.square] != event.seat:
                found.attraction_visits += 1
        elif type(event) is TokensChanged:
            start.tokens[event.seat] += event.change
        elif type(event) is DeedMoved:
            owner[event.square] = event.taker
        elif type(event) is RoundStarted:
            if now == halfway:
                start.cash = cash[:BANK]
                found.halfway_leaders = winners(start)
            now = event.round
        elif type(event) is LevelChanged:
            start.level[event.square] = event.after
            attractions.discard(event.square)
            if event.after > event.before and event.after > BARE and now < rounds:
                found.kinds.add(building_at(event.after))
                found.builders.add(owner[event.square])
                found.first_building_round = found.first_building_round or now
                if event.after > HOTEL:
                    attractions.add(event.square)
    return found
