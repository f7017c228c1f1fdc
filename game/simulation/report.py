"""What a series of games adds up to, as plain data: the object that `simulate --json` prints."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import asdict
from math import ceil, inf, sqrt
from statistics import mean, median
from typing import Any, Final

from game.engine import Board
from game.engine.board import BUILDINGS
from game.simulation.playout import Series
from game.simulation.tally import WHOLE_WIN, Tally

Report = dict[str, Any]

HEADINGS: Final = ("bot", "role", "seat")
ENDINGS: Final = ("bankruptcy", "round_limit", "cut_off")
GOOD_LENGTH: Final = 60
_Z_95: Final = 1.96
_SOURCE_NAMES: Final = {
    "deed": "buying_deeds",
    "double": "doubles",
    "choice": "choices",
    "event": "events",
    "beach": "beach_games",
}


def make_report(series: Series, island: str, tally: Tally, seconds: float) -> Report:
    games, board, accounts = tally.games, series.board, tally.accounts
    rounds = sorted(length for _, length in tally.lengths.elements())
    endings = Counter(ending for ending, _ in tally.lengths.elements())
    in_good_time = sum(tally.lengths["bankruptcy", length] for length in range(GOOD_LENGTH + 1))
    landings = max(sum(accounts.landings), 1)
    families = dict.fromkeys(_family_name(board, deed) for deed in board.sites + board.transports + board.utilities)
    return {
        "island": island,
        "coin": board.coinage.coin,
        "bots": list(series.levels),
        "seed": series.seed,
        "rules": asdict(series.rules),
        "round_cap": series.round_cap,
        "games": games,
        "turns": tally.turns,
        "seconds": seconds,
        "turns_per_second": tally.turns / seconds,
        "rounds_median": median(rounds),
        "rounds_mean": mean(rounds),
        "rounds_p95": rounds[ceil(0.95 * games) - 1],
        "games_by_rounds": {str(length): count for length, count in Counter(rounds).items()},
        "endings": {ending: endings[ending] / games for ending in ENDINGS},
        "bankrupt_within_60_rounds": in_good_time / games,
        **{key: value for heading in HEADINGS for key, value in _wins(tally, heading).items()},
        "offers_a_game": accounts.offers.total() / games,
        "trades_a_game": accounts.offers[True] / games,
        **_milestones(tally, len(series.levels)),
        "by_taste": _by_taste(tally),
        "landings": [
            {"name": square.name, "group": square.group, "share": accounts.landings[number] / landings}
            for number, square in enumerate(board.squares)
        ],
        **tally.traffic.report(board),
        "return_by_group": _returns(board, tally, families, lambda square, kind: _family_name(board, square)),
        "return_by_building": _returns(board, tally, BUILDINGS, lambda square, kind: kind),
        "return_by_group_and_building": {
            group: _returns(board, tally, BUILDINGS, lambda square, kind: kind, sites)
            for group, sites in board.groups.items()
        },
        "tokens_a_game": {
            _SOURCE_NAMES.get(source, source): count / games
            for source, count in sorted(accounts.token_sources.items(), key=lambda entry: (-entry[1], entry[0]))
        },
    }


def _by_taste(tally: Tally) -> Report:
    """For one seat of each taste in one game. Empty when nobody has a taste."""
    habits = tally.habits
    return {
        taste: {
            "wins": habits[taste, "wins"] / WHOLE_WIN / seats,
            **{habit: habits[taste, habit] / seats for habit in ("offers", *BUILDINGS)},
        }
        for (taste, what), seats in sorted(habits.items())
        if what == "seats"
    }


def _milestones(tally: Tally, seats: int) -> Report:
    games, counts = tally.games, tally.milestones
    never = [inf] * (games - tally.first_buildings.total())
    first = median([*tally.first_buildings.elements(), *never])
    spent = counts["spent_early"] + counts["spent_late"]
    return {
        "auctions_a_game": counts["auctions"] / games,
        "late_building": counts["spent_late"] / spent if spent else None,
        "richest_cash": counts["richest_cash"] / games,
        "attraction_visits_a_game": counts["attraction_visits"] / games,
        "games_with": {kind: tally.games_with[kind] / games for kind in BUILDINGS},
        "players_who_build": counts["builders"] / games / seats,
        "first_building_round": None if first == inf else first,
        "halfway_leader_wins": counts["halfway_wins"] / counts["halfway_leads"] if counts["halfway_leads"] else None,
    }


def interval(share: float, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval."""
    spread = _Z_95**2 / trials
    middle = (share + spread / 2) / (1 + spread)
    half = sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
    return max(middle - half, 0.0), min(middle + half, 1.0)


def _wins(tally: Tally, heading: str) -> Report:
    """Each one's share of the games that it took part in. A level's wins are those of all the seats it fills."""
    appearances, wins = Counter[str](), Counter[str]()
    for (levels, roles, winners), games in tally.results.items():
        names = [str(name) for name in {"bot": levels, "role": roles, "seat": range(len(roles))}[heading]]
        appearances.update(dict.fromkeys(names, games))
        for seat in winners:
            wins[names[seat]] += WHOLE_WIN // len(winners) * games
    shares = {name: wins[name] / WHOLE_WIN / games for name, games in sorted(appearances.items())}
    intervals = {name: list(interval(share, appearances[name])) for name, share in shares.items()}
    return {f"wins_by_{heading}": shares, f"intervals_by_{heading}": intervals}


def seats_filled(report: Report, heading: str, name: str) -> int:
    return int(report["bots"].count(name)) if heading == "bot" else 1


def _family_name(board: Board, deed: int) -> str:
    return board.squares[deed].group or board.squares[deed].kind


def _returns(
    board: Board, tally: Tally, names: Iterable[str], name_of: Callable[[int, str], str], only: tuple[int, ...] = ()
) -> Report:
    """Per game. The return is what came back, in cash and in tokens at their worth, against what the bank was paid."""
    returns = {}
    for name in names:
        rows = [
            (bought, account.spent[square], account.earned[square], account.tokens[square])
            for kind, account in tally.accounts.of.items()
            for square, bought in enumerate(account.bought)
            if bought and name_of(square, kind) == name and (not only or square in only)
        ]
        bought, spent, earned, tokens = (sum(row[column] for row in rows) / tally.games for column in range(4))
        paid_back = (earned + tokens * board.coinage.cash_per_token) / spent if spent else None
        returns[name] = {"bought": bought, "spent": spent, "earned": earned, "tokens": tokens, "return": paid_back}
    return returns
