"""What a star asks for, and how a game measures up to it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, Literal, assert_never

from game.engine import events
from game.engine.board import ATTRACTION_LEVELS, HOTEL, MORTGAGED
from game.engine.events import Event
from game.match import GameView

Measure = Literal[
    "own", "deeds", "houses", "hotels", "attractions", "cash", "cash_lead", "tokens", "lead", "rent", "treasures",
    "tickets", "most_paid", "most_mortgages", "most_burns", "most_casinos", "points",
]  # fmt: skip
STARS: Final = 3
OF_THE_COUNT: Final[tuple[Measure, ...]] = ("tokens", "lead")
"""A challenge that asks for one of these is played through to the count."""
SAILOR: Final = 0
"""The seat of whoever takes the challenge."""
RIVAL: Final = 1


@dataclass(frozen=True, slots=True)
class Demand:
    measure: Measure
    figure: int
    squares: tuple[int, ...] = ()
    """For `own`, whose figure is their number."""

    @property
    def is_a_limit(self) -> bool:
        return self.measure.startswith("most_")

    def is_met_by(self, figure: int) -> bool:
        return figure <= self.figure if self.is_a_limit else figure >= self.figure


Star = tuple[Demand, ...]
Figures = Sequence[Sequence[int]]
"""For each star, the figure reached for each of its demands."""


def stars_met(stars: Sequence[Star], figures: Figures) -> list[bool]:
    return [all(map(Demand.is_met_by, star, reached)) for star, reached in zip(stars, figures, strict=True)]


def stars_earned(stars: Sequence[Star], figures: Figures) -> list[bool]:
    """The first is the goal, and the others count only with it."""
    met = stars_met(stars, figures)
    return [met[0] and is_met for is_met in met]


def on_the_beach(stars: Sequence[Star], points: int) -> Figures:
    return [[points] * len(star) for star in stars]


def on_the_board(stars: Sequence[Star], view: GameView, log: Sequence[Event]) -> Figures:
    return [[_figure(demand, view, log) for demand in star] for star in stars]


def _figure(demand: Demand, view: GameView, log: Sequence[Event]) -> int:
    levels = [view.level[deed] for deed in view.deeds_of(SAILOR)]
    payments = [event for event in log if isinstance(event, events.Paid)]
    match demand.measure:
        case "own":
            return sum(view.owner[square] == SAILOR for square in demand.squares)
        case "deeds":
            return len(levels)
        case "houses":
            return sum(level for level in levels if 0 < level <= HOTEL)
        case "hotels":
            return levels.count(HOTEL)
        case "attractions":
            return sum(level > HOTEL for level in levels)
        case "cash":
            return view.cash[SAILOR]
        case "cash_lead":
            return view.cash[SAILOR] - view.cash[RIVAL]
        case "tokens":
            return view.scores()[SAILOR]
        case "lead":
            return view.scores()[SAILOR] - view.scores()[RIVAL]
        case "rent":
            return sum(paid.amount for paid in payments if paid.payee == SAILOR and paid.why in ("rent", "tourists"))
        case "treasures":
            return sum(isinstance(event, events.TreasureFound) and event.seat == SAILOR for event in log)
        case "tickets":
            return view.tickets[SAILOR]
        case "most_paid":
            return sum(paid.amount for paid in payments if paid.payer == SAILOR and paid.why in ("rent", "tax"))
        case "most_mortgages":
            return levels.count(MORTGAGED)
        case "most_burns":
            return sum(isinstance(event, events.Erupted) and SAILOR in event.caught for event in log)
        case "most_casinos":
            return _casinos_built(log)
        case "points":
            return 0
        case _:
            assert_never(demand.measure)


def _casinos_built(log: Sequence[Event]) -> int:
    """Also those that have been sold again."""
    payments = (event for event in log if isinstance(event, events.Paid))
    paid_for = {paid.square for paid in payments if paid.payer == SAILOR and paid.why == "build"}
    casino = ATTRACTION_LEVELS["casino"]
    return sum(
        isinstance(event, events.LevelChanged) and event.after == casino and event.square in paid_for for event in log
    )
