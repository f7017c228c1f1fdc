"""What the dice, the skies and the wheel make of a board: figures that hold for a whole game."""

from collections import Counter
from functools import lru_cache
from itertools import product
from typing import Final

from game.engine import Board, HouseRules, State
from game.engine.board import BARE, CASINO, HOTEL, PARK, PIER, RESTAURANT
from game.engine.luck import ROUNDS_A_RUMBLE, SKIES, WAYS_TO_MOVE, Luck, Sky
from game.engine.roads import START, Conditions, Path, laps
from game.engine.rules.rent import rent
from game.engine.rules.shutting import conditions_under
from game.engine.rules.upgrades import rent_factor

Outcomes = tuple[tuple[float, int], ...]
"""Pairs of a chance and an amount."""

WHEEL_NUMBERS: Final = range(1, 7)
STEP_CHANCES: Final = tuple((steps, ways / 36) for steps, ways in sorted(WAYS_TO_MOVE.items()))
ROLLS_A_TURN: Final = 1.16
_SETTLING_ROLLS: Final = 12
_ROWS: Final = RESTAURANT + 3
"""One for each level, and two more for a restaurant's neighbours."""
_SKY_COUNTS: Final = Counter(SKIES)
_SKY_PLACES: Final = {sky: place for place, sky in enumerate(_SKY_COUNTS)}
NO_LUCK: Final = Luck.seeded(0)
"""Stands in for the real luck in a copy of a position, so that a bot never holds the dice to come."""


class Odds:
    def __init__(self, board: Board) -> None:
        self.to_start = [len(board.track.shortest(square, (START,))) for square in range(board.size)]
        """The fewest steps from each square to its next salary."""
        self.lap = self.to_start[START]
        self.time_open = [_time_open(board, square) for square in range(board.size)]
        """The share of the rounds in which neither the tide nor the lava shuts each square."""
        self.landings = _landings_a_turn(board)
        """How often one turn ends a move on each square while it is open."""
        self.rents = _rent_outcomes(board)
        """By site and level, in a whole group. A restaurant's level is raised by one for each attraction beside it."""
        self.mean_rents = {
            site: [sum(chance * amount for chance, amount in outcomes) for outcomes in levels]
            for site, levels in self.rents.items()
        }

    def steps_gained(self, origin: int, path: Path) -> int:
        """How much nearer its salaries a forward move brings a piece. On a plain ring that is the path's length."""
        return laps(path) * self.lap + self.to_start[origin] - self.to_start[path[-1]]

    def rent_under(self, sky: Sky, site: int, level: int) -> int:
        """Of a park or a pier."""
        return self.rents[site][level][_SKY_PLACES[sky]][1]


@lru_cache(8)
def odds_of(board: Board) -> Odds:
    return Odds(board)


def upgraded(rents: Outcomes, upgrades: int) -> Outcomes:
    return scaled(rents, rent_factor(upgrades)) if upgrades else rents


def scaled(rents: Outcomes, factor: float) -> Outcomes:
    """What a casino pays out stays the same."""
    if factor == 1:
        return rents
    return tuple((chance, int(amount * factor) if amount > 0 else amount) for chance, amount in rents)


def rent_level(state: State, site: int, level: int) -> int:
    """Where `Odds.rents` has this site's rent, were it of that level."""
    if level != RESTAURANT:
        return level
    return level + sum(state.level[neighbour] > HOTEL for neighbour in state.board.neighbours[site])


def _seasons(board: Board) -> Counter[Conditions]:
    """What may open the roads and the squares in a round, each as often as it comes up."""
    lava = [True, *[False] * ROUNDS_A_RUMBLE] if board.flows else [False]
    matters = board.track.whens | {"low_tide"} if board.tidal else board.track.whens
    if board.flows:
        matters |= {"no_lava"}
    return Counter(conditions_under(*each) & matters for each in product((True, False), SKIES, lava))


def _chance_open(board: Board, square: int, season: Conditions) -> float:
    printed = board.squares[square]
    if printed.tidal and "low_tide" not in season:
        return 0
    return 1 - 1 / len(board.flows) if printed.lava and "no_lava" not in season else 1


def _time_open(board: Board, square: int) -> float:
    seasons = _seasons(board)
    return sum(count * _chance_open(board, square, season) for season, count in seasons.items()) / seasons.total()


def _landings_a_turn(board: Board) -> list[float]:
    seasons = _seasons(board)
    weights = {season: count / seasons.total() for season, count in seasons.items()}
    squares = range(board.size)
    shares = [1 / board.size] * board.size
    for _ in range(_SETTLING_ROLLS):
        for square in board.of_kind("go_to_jail"):
            shares[board.jail] += shares[square]
            shares[square] = 0
        after = {season: _after_a_roll(board, shares, season) for season in seasons}
        shares = [sum(weights[season] * after[season][square] for season in seasons) for square in squares]
    return [
        sum(weights[season] * after[season][square] * _chance_open(board, square, season) for season in seasons)
        * ROLLS_A_TURN
        for square in squares
    ]


def _after_a_roll(board: Board, shares: list[float], season: Conditions) -> list[float]:
    """Every square on offer is taken to be chosen as often."""
    after = [0.0] * board.size
    for steps, chance in STEP_CHANCES:
        for origin, share in enumerate(shares):
            ends = board.track.reach(origin, steps, season)
            for end in ends:
                after[end] += share * chance / len(ends)
    return after


def _rent_outcomes(board: Board) -> dict[int, list[Outcomes]]:
    """Asks the rules for each rent, in a made-up game where one player owns everything."""
    state = State.opening(board, {}, (None, None, None), HouseRules(), NO_LUCK.copy(), 0)
    state.owner = [0] * board.size
    state.round = 2  # at low tide, so that no square is shut
    table: dict[int, list[Outcomes]] = {}
    for site in board.sites:
        levels: list[Outcomes] = []
        for level in range(BARE, RESTAURANT + 1):
            state.level[site] = level
            if level in (PARK, PIER):
                outcomes = []
                for sky, count in _SKY_COUNTS.items():
                    state.sky = sky
                    outcomes.append((count / len(SKIES), rent(state, site)))
                levels.append(tuple(outcomes))
            elif level == CASINO:
                levels.append(
                    tuple((1 / len(WHEEL_NUMBERS), rent(state, site, wheel=wheel)) for wheel in WHEEL_NUMBERS)
                )
            else:
                levels.append(((1, rent(state, site)),))
        for neighbour in board.neighbours[site]:
            state.level[neighbour] = PARK
            levels.append(((1, rent(state, site)),))
        levels += levels[-1:] * (_ROWS - len(levels))  # a site can lack a neighbour
        table[site] = levels
        state.level = [BARE] * board.size
    return table
