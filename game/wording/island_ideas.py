"""An island's one idea, as the host explains it and as its card says it. It follows from what the map declares."""

from typing import Final, NamedTuple

from game.engine.board import Board
from game.i18n import N_, _, counted, language
from game.storage.islands import Island
from game.wording.rule_text import way_title


class Idea(NamedTuple):
    host_line: str
    icon: str
    line: str
    """For the card of a map that has no line of its own."""
    steps: tuple[tuple[str, str], ...]
    """Rows of pictures, each with a few words."""
    squares: tuple[int, ...] = ()
    """Where on the island it happens."""


_VOLCANO: Final = Idea(
    "idea_volcano",
    "things/volcano-erupting",
    N_("Mind the volcano: it rumbles a round before it erupts"),
    (
        ("things/volcano-rumbling", N_("It rumbles: keep off the glowing squares")),
        ("things/volcano-erupting > - things/token", N_("Next round, lava shuts them and burns tokens")),
        ("things/deed > + things/token", N_("Afterwards, they are worth more")),
    ),
)
_TREASURE: Final = Idea(
    "idea_treasure",
    "things/treasure",
    N_("Race to the treasure, which moves when it is taken"),
    (
        ("things/dice > things/treasure", N_("Be the first to walk past the chest")),
        ("things/treasure > things/token", N_("It is full of tokens")),
        ("things/treasure > things/treasure-next", N_("Then it moves to the cross")),
    ),
)
_TIDE: Final = Idea(
    "idea_tide",
    "things/low-tide",
    N_("Time the tide, which turns every round"),
    (
        ("things/high-tide things/no", N_("High tide: the sandbar is under water")),
        ("things/low-tide things/yes", N_("Low tide: take the short cut")),
        ("things/high-tide > things/low-tide", N_("The tide turns every round")),
    ),
)
_FERRIES: Final = Idea(
    "idea_ferries",
    "squares/ferry",
    N_("Watch the forecast: it opens and shuts the way"),
    (
        ("things/sky-storm > things/no", N_("Some ferries stay in port in a storm")),
        ("things/ship > things/yes", N_("Some sail only when the ship is in")),
        ("things/sky-sun > things/sky-cloud", N_("The forecast tells you a round ahead")),
    ),
)
_COINS: Final = Idea(
    "idea_coins",
    "things/coin",
    N_("All the money is coins that you can count"),
    (
        ("things/coin things/coin things/coin", N_("Count your coins")),
        ("things/coin > things/deed", N_("Buy a place")),
        ("things/coin > buildings/park", N_("Build something fun")),
    ),
)
_FORKS: Final = Idea(
    "idea_forks",
    "things/dice",
    N_("Where the road forks, you pick your way"),
    (
        ("things/dice", N_("Roll the dice")),
        ("things/deed things/question things/coin", N_("See what waits on each road")),
        ("things/hand > things/deed", N_("Pick your way")),
    ),
)


def idea_of(board: Board) -> Idea | None:
    """Of several, the one that a new player can least do without. A plain ring has none."""
    forks = [square for square, roads in enumerate(board.track.roads) if len(roads) > 1]
    waiting = tuple(square for square in forks if any(road.when for road in board.track.roads[square]))
    if board.flows:
        return _VOLCANO._replace(squares=tuple(square for flow in board.flows.values() for square in flow))
    if board.hideouts:
        return _TREASURE._replace(squares=board.hideouts)
    if board.has_tide:
        return _TIDE._replace(squares=board.tidal or waiting)
    if board.track.whens & {"ship", "calm"}:
        return _FERRIES._replace(squares=waiting)
    if board.coinage.in_coins:
        return _COINS
    return _FORKS._replace(squares=tuple(forks)) if forks else None


def island_line(island: Island) -> str:
    if own := island.character.about_in(language()):
        return own
    idea = idea_of(island.board)
    return _(idea.line) if idea else counted("{count} square", "{count} squares", island.board.size)


def island_icon(island: Island) -> str:
    idea = idea_of(island.board)
    return idea.icon if idea else "things/icon"


def suggestion_text(island: Island) -> str:
    """Empty for a map that suggests no way to play."""
    way = island.character.way
    return _("Best as {way}", way=way_title(way)) if way else ""
