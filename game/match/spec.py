"""All that starts a match. The lobby, Play again, a challenge, a scenario, the tour and the benchmark each make one."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from game.engine import Game, HouseRules
from game.engine.cards import Decks, Role
from game.match.finish_by import FinishBy
from game.match.match import Match
from game.storage.islands import Island
from game.storage.islands.stories import decks_on
from game.storage.records import Occasion, Player
from game.storage.ways import CLASSIC, Way


@dataclass(frozen=True)
class FreshStart:
    """Everyone on START, under the way's rules. With no `roles`, they are dealt."""

    decks: Decks
    roles: Sequence[Role | None] | None = None


@dataclass(frozen=True)
class MatchSpec:
    island: Island
    players: Sequence[Player]
    seed: int
    start: FreshStart | Game
    """A game is a position to play on from, with its own rules. Such a match is practice, and is never counted."""
    way: Way = field(default_factory=lambda: Way(CLASSIC, HouseRules()))
    finish_by: datetime | None = None
    occasion: Occasion | None = None


def start_match(spec: MatchSpec) -> Match:
    way = spec.way
    game = _deal(spec, spec.start) if isinstance(spec.start, FreshStart) else spec.start
    board = game.state.board
    island = spec.island if board == spec.island.board else replace(spec.island, board=board)  # a scenario's own roads
    match = Match(island, game, spec.players, spec.seed, way.show_score, way=way.name, junior=way.junior)
    match.practice = not isinstance(spec.start, FreshStart)
    match.occasion = spec.occasion
    match.finish_by = FinishBy(spec.finish_by) if spec.finish_by else None
    return match


def _deal(spec: MatchSpec, start: FreshStart) -> Game:
    return Game.new(
        spec.island.board,
        decks_on(spec.island, start.decks),
        start.roles or len(spec.players),
        seed=spec.seed,
        rules=spec.way.rules.with_an_end(),
        head_starts=[player.head_start for player in spec.players],
    )
