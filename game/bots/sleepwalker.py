"""A measure of whether choices matter: a player who makes none. It is only ever seated by `simulate`."""

from typing import Final, Literal

from game.bots.bot import Bot
from game.bots.proposals import propose_buildings
from game.bots.styles import LEVELS, Level
from game.engine import Game, Move, moves, steps
from game.engine.luck import Stream

Contestant = Level | Literal["sleepwalker"]
CONTESTANTS: Final[tuple[Contestant, ...]] = (*LEVELS, "sleepwalker")
_FIRST_CHOICES: Final = (moves.Roll, moves.Buy, moves.Decline, moves.Pass, moves.Refuse, moves.Choose)


class Sleepwalker(Bot):
    """It buys whatever it can, builds the first thing proposed, passes in auctions, refuses offers, and takes a story's
    first option and any road. Only its debts are handled with thought."""

    @property
    def name(self) -> str:
        return "sleepwalker"

    def interject(self, game: Game) -> Move | None:
        return None

    def decide(self, game: Game) -> Move:
        state = game.state
        if isinstance(game.step, steps.Debt | steps.Interest):
            return super().decide(game)
        legal = game.legal_moves(self.seat)
        if isinstance(game.step, steps.Routing):
            whim = Stream.seeded(self.seed, f"{state.turn_number} {state.rolls}")
            return legal[whim.below(len(legal))]
        if isinstance(game.step, steps.AwaitRoll) and (proposed := propose_buildings(game, self.seat)):
            return proposed[0]
        preferred = [move for kind in _FIRST_CHOICES for move in legal if isinstance(move, kind)]
        return (preferred or legal)[0]
