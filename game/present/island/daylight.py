"""How far the resort has grown, what time of day it is, and the light that goes with that."""

from itertools import pairwise
from typing import Final

from pygame import Color, Vector3

from game.engine.board import HOTEL
from game.engine.cards import Weather
from game.engine.events import RoundStarted
from game.engine.steps import BANK
from game.match import GameView
from game.ui.tween import clamp

ROUNDS_A_DAY: Final = 30
"""In a game with no last round. The night then lasts a few more, and a new day dawns."""
_NIGHT_ROUNDS: Final = 6
_HOURS: Final = (
    (0.0, "#FFF4EC"), (0.12, "#FFFFFF"), (0.5, "#FFFFFF"), (0.68, "#FFF4E4"), (0.8, "#FFD4D0"), (0.89, "#C4A6DE"),
    (0.96, "#7078CE"), (1.0, "#7078CE"),
)  # fmt: skip
_SKIES: Final[dict[Weather, Vector3]] = {
    "sun": Vector3(1, 1, 1), "cloud": Vector3(0.9, 0.93, 0.97), "storm": Vector3(0.58, 0.67, 0.88),
}  # fmt: skip


def growth(view: GameView) -> int:
    """In percent: 40 when every deed is sold, and the rest as the sites are built on."""
    board = view.board
    sold = len([deed for deed in board.deeds if view.owner[deed] != BANK]) / len(board.deeds)
    built = sum(min(view.level[site], HOTEL) + 2 for site in board.sites if view.level[site] > 0)
    return round(40 * sold + 60 * clamp(built / (3.5 * len(board.sites))))


def time_of_day(view: GameView) -> float:
    """From 0 at dawn to 1 at night."""
    first = view.board.terms.day_starts / 100
    return first + (1 - first) * _share_of_the_day(view)


def _share_of_the_day(view: GameView) -> float:
    if limit := view.rules.round_limit:
        return clamp((view.round - 1) / max(limit - 1, 1))
    return clamp((view.round - 1) % (ROUNDS_A_DAY + _NIGHT_ROUNDS) / ROUNDS_A_DAY)


def at_nightfall(view: GameView) -> GameView:
    """The same position, in a round in which it is dark."""
    return view.after(RoundStarted(max(view.rules.round_limit or ROUNDS_A_DAY + 1, 2), last=True))


def light_of(view: GameView) -> Vector3:
    """What the island's colours are multiplied by, from 0 to 255."""
    day = time_of_day(view)
    (start, first), (end, last) = next(pair for pair in pairwise(_HOURS) if day <= pair[1][0])
    hour = Vector3(Color(first).lerp(last, (day - start) / (end - start))[:3])
    # A storm at night is no darker than can be played in.
    return hour.elementwise() * _SKIES[view.sky.weather].lerp((1, 1, 1), 0.75 * darkness(hour))


def darkness(light: Vector3) -> float:
    """How brightly the lamps burn in that light."""
    return clamp((215 - light.y) / 85)
