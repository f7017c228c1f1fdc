"""One game between computer players, driven as the screen drives them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from game.beach.spread import drawn_score
from game.bots import Bot, Taste
from game.bots.sleepwalker import Contestant, Sleepwalker
from game.bots.turns import next_move
from game.engine import AnyEvent, Board, Game, HouseRules, Move
from game.engine.cards import Decks, Role, roles_for
from game.engine.moves import Finish, Score
from game.engine.steps import AwaitRoll, Beach
from game.simulation.traffic import Traffic

ROUND_CAP: Final = 200


@dataclass(frozen=True, slots=True)
class Series:
    """What the games of one run have in common."""

    board: Board
    decks: Decks
    levels: tuple[Contestant, ...]
    rules: HouseRules = HouseRules()  # noqa: RUF009 (frozen)
    seed: int = 0
    round_cap: int = ROUND_CAP
    """A game still going after this many rounds is counted as it stands."""
    junior: bool = False
    tastes: tuple[Taste | None, ...] = ()
    """One for each of the levels, or none at all."""

    def deal(self, number: int) -> tuple[Game, list[Bot]]:
        """Game `number` of the series. Seat 0 starts; over 5 × seats games, each bot has each role in each seat."""
        seats = len(self.levels)
        seed = self.seed * 2**32 + number
        game = Game.new(self.board, self.decks, _roles(number, seats), seed=seed, rules=self.rules, first=0)
        return game, [self._bot((seat + number) % seats, seat, seed) for seat in range(seats)]

    def _bot(self, place: int, seat: int, seed: int) -> Bot:
        level = self.levels[place]
        if level == "sleepwalker":
            return Sleepwalker("normal", seat, seed)
        taste = self.tastes[place] if self.tastes else None
        return Bot(level, seat, seed, taste=taste, offers=not self.junior, mortgages=not self.junior)


def _roles(number: int, seats: int) -> list[Role]:
    """Stepping through the roles by different strides varies who sits after whom."""
    pool = roles_for(seats)
    first = number // seats
    lineups = [[pool[(first + seat * stride) % len(pool)] for seat in range(seats)] for stride in range(1, len(pool))]
    lineups = [roles for roles in lineups if len(set(roles)) == seats]  # a stride may come round to a role again
    return lineups[first // len(pool) % len(lineups)]


def play_out(
    game: Game, bots: Sequence[Bot], round_cap: int = ROUND_CAP, traffic: Traffic | None = None
) -> list[AnyEvent]:
    """Plays to the end, and returns all that happened."""
    log: list[AnyEvent] = []
    while not game.is_over:
        move = move_within(game, bots, round_cap)
        events = traffic.play(game, move) if traffic else game.play(move)
        log += events
        for bot in bots:
            bot.observe(game, events)
    return log


def move_within(game: Game, bots: Sequence[Bot], round_cap: int) -> Move:
    """The computers' next move, or the end of a game that has gone on too long."""
    if game.state.round > round_cap and isinstance(game.step, AwaitRoll):
        return Finish(game.state.turn)
    if isinstance(game.step, Beach):
        bot = bots[game.waiting_for[0]]
        return Score(bot.seat, drawn_score(bot.name, bot.seed, game.state.round, bot.seat))
    move = next_move(game, bots)
    assert move is not None
    return move
