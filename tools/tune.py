"""Tunes a level's weights by self-play: `python -m tools.tune hard normal`. Prints them, for game/bots/styles.py.

An evolution strategy: each deal is played twice, with the weights nudged at random one way and then the other, and the
weights move towards the side that did better.
"""

import argparse
import math
import random
from dataclasses import asdict, replace
from typing import Any, Final

from game import paths
from game.bots import LEVELS
from game.bots.styles import STYLES, Style
from game.cli.arguments import add_number, add_seed, add_way_and_rules, chosen_way
from game.simulation.playout import Series, play_out
from game.storage.decks import load_decks
from game.storage.islands import load_island

NUDGE: Final = 0.35
"""In the logarithm of a weight."""
CLOSE_RESULT: Final = 4
"""In tokens. Counting a narrow loss as part of a win takes out some of the noise."""
DEALS_A_REPORT: Final = 500


def result(series: Series, number: int, style: Style) -> tuple[float, bool]:
    """How well the first of the series's levels does with these weights, from 0 to 1, and whether it wins."""
    game, bots = series.deal(number)
    seat = -number % len(bots)
    bots[seat].adopt(style)
    play_out(game, bots)
    scores = game.scores()
    lead = scores.pop(seat) - max(scores)
    return (1 + math.tanh(lead / CLOSE_RESULT / 2)) / 2, seat in game.winners()


def scaled(style: Style, logs: dict[str, float], factor: float) -> Style:
    changes: dict[str, Any] = {name: getattr(style, name) * math.exp(factor * log) for name, log in logs.items()}
    return replace(style, **changes)


def tune(series: Series, style: Style, names: list[str], deals: int, rate: float) -> None:
    chance, wins = random.Random(series.seed), 0
    for number in range(deals):
        nudges = {name: chance.choice((-NUDGE, NUDGE)) for name in names}
        (up, won_up), (down, won_down) = (result(series, number, scaled(style, nudges, side)) for side in (1, -1))
        style = scaled(style, nudges, rate * (up - down))
        wins += won_up + won_down
        if (number + 1) % DEALS_A_REPORT == 0 or number + 1 == deals:
            weights = ", ".join(f"{name}={getattr(style, name):.3g}" for name in names)
            print(f"{number + 1} deals, {wins / 2 / (number % DEALS_A_REPORT + 1):.1%} won: {weights}", flush=True)
            wins = 0


def main() -> None:
    weights = [name for name, value in asdict(STYLES["normal"]).items() if value and not isinstance(value, bool)]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", choices=STYLES)
    parser.add_argument("rivals", choices=LEVELS)
    add_number(parser.add_argument, "--deals", 1, 10_000_000, "how many to play", default=3000)
    parser.add_argument("--rate", type=float, default=0.05, help="how far a deal moves the weights; from 0 to 1")
    add_seed(parser.add_argument, "picks the deals", default=1)
    add_way_and_rules(parser.add_argument)
    parser.add_argument("--weights", nargs="+", choices=weights, default=weights)
    arguments = parser.parse_args()
    if not 0 <= arguments.rate <= 1:
        parser.error(f"argument --rate: must be from 0 to 1, not {arguments.rate}")
    levels = (arguments.level, *[arguments.rivals] * 3)
    island = load_island(paths.DEFAULT_MAP)
    series = Series(island.board, load_decks(), levels, chosen_way(arguments, island)[1], arguments.seed)
    tune(series, STYLES[arguments.level].suited_to(series.rules), arguments.weights, arguments.deals, arguments.rate)


if __name__ == "__main__":
    main()
