"""One game between computer players, driven as the screen drives them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from game.bots import Bot, Level, Taste
from game.bots.turns import next_move
from game.engine import AnyEvent, Board, Game, HouseRules, Move
from game.engine.cards import Decks
from game.engine.moves import Finish, Roll
from game.engine.rules.roles import roles_for
from game.engine.steps import AWAIT_ROLL, Auction, AwaitRoll, Choosing, Debt, ForSale, Over, Plea, Proposal

ROUND_CAP: Final = 200


@dataclass(frozen=True, slots=True)
class Setup:
    board: Board
    decks: Decks
    levels: tuple[Level, ...]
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
        # Stepping through the roles by 1 to 4 varies who sits after whom.
        pool = roles_for(seats)
        first_role, stride = number // seats, number // (seats * len(pool)) % (len(pool) - 1) + 1
        roles = [pool[(first_role + seat * stride) % len(pool)] for seat in range(seats)]
        game = Game.new(self.board, self.decks, roles, seed=seed, rules=self.rules, first=0)
        tastes, grown_up = self.tastes or (None,) * seats, not self.junior
        places = [(seat + number) % seats for seat in range(seats)]
        return game, [
            Bot(self.levels[place], seat, seed, taste=tastes[place], offers=grown_up, mortgages=grown_up)
            for seat, place in enumerate(places)
        ]


def play_out(game: Game, bots: Sequence[Bot], round_cap: int = ROUND_CAP) -> list[AnyEvent]:
    """Plays to the end, and returns all that happened: the moves of `next_move`, with short cuts to the commonest."""
    state, stack, log = game.state, game.state.stack, list[AnyEvent]()
    # Bots remember and speak up only from an answered offer to the next roll, so they are left alone outside that.
    stirred = False
    watched = any(bot.level == "expert" for bot in bots)  # which may speak up before any roll
    minds = [bot.mind for bot in bots]
    move: Move | None
    while True:
        step = stack[-1]
        if step is AWAIT_ROLL and not (stirred or watched or state.noted_rents or state.round > round_cap):
            move = minds[state.turn].before_rolling(game)
        elif type(step) is ForSale or type(step) is Choosing:
            move = minds[state.turn].decide(game)
        elif type(step) is Auction:
            move = minds[_next_bidder(step)].decide(game)
        elif type(step) is Debt:
            move = minds[step.debtor].decide(game)
        elif type(step) is Plea:
            move = minds[game.waiting_for[0]].decide(game)
        elif type(step) is Over:
            return log
        elif type(step) is AwaitRoll and state.round > round_cap:
            move = Finish(state.turn)
        else:
            move = next_move(game, bots)
            assert move is not None
            if type(step) is Proposal or type(move) is Roll:
                stirred = type(step) is Proposal
                events = game.play(move)
                log += events
                for bot in bots:
                    bot.observe(game, events)
                continue
        log += game.play(move)


def _next_bidder(auction: Auction) -> int:
    """The next after the leader, so that no seat always gets in first."""
    for seat in auction.bidders:
        if seat > auction.leader:
            return seat
    return auction.bidders[0]
